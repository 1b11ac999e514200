package engine

import (
	"cmp"
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

const aspirationDepth = 4

// rootMove is a first move and what is known of it. Its score is -infinite
// until it has been among the best.
type rootMove struct {
	score Score
	line  line
	// shortfall is how far below the best the policy rated the move.
	shortfall int32
}

func (r *rootMove) move() board.Move { return r.line.moves[0] }

// deepen searches ever deeper until a limit is reached. Thread 0 leads: it
// alone decides when the search is over, and reports.
func (s *searcher) deepen(j *job, thread int) {
	s.job = j
	s.isHelper = thread > 0
	s.depth = 0
	s.nodes = 0
	s.finisher.beginSearch()
	s.nextPoll = pollInterval
	s.stopped = false
	s.listRoots()

	last := maxDepth
	if j.limits.Depth > 0 {
		last = min(last, j.limits.Depth)
	}
	// Every other helper runs a ply ahead, so that the threads do different work.
	for depth := 1 + thread%2; depth <= last; depth++ {
		for rank := range s.wanted() {
			s.aspire(depth, rank)
			s.makeExact(depth, rank)
			if s.stopped {
				return
			}
		}
		slices.SortStableFunc(s.roots[:s.wanted()], byScore)
		s.depth = depth
		if !s.isHelper && !s.goDeeper() {
			return
		}
	}
}

func byScore(a, b rootMove) int { return cmp.Compare(b.score, a.score) }

// wanted returns the number of lines to find.
func (s *searcher) wanted() int { return min(max(s.job.limits.MultiPV, 1), len(s.roots)) }

// goDeeper reports an iteration and decides whether to begin another.
func (s *searcher) goDeeper() bool {
	j := s.job
	settled := true
	for i := range s.wanted() {
		score := s.roots[i].score
		settled = settled && score.decisive() && score.plies() <= s.depth
	}
	settled = settled || s.finish()
	if j.limits.Report != nil {
		j.limits.Report(s.result())
	}
	if settled || j.soft != forever && (len(s.roots) == 1 || time.Since(j.start) >= j.soft) {
		return false
	}
	s.poll()
	return !s.stopped
}

// listRoots lists the first moves, the most promising first.
func (s *searcher) listRoots() {
	f := &s.frames[0]
	f.board = board.From(s.job.position)
	f.estimate = estimate(s.evaluator.Start(f.board))
	f.doubt = s.evaluator.Doubt(0)

	moves := f.board.Moves(&f.moves, board.Anywhere)
	unwanted := func(m board.Move) bool {
		return !slices.Contains(s.job.limits.Only, m.For(s.job.position.Turn()))
	}
	if slices.ContainsFunc(moves, func(m board.Move) bool { return !unwanted(m) }) {
		moves = slices.DeleteFunc(moves, unwanted)
	}
	next := s.rate(0, moves)
	top := next.rating()
	s.roots = s.rootStore[:len(moves)]
	for i := range moves {
		s.roots[i].score = -infinite
		s.roots[i].line.length = 1
		s.roots[i].line.moves[0] = next.move()
		s.roots[i].shortfall = top - next.rating()
		next = nextBest(f.candidates[:len(moves)], next)
	}
}

// aspire finds the best of the moves from rank on, and puts it at rank. It
// guesses a narrow window around the last score, and widens it as needed.
func (s *searcher) aspire(depth, rank int) {
	alpha, beta := -infinite, infinite
	window := Score(max(s.margins.Aspiration+s.frames[0].doubt*s.margins.AspirationDoubt>>7, 1))
	if last := s.roots[rank].score; depth >= aspirationDepth && !last.decisive() {
		alpha, beta = last-window, last+window
	}
	for {
		score := s.searchRoots(depth, s.roots[rank:], alpha, beta)
		window *= 2
		switch {
		case s.stopped || alpha < score && score < beta:
			return
		case score.decisive() || window > maxEstimate/8:
			alpha, beta = -infinite, infinite
		case score <= alpha:
			alpha = score - window
		default:
			beta = score + window
		}
	}
}

// makeExact turns a forced result that the depth has reached into the shortest
// win or the longest defence. Its window makes every node exhaustive.
func (s *searcher) makeExact(depth, rank int) {
	score := s.roots[rank].score
	if s.stopped || !score.decisive() || score.plies() > depth {
		return
	}
	if score > 0 {
		s.searchRoots(depth, s.roots[rank:], score-1, infinite)
	} else {
		s.searchRoots(depth, s.roots[rank:], -infinite, score+1)
	}
}

// searchRoots is search for the first ply. It prunes no move, and brings each
// improvement to the front at once, so that an unfinished iteration still counts.
func (s *searcher) searchRoots(depth int, roots []rootMove, alpha, beta Score) Score {
	best := -infinite
	before := roots[0].score
	for i := range roots {
		s.play(0, roots[i].move())
		score := won - 1
		if !s.frames[1].board.Lost() {
			score = s.searchMove(0, i, depth-1, s.margins.rootReduction(depth, i, roots[i].shortfall, alpha), alpha, beta)
		}
		if s.stopped {
			s.breakOff(roots, i, before)
			break
		}
		best = max(best, score)
		if score <= alpha {
			continue
		}
		promote(roots, i, score, &s.frames[1].line)
		if score >= beta {
			break
		}
		alpha = score
	}
	return best
}

// breakOff mends an iteration that was stopped when every move tried so far loses. An untried
// move may still hold, so one is put first, with before, which is the last iteration's score.
func (s *searcher) breakOff(roots []rootMove, tried int, before Score) {
	if roots[0].score > -slowestWin || roots[0].score >= before {
		return
	}
	for i := tried; i < len(roots) && !before.decisive(); i++ {
		if !s.knownToLose(roots[i].move()) {
			promote(roots, i, before, &line{})
			return
		}
	}
	roots[0].score = before
}

func (s *searcher) knownToLose(m board.Move) bool {
	next := s.frames[0].board.Play(m)
	if next.Lost() {
		return false
	}
	plies, _ := next.Race()
	known := s.table.find(next.Hash())
	return plies > 0 || known.bound()&atLeast != 0 && known.score(1) >= slowestWin
}

// promote brings a move to the front, with its score and the play that follows it.
func promote(roots []rootMove, index int, score Score, rest *line) {
	m := roots[index].move()
	copy(roots[1:index+1], roots[:index])
	roots[0].score = score
	roots[0].shortfall = 0
	roots[0].line.set(m, rest)
}

package engine

import "github.com/breakthrough/breakthrough/internal/engine/board"

// maxBehind keeps a lost position from pruning all of its defences.
const maxBehind = 256

// node is one call of search.
type node struct {
	ply, depth  int
	alpha, beta Score
	targets     uint64 // where moves may land; see board.Race
	hash        uint64
	best        Score
	bestMove    board.Move
	tried       int
	// behind is how far the estimate is below the window, up to maxBehind.
	behind int32
	// exhaustive is set when the window asks only how fast a forced result
	// comes and depth is enough to answer exactly; nothing is then skipped.
	exhaustive bool
}

// search returns the value of the board at ply, or a bound on it if that lies
// outside the window. Its return value means nothing once s.stopped is set.
func (s *searcher) search(ply, depth int, alpha, beta Score) Score {
	if s.stopped {
		return 0
	}
	if depth <= 0 {
		return s.quiesce(ply, alpha, beta)
	}
	f := &s.frames[ply]
	plies, targets := f.board.Race()
	if plies != 0 {
		return raceScore(plies, ply)
	}
	// With a win in one ply ruled out, nothing ends the round sooner than these.
	if fastest := raceScore(3, ply); alpha >= fastest {
		return fastest
	}
	if fastest := raceScore(-2, ply); beta <= fastest {
		return fastest
	}
	if ply >= maxPly {
		return s.evaluate(ply)
	}

	n := node{ply: ply, depth: depth, alpha: alpha, beta: beta, targets: targets, hash: f.hash, best: -infinite}
	// A scouting search only asks whether the value is above alpha.
	scouting := beta-alpha == 1
	calm := scouting && targets == board.Anywhere && !beta.decisive()
	// The network is asked before the hash table, so that the slot which tryMove prefetched has time to arrive.
	estimate := s.evaluate(ply)
	// Next to the horizon, the table seldom knows enough to pay for a cache miss.
	if calm && depth > 1 && s.margins.TableShare > 0 {
		estimate = s.correctByTable(ply, estimate)
	}
	if calm && s.margins.farAhead(estimate-beta, depth, f.doubt) {
		return estimate
	}
	if calm && s.margins.farBehind(alpha-estimate, depth, f.doubt) {
		score := s.quiesceMoves(ply, alpha, beta, targets)
		if score <= alpha || s.stopped {
			return score
		}
	}
	n.exhaustive = withinReach(alpha, beta, ply, depth)
	known := s.table.find(n.hash)
	if scouting && n.answeredBy(known) {
		return known.score(ply)
	}
	if calm && s.mayPass(&n) {
		score := s.searchPass(&n)
		if score >= beta || s.stopped {
			return score
		}
	}
	n.bestMove = known.move()
	s.searchMoves(&n)
	if s.stopped {
		return 0
	}
	s.remember(&n, alpha)
	return n.best
}

// searchMoves tries the table's move, then the others in the policy's order.
func (s *searcher) searchMoves(n *node) {
	f := &s.frames[n.ply]
	if n.targets != board.Anywhere {
		moves := f.board.Moves(&f.moves, n.targets)
		if len(moves) == 1 {
			s.tryMove(n, moves[0], n.depth, 0) // a forced move costs no depth
			return
		}
	}
	// The table's move often ends the search before any other is listed.
	first := n.bestMove
	if first.ToBit()&n.targets != 0 && f.board.Allows(first) {
		finished := s.tryMove(n, first, n.depth-1, 0)
		if finished {
			return
		}
	}
	moves := f.board.Moves(&f.moves, n.targets)
	top := s.rate(n.ply, moves)
	n.behind = int32(min(max(n.alpha-f.estimate, 0), maxBehind))
	for c := top; n.tried < len(moves); c = nextBest(f.candidates[:len(moves)], c) {
		if c.move() == first {
			continue
		}
		shortfall := top.rating() - c.rating()
		if n.mayGiveUp() && s.margins.tooUnlikely(n, shortfall) {
			return
		}
		finished := s.tryMove(n, c.move(), n.depth-1, s.margins.reduction(n, shortfall))
		if finished || n.mayGiveUp() && s.margins.triedEnough(n) {
			return
		}
	}
}

// tryMove searches one move of a node, and reports whether that ends the node's
// search. reduction is in 1/wholePly.
func (s *searcher) tryMove(n *node, m board.Move, depth int, reduction int32) bool {
	f := &s.frames[n.ply]
	s.play(n.ply, m)
	if depth > 0 {
		prefetch(s.table.slot(s.frames[n.ply+1].hash))
	}
	if n.tried > 0 && depth > 0 && !n.exhaustive && !n.alpha.decisive() {
		reduction += s.reductionByEstimate(n, depth)
	}
	score := s.searchMove(n.ply, n.tried, depth, int(max(reduction, 0)/wholePly), n.alpha, n.beta)
	if s.stopped {
		return true
	}
	f.tried[n.tried] = m
	n.tried++
	n.best = max(n.best, score)
	if score <= n.alpha {
		return false
	}
	n.bestMove = m
	s.history.reward(n.ply, f.arrival, f.tried[:n.tried], n.depth)
	if score >= n.beta {
		return true
	}
	n.alpha = score
	f.line.set(m, &s.frames[n.ply+1].line)
	return false
}

// searchMove scores the move just played, the index-th tried at ply. All but
// the first must beat alpha in a cheap search before they get a full one.
func (s *searcher) searchMove(ply, index, depth, reduction int, alpha, beta Score) Score {
	if index > 0 {
		score := -s.search(ply+1, depth-reduction, -alpha-1, -alpha)
		if score > alpha && s.margins.goesHalfway(depth, reduction) {
			score = -s.search(ply+1, max(depth-reduction, 0)/2+depth/2, -alpha-1, -alpha)
		}
		if score > alpha && reduction > 0 && depth > 0 {
			score = -s.search(ply+1, depth, -alpha-1, -alpha)
		}
		if score <= alpha || beta-alpha == 1 {
			return score
		}
	}
	return -s.search(ply+1, depth, -beta, -alpha)
}

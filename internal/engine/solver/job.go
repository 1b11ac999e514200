package solver

import (
	"cmp"
	"math"
	"sync"
	"sync/atomic"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

// nodesPerDescent is how long a thread searches before it returns to the root.
// On its way down again it meets what the other threads have found.
const nodesPerDescent = 2048

// A job is one question, as the threads share it.
type job struct {
	solver *Solver
	limits Limits
	nodes  atomic.Uint64

	// These are for the position that is being proved.
	found atomic.Pointer[Lemma]
	over  atomic.Bool
}

// prove returns the lemma that settles an unfinished position, unless a limit is reached first.
func (j *job) prove(pos rules.Position) (Lemma, bool) {
	b := board.From(pos)
	if lemma, ok := j.solver.knownWin(b); ok {
		return lemma, true
	}
	j.found.Store(nil)
	j.over.Store(false)
	var helpers sync.WaitGroup
	for _, t := range j.solver.threads[1:] {
		t.mustStop = j.over.Load
		helpers.Go(func() { j.work(t, pos, nil) })
	}
	leader := j.solver.threads[0]
	leader.mustStop = j.poll
	j.work(leader, pos, j.limits.Report)
	helpers.Wait()
	if lemma := j.found.Load(); lemma != nil {
		return *lemma, true
	}
	return Lemma{}, false
}

// work is one thread's part of prove. The first thread to return ends the work of all.
func (j *job) work(t *thread, pos rules.Position, report func(Progress)) {
	defer j.over.Store(true)
	r := newRoot(t, board.From(pos))
	for !r.stuck() && j.nodesLeft() > 0 && !t.mustStop() {
		before := t.nodes
		lemma := r.search(min(nodesPerDescent, j.nodesLeft()))
		nodes := j.nodes.Add(t.nodes - before)
		if lemma != nil {
			j.found.Store(lemma)
			return
		}
		if report != nil {
			report(Progress{Nodes: nodes, Favourite: r.favourite(pos.Turn())})
		}
	}
}

func (j *job) nodesLeft() uint64 {
	limit := cmp.Or(j.limits.Nodes, math.MaxUint64)
	return limit - min(j.nodes.Load(), limit)
}

// poll is the leader's mustStop. It alone asks the caller.
func (j *job) poll() bool {
	if !j.over.Load() && j.limits.Stop != nil && j.limits.Stop() {
		j.over.Store(true)
	}
	return j.over.Load()
}

func (j *job) winningMove(pos rules.Position) (rules.Move, bool) {
	lemma, ok := j.prove(pos)
	if !ok || !lemma.moverWins() {
		return rules.Move{}, false
	}
	m := lemma.Move
	if m == board.NoMove {
		m = moveThatWinsAtOnce(board.From(pos))
	}
	return m.For(pos.Turn()), true
}

// line plays a proved position out.
func (j *job) line(pos rules.Position, winner rules.Side) []rules.Move {
	var line []rules.Move
	play := func(m rules.Move) {
		line = append(line, m)
		pos, _ = pos.Play(m)
	}
	for !pos.Over() {
		if pos.Turn() != winner {
			play(j.solver.longestDefence(board.From(pos)).For(pos.Turn()))
		}
		m, ok := j.winningMove(pos)
		if !ok {
			break
		}
		play(m)
	}
	return line
}

// longestDefence returns the move of a lost position that the lemmas take longest to beat.
func (s *Solver) longestDefence(b board.Board) board.Move {
	var list [board.MaxMoves]board.Move
	moves := b.Moves(&list, board.Anywhere)
	best := moves[0]
	var longest uint16
	for _, m := range moves {
		if lemma, ok := s.knownWin(b.Play(m)); ok && lemma.Plies > longest {
			best = m
			longest = lemma.Plies
		}
	}
	return best
}

// A root is one thread's view of the position in question, which either side may win.
type root struct {
	thread *thread
	// These are the costs of proving that the mover wins, and that it loses.
	winCost, lossCost cost
}

func newRoot(t *thread, b board.Board) *root {
	t.setRoot(b)
	return &root{thread: t}
}

// search works on the cheaper of the two proofs for some nodes, and returns nil if neither is finished.
func (r *root) search(nodes uint64) *Lemma {
	t := r.thread
	t.pauseAt = t.nodes + nodes
	for !t.paused() && !r.stuck() {
		var lemma Lemma
		var c cost
		if r.winCost <= r.lossCost {
			lemma, c = t.attack(0, r.lossCost*patience)
			r.winCost = c
		} else {
			lemma, c = t.defend(0, r.winCost*patience)
			r.lossCost = c
		}
		if c == proved {
			return &lemma
		}
	}
	return nil
}

// favourite returns the side whose win is the cheaper to prove.
func (r *root) favourite(mover rules.Side) rules.Side {
	if r.lossCost < r.winCost {
		return mover.Other()
	}
	return mover
}

// stuck reports that both proofs look hopeless, which only a hash collision can bring about.
func (r *root) stuck() bool { return min(r.winCost, r.lossCost) == hopeless }

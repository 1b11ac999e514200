package solver

import (
	"cmp"
	"math"
	"sync"
	"sync/atomic"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

// nodesBetweenPolls is how long a thread searches before it returns to the root.
// There it hears of limits, and of what the other threads have found.
const nodesBetweenPolls = 2048

// A job is one question, as the threads share it.
type job struct {
	solver *Solver
	limits Limits
	nodes  atomic.Uint64
}

// prove returns the lemma that settles an unfinished position, unless a limit is reached first.
func (j *job) prove(pos rules.Position) (Lemma, bool) {
	b := board.From(pos)
	if lemma, ok := j.solver.knownWin(b); ok {
		return lemma, true
	}
	var found atomic.Pointer[Lemma]
	var over atomic.Bool
	work := func(t *thread, polls bool) {
		defer over.Store(true)
		r := newRoot(t, b)
		for !over.Load() && !r.stuck() && j.nodesLeft() > 0 {
			if polls && j.poll(r.favourite(pos.Turn())) {
				return
			}
			before := t.nodes
			lemma := r.search(min(nodesBetweenPolls, j.nodesLeft()))
			j.nodes.Add(t.nodes - before)
			if lemma != nil {
				found.Store(lemma)
				return
			}
		}
	}
	var helpers sync.WaitGroup
	for _, t := range j.solver.threads[1:] {
		helpers.Go(func() { work(t, false) })
	}
	work(j.solver.threads[0], true)
	helpers.Wait()
	if lemma := found.Load(); lemma != nil {
		return *lemma, true
	}
	return Lemma{}, false
}

func (j *job) nodesLeft() uint64 {
	limit := cmp.Or(j.limits.Nodes, math.MaxUint64)
	return limit - min(j.nodes.Load(), limit)
}

// poll reports the progress, and asks whether to stop. Timers never fire inside
// a busy loop in WebAssembly, so the search has to ask.
func (j *job) poll(favourite rules.Side) bool {
	if j.limits.Report != nil {
		j.limits.Report(Progress{Nodes: j.nodes.Load(), Favourite: favourite})
	}
	return j.limits.Stop != nil && j.limits.Stop()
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

// Package solver proves who wins a position, however long the win takes. The
// network only chooses where to look: a result rests on the rules alone.
//
// A proof is a collection of lemmas, each of which settles all positions that
// agree with it on a few squares. A solver keeps them from one question to the
// next, and so answers any defence at once. Solvers that share no memory can
// divide the work by taking a defence each, and then pool their lemmas.
//
// The solver finds some win, not the fastest. That is the job of package proof.
package solver

import (
	"cmp"
	"runtime"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/rules"
)

// DefaultMemoryMB bounds a solver's memory unless Options gives another bound.
const DefaultMemoryMB = 64

// Options sets up a solver. The zero value is one thread.
type Options struct {
	// MemoryMB bounds the lemmas and the table of forecasts together. A solver
	// that has filled it carries on, and forgets what is cheapest to find again.
	MemoryMB int
	// Threads is cut to the number of cores.
	Threads int
}

// Limits says when to give up on a question. The zero value never does.
type Limits struct {
	// Nodes is for all threads together, which may pass it a little.
	Nodes uint64
	// Stop is asked every few hundred nodes, on the caller's goroutine.
	Stop func() bool
	// Report is told of the progress every few thousand nodes, on the caller's goroutine.
	Report func(Progress)
}

// Progress says how far a question has come.
type Progress struct {
	Nodes uint64
	// Favourite is the side whose win now looks the easier to prove.
	Favourite rules.Side
}

// Result is the answer to [Solver.Solve]. Unless it is Proved, only Nodes has a meaning.
type Result struct {
	Proved bool
	Winner rules.Side
	// Line is the winner's play against a stubborn defence, to the end of the round. It
	// stops short only if a limit is reached while a forgotten part is being proved again.
	Line []rules.Move
	// Plies is the most that the round can last, if the winner plays its best.
	Plies int
	Nodes uint64
}

// A Solver takes one question at a time. On one thread, the same questions get the same answers.
type Solver struct {
	wins, losses *lemmaTree
	forecasts    forecastTable
	// threads[0] runs on the caller's goroutine.
	threads []*thread
}

// New returns a solver that the network guides.
func New(network *nnue.Network, options Options) *Solver {
	bytes := cmp.Or(max(options.MemoryMB, 0), DefaultMemoryMB) << 20
	s := &Solver{
		wins:      newLemmaTree(bytes / 3),
		losses:    newLemmaTree(bytes / 3),
		forecasts: newForecastTable(bytes / 3),
	}
	for range min(max(options.Threads, 1), runtime.GOMAXPROCS(0)) {
		s.threads = append(s.threads, &thread{solver: s, evaluator: nnue.NewEvaluator(network, maxPly)})
	}
	return s
}

// Solve proves who wins. A finished round has a winner and an empty line.
func (s *Solver) Solve(pos rules.Position, limits Limits) Result {
	if outcome, over := pos.Outcome(); over {
		return Result{Proved: true, Winner: outcome.Winner}
	}
	j := &job{solver: s, limits: limits}
	lemma, ok := j.prove(pos)
	if !ok {
		return Result{Nodes: j.nodes.Load()}
	}
	winner := pos.Turn()
	if !lemma.moverWins() {
		winner = winner.Other()
	}
	line := j.line(pos, winner)
	return Result{Proved: true, Winner: winner, Line: line, Plies: int(lemma.Plies), Nodes: j.nodes.Load()}
}

// Answer returns a move that is proved to win for the side to move. It reports
// false if that side has no win, or if a limit is reached first. Along a proof
// that the solver still holds, it needs no search.
func (s *Solver) Answer(pos rules.Position, limits Limits) (rules.Move, bool) {
	if pos.Over() {
		return rules.Move{}, false
	}
	j := &job{solver: s, limits: limits}
	return j.winningMove(pos)
}

// Lemmas returns all that the solver has proved and still holds.
func (s *Solver) Lemmas() []Lemma { return s.losses.appendAll(s.wins.appendAll(nil)) }

// Learn takes over the lemmas of another solver, on trust.
func (s *Solver) Learn(lemmas []Lemma) {
	for _, lemma := range lemmas {
		s.keep(lemma)
	}
}

func (s *Solver) keep(lemma Lemma) {
	if lemma.moverWins() {
		s.wins.add(lemma)
	} else {
		s.losses.add(lemma)
	}
}

// knownWin returns the lemma by which the mover wins, if that takes no search.
func (s *Solver) knownWin(b board.Board) (Lemma, bool) {
	if lemma, ok := winAtOnce(b); ok {
		return lemma, true
	}
	if lemma := s.wins.find(b); lemma != nil {
		return *lemma, true
	}
	return Lemma{}, false
}

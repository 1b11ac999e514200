package engine

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// lopsided is a chance of 98%, beyond which more search changes few results.
	lopsided Score = 500
	// proofShare is how many nodes the prover gets for each of the search's.
	proofShare = 4
	// nodesBeforeProof spares short searches the tables of the prover and the solver.
	nodesBeforeProof = 4000
	proofHashMB      = 2
	solverMemoryMB   = 6
)

// A SolverChoice gives an engine its solver. It is an interface so that a program which
// makes no choice does not link the solver, which keeps the page's first download small.
type SolverChoice interface {
	newSolver(*nnue.Network) winSolver
}

type winSolver interface {
	Solve(rules.Position, solver.Limits) solver.Result
}

// SmallSolver chooses a solver of a few megabytes, on one thread.
type SmallSolver struct{}

func (SmallSolver) newSolver(network *nnue.Network) winSolver {
	return solver.New(network, solver.Options{MemoryMB: solverMemoryMB})
}

// A finisher is the part of a searcher that proves lopsided positions.
type finisher struct {
	// The prover and the solver are made when first needed.
	prover *proof.Prover
	solver winSolver
	// newSolver is nil if the engine has no solver.
	newSolver func() winSolver

	// These are their parts of the search's nodes.
	proofNodes, solverNodes uint64
	// solvedWin is the solver's win for the mover, if it has found one in this search.
	solvedWin *Line
}

func (f *finisher) beginSearch() {
	f.proofNodes = 0
	f.solverNodes = 0
	f.solvedWin = nil
}

// forget makes the next search run as a new engine's would.
func (f *finisher) forget() {
	if f.prover != nil {
		f.prover.Clear()
	}
	f.solver = nil
}

// finish tries to prove a lopsided position, and reports whether it has found
// the exact result. A win of the solver's is not that: the search keeps it, and
// goes on looking for a faster one.
func (s *searcher) finish() bool {
	score := s.roots[0].score
	if max(score, -score) < lopsided || s.wanted() > 1 || len(s.job.limits.Only) > 0 {
		return false
	}
	long := s.nodes >= nodesBeforeProof
	// A solver that is already there may know the win from an earlier move.
	hasSolver := s.solver != nil || long && s.newSolver != nil
	if hasSolver && s.solvedWin == nil && score > 0 && !score.decisive() {
		s.solve()
	}
	return long && !s.stopped && s.prove(score)
}

// allowance returns the nodes that are due to the prover or the solver, given
// its share for each node of the search and what it has used.
func (s *searcher) allowance(share, used uint64) uint64 {
	due := share * (s.nodes - s.proofNodes - s.solverNodes)
	nodes := due - min(used, due)
	if limit := s.job.limits.Nodes; limit > 0 {
		nodes = min(nodes, limit-min(limit, s.nodes+s.job.helperNodes.Load()))
	}
	return nodes
}

// stopProving is the prover's and the solver's Stop.
func (s *searcher) stopProving() bool {
	s.stopped = s.job.mustStop()
	return s.stopped
}

// solve looks for a win of any length. Following one ends a round sooner than
// following the network's estimates, which hardly differ among won positions.
func (s *searcher) solve() {
	budget := s.allowance(1, s.solverNodes)
	if budget == 0 {
		return
	}
	if s.solver == nil {
		s.solver = s.newSolver()
	}
	position := s.job.position
	found := s.solver.Solve(position, solver.Limits{Nodes: budget, Stop: s.stopProving})
	s.nodes += found.Nodes
	s.solverNodes += found.Nodes
	// The line may follow other lemmas than those that gave the bound.
	// A win takes an odd number of plies, even if its line was cut short.
	plies := max(found.Plies, len(found.Line)|1)
	if found.Proved && found.Winner == position.Turn() && len(found.Line) > 0 && plies <= maxPly {
		s.solvedWin = &Line{Score: raceScore(plies, 0), Moves: found.Line}
	}
}

// prove reports whether the prover has found the exact result. The search must refute every
// idle move of the loser's, while the prover refutes them all at once, and so sees further.
func (s *searcher) prove(score Score) bool {
	j := s.job
	budget := s.allowance(proofShare, s.proofNodes)
	if budget == 0 {
		return false
	}
	if s.prover == nil {
		s.prover = proof.New(proofHashMB)
	}
	winner := j.position.Turn()
	if score < 0 {
		winner = winner.Other()
	}
	before := s.prover.Nodes()
	found := s.prover.Prove(j.position, winner, proof.MaxMoves, proof.Budget{Nodes: budget, Stop: s.stopProving})
	spent := s.prover.Nodes() - before
	s.nodes += spent
	s.proofNodes += spent
	if found.Verdict != proof.Yes {
		return false
	}

	var rest line
	for i, m := range found.Line[1:] {
		rest.moves[i] = board.MoveFrom(m)
	}
	rest.length = len(found.Line) - 1
	plies := len(found.Line)
	if score < 0 {
		plies = -plies
	}
	first := slices.IndexFunc(s.roots, func(r rootMove) bool { return r.move() == board.MoveFrom(found.Line[0]) })
	promote(s.roots, first, raceScore(plies, 0), &rest)
	return true
}

package engine

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
)

const (
	// lopsided is a chance of 98%, beyond which more search changes few results.
	lopsided Score = 500
	// proofShare is how many nodes the prover gets for each of the search's.
	proofShare = 4
	// nodesBeforeProof spares short searches the prover's table.
	nodesBeforeProof = 4000
	proofHashMB      = 2
)

// finish gives a lopsided position to the prover, and reports whether that has
// found its exact result. The search must refute every idle move of the loser's,
// while the prover refutes them all at once, and so sees several moves further.
func (s *searcher) finish() bool {
	j := s.job
	score := s.roots[0].score
	if s.nodes < nodesBeforeProof || max(score, -score) < lopsided || s.wanted() > 1 || len(j.limits.Only) > 0 {
		return false
	}
	budget := proofShare*(s.nodes-s.proofNodes) - s.proofNodes
	if limit := j.limits.Nodes; limit > 0 {
		budget = min(budget, limit-min(limit, s.nodes+j.helperNodes.Load()))
	}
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
	stop := func() bool {
		s.stopped = j.mustStop()
		return s.stopped
	}
	found := s.prover.Prove(j.position, winner, proof.MaxMoves, proof.Budget{Nodes: budget, Stop: stop})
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

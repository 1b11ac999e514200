package main

import (
	"math/rand/v2"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/internal/engine/solver/checker"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// lateInARound returns the position some plies before the end of a careless round.
func lateInARound(seed uint64, pliesLeft int) rules.Position {
	choose := checker.RandomDefender(rand.New(rand.NewPCG(seed, 0)))
	positions := []rules.Position{rules.Start()}
	for pos := positions[0]; !pos.Over(); positions = append(positions, pos) {
		pos, _ = pos.Play(choose(pos))
	}
	return positions[len(positions)-1-pliesLeft]
}

func TestWhatThePageCallsProvenIsAcceptedAndWon(t *testing.T) {
	var all proofTally
	for seed := range uint64(10) {
		tally, err := tryProof(lateInARound(seed, 8+int(seed)), 20_000)
		if err != nil {
			t.Fatal(err)
		}
		all.add(tally)
	}
	if all.positions < 5 || all.moves < 50 || all.playedOut == 0 || all.sampled == 0 {
		t.Errorf("too little was checked: %+v", all)
	}
}

func TestAFalseProofIsRefused(t *testing.T) {
	// Blue wins the race with a6-a7, and loses it by moving the other piece.
	pos, _ := notation.ParseFEN("8/8/P7/8/8/7p/8/1P6 w")
	prover := analysis.NewProver(nnue.Wide())
	proof := prover.Prove(pos, analysis.Watcher{
		Stop:    func() bool { return false },
		Working: func(solver.Progress) {},
		Found:   func(analysis.Proof) {},
	})
	if tally, err := checkProof(prover, pos, proof); err != nil || tally.moves != len(pos.Moves()) {
		t.Fatalf("the true proof: %+v, %v", tally, err)
	}
	wins := []*analysis.Win{proof.Position}
	for i := range proof.Moves {
		wins = append(wins, &proof.Moves[i])
	}
	for _, win := range wins {
		win.Winner = win.Winner.Other()
		if _, err := checkProof(prover, pos, proof); err == nil {
			t.Errorf("the wrong winner was accepted for %v", win.Line)
		}
		win.Winner = win.Winner.Other()
	}
}

package main

import (
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

func TestSPSAFindsAPeakThroughCoinFlips(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	elo := func(v []float64) float64 { return -math.Pow(v[0]-140, 2)/20 - math.Pow(v[1]-30, 2)/5 }
	climber := spsa{values: []float64{100, 50}, nudges: []float64{25, 12}, rate: 0.01, steps: 3000, random: random}
	for step := 1; step <= climber.steps; step++ {
		_ = climber.step(step, func(first, second []float64) (int, error) {
			if random.Float64() < arena.ShareOf(elo(first)-elo(second)) {
				return 1, nil
			}
			return -1, nil
		})
	}
	if got := elo(climber.result()); got < -10 {
		t.Errorf("it went from -160 Elo to %.0f, at %v", got, climber.result())
	}
}

func TestARunRepeatsAndMovesTheMargins(t *testing.T) {
	var outs [2]strings.Builder
	for i := range outs {
		run := tuning{Steps: 8, Nodes: 100, Rate: 0.2, ConfirmGames: 2, ConfirmNodes: 100, Parallel: 2, Seed: 1}
		if err := run.run(t.Context(), &outs[i], io.Discard); err != nil {
			t.Fatal(err)
		}
	}
	got := outs[0].String()
	if got != outs[1].String() || strings.HasPrefix(got, formatMargins(engine.MarginsFor(nnue.Wide()))) || !strings.Contains(got, "at 100 nodes: ") {
		t.Errorf("got %q, and then %q", got, &outs[1])
	}
}

func TestConfirmingSeesRecklessMargins(t *testing.T) {
	reckless, _ := withChanges(engine.MarginsFor(nnue.Wide()), map[string]int32{"ShortfallBase": 0, "ShortfallPerPly": 0, "PerRating": 3000, "AtRoot": 3000})
	run := tuning{Parallel: 1, network: nnue.Wide()}
	if score, err := run.play(t.Context(), reckless, engine.MarginsFor(nnue.Wide()), 1000, arena.RandomOpenings(1, 15, randomPlies)); err != nil || score.Wins() > 10 {
		t.Errorf("got %v, %v", score, err)
	}
}

func TestAnUnknownMarginIsNamed(t *testing.T) {
	run := tuning{From: map[string]int32{"Contempt": 1}}
	if err := run.run(t.Context(), io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), "--from Contempt=1") {
		t.Errorf("got %v", err)
	}
}

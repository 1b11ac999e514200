package rules_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/rules"
)

func TestEveryRoundEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := rules.Start()
		for moves := pos.Moves(); len(moves) > 0; moves = pos.Moves() {
			pos, _ = pos.Play(rapid.SampledFrom(moves).Draw(t, "move"))
		}
		if !pos.Over() {
			t.Fatal("no moves, yet nobody has won")
		}
	})
}

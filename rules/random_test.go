package rules_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/breakthrough/breakthrough/rules"
)

// Uniformly random rounds are known to last 64.10 plies on average, with
// 50.92% won by the first player. The margins are three standard errors.
func TestRandomRoundsMatchKnownStatistics(t *testing.T) {
	const rounds = 40_000
	random := rand.New(rand.NewPCG(1, 1))
	var plies, blueWins float64
	for range rounds {
		pos := rules.Start()
		for moves := pos.Moves(); len(moves) > 0; moves = pos.Moves() {
			pos, _ = pos.Play(moves[random.IntN(len(moves))])
			plies++
		}
		if outcome, _ := pos.Outcome(); outcome.Winner == rules.Blue {
			blueWins++
		}
	}
	if mean := plies / rounds; math.Abs(mean-64.10) > 0.27 {
		t.Errorf("rounds last %.2f plies, want 64.10", mean)
	}
	if share := 100 * blueWins / rounds; math.Abs(share-50.92) > 0.75 {
		t.Errorf("Blue wins %.2f%%, want 50.92%%", share)
	}
}

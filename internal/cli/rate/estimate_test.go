package rate

import (
	"math/rand/v2"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/level"
)

// simulate rates a player who wins just as often as its true rating says.
func simulate(truth level.Elo, random *rand.Rand) Estimate {
	var e evidence
	for range 100 {
		against := e.estimate().Elo
		e.add(against, random.Float64() < arena.ShareOf(float64(truth-against)))
	}
	return e.estimate()
}

func TestTheIntervalHoldsTheTruthNineteenTimesInTwenty(t *testing.T) {
	const trials = 100
	random := rand.New(rand.NewPCG(1, 2))
	held := 0
	for range trials {
		truth := level.MinElo + level.Elo(random.IntN(int(level.MaxElo-level.MinElo)))
		got := simulate(truth, random)
		if got.Low <= truth && truth <= got.High {
			held++
		}
		if got.High-got.Low > 200 {
			t.Errorf("a player of %d got the wide interval %v", truth, got)
		}
	}
	if held < trials*90/100 || held == trials {
		t.Errorf("%d of %d intervals held the true rating", held, trials)
	}
}

func TestAPlayerOffTheScaleIsSaidToBe(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for truth, want := range map[level.Elo]string{-500: "below 100", 5000: "above 3700"} {
		if got := simulate(truth, random); got.String() != want || got.Elo != truth.Clamp() {
			t.Errorf("a player of %d got %v", truth, got)
		}
	}
}

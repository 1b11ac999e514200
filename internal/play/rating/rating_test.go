package rating

import (
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
)

// The paper rounds each step to four places, which costs its results their last digit.
func TestGlickmansWorkedExample(t *testing.T) {
	got := Glicko{1500, 200, 0.06}.After(
		Game{Glicko{Value: 1400, Deviation: 30}, 1},
		Game{Glicko{Value: 1550, Deviation: 100}, 0},
		Game{Glicko{Value: 1700, Deviation: 300}, 0},
	)
	t.Logf("%+v", got)
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestAnyResultsLeaveASoundRatingThatMovedTheRightWay(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var r Rating
		for range 200 {
			round := Round{
				Opponent: level.Elo(rapid.IntRange(-100, 5000).Draw(t, "opponent")), Time: r.Time + rapid.Int64Range(-day, 900*day).Draw(t, "wait"),
				Matched: rapid.Bool().Draw(t, "matched"), Won: rapid.Bool().Draw(t, "won"),
			}
			next := r.After(round)
			gain := next.Value - r.estimate().Value
			if !next.Sound() || round.Won && gain < 0 || !round.Won && gain > 0 || r.Established && !next.Established || next.Match() != next.Match().Clamp() {
				t.Fatalf("%+v after %+v from %+v", next, round, r)
			}
			r = next
		}
	})
}

func TestAWinNeverWeakensMatchMeAndALossNeverStrengthensIt(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var r Rating
		for range 100 {
			won := rapid.Bool().Draw(t, "won")
			round := Round{Opponent: r.Match(), Matched: true, Won: won, Time: r.Time + rapid.Int64Range(0, 90*day).Draw(t, "wait")}
			var next Rating
			switch rapid.SampledFrom([]string{"rated", "helped", "against a level"}).Draw(t, "kind") {
			case "rated":
				next = r.After(round)
			case "helped":
				next = r.AfterUnrated(won)
			default:
				round.Matched = false
				round.Opponent = level.Level(rapid.IntRange(1, 10).Draw(t, "level")).Elo()
				next = r.After(round)
			}
			if won && next.Match() < r.Match() || !won && next.Match() > r.Match() {
				t.Fatalf("from %d to %d, with won = %v", r.Match(), next.Match(), won)
			}
			r = next
		}
	})
}

func TestOnlyCloseRoundsShowARating(t *testing.T) {
	var even, easy Rating
	for i := range 10 {
		even = even.After(Round{Opponent: level.Default.Elo(), Won: i%2 == 0})
		easy = easy.After(Round{Opponent: level.Min.Elo(), Won: true})
		if i < 4 && even.Shown() != 0 {
			t.Errorf("shown after %d rounds", i+1)
		}
	}
	if math.Abs(float64(even.Shown())-float64(level.Default.Elo())) > 50 || easy.Shown() != 0 || easy.Sureness() >= 100 {
		t.Errorf("after even rounds %+v, after easy ones %+v", even, easy)
	}
}

// shareWon plays careers on the scale's own odds; tools/matchme plays real rounds.
func shareWon(strength level.Elo, rated func(won bool) bool) int {
	const careers, rounds, settling = 100, 50, 10
	random, wins := rand.New(rand.NewPCG(1, uint64(strength))), 0
	for range careers {
		var r Rating
		for i := range rounds {
			won := random.Float64() < 1/(1+math.Pow(10, float64(r.Match()-strength)/400))
			if rated(won) {
				r = r.After(Round{Opponent: r.Match(), Matched: true, Won: won})
			} else {
				r = r.AfterUnrated(won)
			}
			if won && i >= settling {
				wins++
			}
		}
	}
	return 100 * wins / careers / (rounds - settling)
}

func TestMatchFindsAPlayerOfAnyLevel(t *testing.T) {
	for l := level.Min; l < level.Max; l++ {
		if share := shareWon(l.Elo(), func(bool) bool { return true }); share < 40 || share >= 60 {
			t.Errorf("level %d wins %d%%", l, share)
		}
	}
}

func TestMatchFindsABeginnerWhoseRoundsAreSeldomRated(t *testing.T) {
	for habit, rated := range map[string]func(bool) bool{
		"always takes hints":    func(bool) bool { return false },
		"never finishes a loss": func(won bool) bool { return won },
	} {
		for l := level.Min; l <= 3; l++ {
			if share := shareWon(l.Elo(), rated); share < 40 || share >= 60 {
				t.Errorf("level %d, who %s, wins %d%%", l, habit, share)
			}
		}
	}
}

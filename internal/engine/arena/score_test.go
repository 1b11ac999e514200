package arena

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func TestScoreInWords(t *testing.T) {
	// The first three vary as independent games do, so their intervals are Wilson's.
	for want, score := range map[string]Score{
		"100-100 (50.0%), Elo +0 [-48, +48]":      {25, 50, 25},
		"1600-400 (80.0%), Elo +241 [+222, +260]": {40, 320, 640},
		"400-1600 (20.0%), Elo -241 [-260, -222]": {640, 320, 40},
		"0-100 (0.0%), Elo below -496":            {50, 0, 0},
		"100-0 (100.0%), Elo above +496":          {0, 0, 50},
		"0-0 (50.0%), Elo not known":              {},
	} {
		if got := score.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// playPair simulates an opening that favours Blue by a random amount, evenly either way.
func playPair(random *rand.Rand, share, lopsidedness float64) (wins int) {
	tilt := lopsidedness * min(share, 1-share) * random.Float64()
	for _, chance := range []float64{share + tilt, share - tilt} {
		if random.Float64() < chance {
			wins++
		}
	}
	return wins
}

func TestIntervalHoldsTheTruthNineteenTimesInTwenty(t *testing.T) {
	const matches = 2000
	random := rand.New(rand.NewPCG(1, 1))
	for _, elo := range []float64{0, 100, 400} {
		for _, lopsidedness := range []float64{0, 1} {
			held := 0.0
			for range matches {
				var score Score
				for range 100 {
					score[playPair(random, ShareOf(elo), lopsidedness)]++
				}
				if low, high := score.Interval(); low <= elo && elo <= high {
					held++
				}
			}
			if math.Abs(held/matches-0.95) > 0.02 {
				t.Errorf("Elo %g, lopsidedness %g: held in %g of %d", elo, lopsidedness, held, matches)
			}
		}
	}
}

func TestLLRIsNearItsNormalApproximation(t *testing.T) {
	score, test := Score{200, 560, 240}, SPRT{Elo0: 0, Elo1: 10}
	variance := (560*0.25+240)/1000 - 0.52*0.52
	want := 1000 * (ShareOf(10) - 0.5) * (2*0.52 - 0.5 - ShareOf(10)) / (2 * variance)
	if got := test.LLR(score); math.Abs(got-want) > 0.01 {
		t.Errorf("got %g, want %g", got, want)
	}
}

func TestSPRTErrsAboutAsOftenAsAllowed(t *testing.T) {
	const matches = 400
	random := rand.New(rand.NewPCG(2, 2))
	test := SPRT{Elo0: 0, Elo1: 50, Alpha: 0.1, Beta: 0.1}
	for elo, wrong := range []Verdict{0: Passed, 1: Failed} {
		mistakes := 0.0
		for range matches {
			var score Score
			verdict := test.Verdict(score)
			for ; verdict == Undecided; verdict = test.Verdict(score) {
				score[playPair(random, ShareOf(50*float64(elo)), 1)]++
			}
			if verdict == wrong {
				mistakes++
			}
		}
		if rate := mistakes / matches; rate < 0.04 || rate > 0.14 {
			t.Errorf("wrongly %s in %g of the matches, want about 0.1", wrong, rate)
		}
	}
}

func TestRandomOpeningsAreLegalDistinctAndSeeded(t *testing.T) {
	for _, plies := range []int{2, 4, MaxOpeningPlies} {
		openings := RandomOpenings(7, 100, plies)
		seen := map[rules.Position]bool{}
		for _, opening := range openings {
			game, err := notation.NewGame(opening.Start, opening.Moves)
			end, _ := game.End()
			if err != nil || end.Over() || len(opening.Moves) != plies || seen[end] || seen[end.Mirror()] {
				t.Fatalf("%v is illegal, finished, of the wrong length or a repeat: %v", opening.Moves, err)
			}
			seen[end] = true
		}
		if !reflect.DeepEqual(openings, RandomOpenings(7, 100, plies)) || reflect.DeepEqual(openings, RandomOpenings(8, 100, plies)) {
			t.Error("the seed alone must choose the openings")
		}
	}
	if got := len(RandomOpenings(1, 5, 0)); got != 5 {
		t.Errorf("got %d openings where there is only one, want it 5 times", got)
	}
}

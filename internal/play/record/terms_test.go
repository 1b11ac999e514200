package record

import (
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func TestTheTermsOfARoundSurvivePGN(t *testing.T) {
	for count := 0; count <= MaxHandicap; count += HandicapStep {
		odds := Terms{Handicap: [2]int{count, 0}, Clock: Clock{60, 0}, RedClock: Clock{300, 5}}
		for _, terms := range []Terms{odds, odds.Swapped(), {Handicap: odds.Handicap, Clock: Clock{180, 2}}} {
			terms.Start = HandicapStart(terms.Handicap)
			if terms.Start != terms.Start.Mirror() || terms.Start.Pieces(rules.Red).Count() != 16-terms.Handicap[rules.Red] {
				t.Errorf("%v starts at %s", terms.Handicap, notation.FEN(terms.Start))
			}
			game := Game{Facts: Facts{Kind: Played, Terms: terms, Ending: Ending{By: Time}}}
			game.Tags = []notation.Tag{{Name: "Time", Value: "12:00:00"}}
			game.Steps = []notation.Step{{Move: terms.Start.Moves()[0]}}
			first := game.Notation().PGN()
			written, err := notation.ParseGame(first)
			if err != nil {
				t.Fatal(err)
			}
			if back := Read(written); back.Terms != terms || back.Ending != game.Ending || back.Notation().PGN() != first {
				t.Errorf("%s came back as %+v", first, back.Facts)
			}
		}
	}
}

func TestTimesAreReadFromComments(t *testing.T) {
	var play Play
	for _, comment := range []string{ClockComment(3_722_001), "good [%clk 0:00:09.5]", "", "[%clk soon]", "[%clk NaN]", "[%clk 1e300]"} {
		play.Steps = append(play.Steps, notation.Step{Comment: comment})
	}
	if got := play.Times(); !slices.Equal(got, []int64{3_723_000, 9500, 0, 0, 0, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestClocksShowBothSidesAfterEachMove(t *testing.T) {
	const moves = "1. a3 {[%clk 0:00:59]} h6 {[%clk 0:00:50]} 2. a4 "
	for text, want := range map[string][][2]int64{
		`[TimeControl "60+0"] [Termination "time forfeit"] ` + moves + "{[%clk 0:00:40]} 1-0": {{60_000, 60_000}, {59_000, 60_000}, {59_000, 50_000}, {40_000, 0}},
		moves + "*":  {{-1, -1}, {59_000, -1}, {59_000, 50_000}, {-1, 50_000}},
		"1. a3 h6 *": nil,
	} {
		game, err := notation.ParseGame(text)
		if got := Read(game).Clocks(); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

package record

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEndingsAndClocksAreReadAndTravelAgain(t *testing.T) {
	red := Side(rules.Red)
	for text, want := range map[string]Facts{
		`1. a3 *`:                     {},
		`1. a3 0-1`:                   {Ending: Ending{red, Unstated}},
		`1. a3 a6 2. resign`:          {Ending: Ending{red, Resignation}},
		`8/8/8/8/8/P7/7p/8 b h1`:      {Ending: Ending{red, FarRow}},
		`8/8/8/1p6/P7/8/8/8 b b5xa4`:  {Ending: Ending{red, CapturedAll}},
		`[TimeControl "-"] 1. a3 1-0`: {Ending: Ending{By: Unstated}},
		`[TimeControl "180+2"][Termination "Time forfeit"] 1. a3 0-1`: {Ending: Ending{red, Time}, Terms: Terms{Clock: Clock{180, 2}}},
	} {
		for range 2 {
			written, err := notation.ParseGame(text)
			if err != nil {
				t.Fatal(err)
			}
			game := Read(written)
			if game.Ending != want.Ending || game.Terms.Clock != want.Terms.Clock {
				t.Errorf("%s: got %+v", text, game.Facts)
			}
			text = game.Notation().PGN()
		}
	}
}

func TestTypedWordsSurvivePGN(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		words := Tidy(rapid.StringMatching(`[a-zé{}()\[\];# \n"*]{0,30}`).Draw(t, "words"))
		game, _ := notation.NewGame(rules.Start(), []rules.Move{{From: 8, To: 16}})
		game.Steps[0].Comment = Comment{words, []string{"[%clk 0:01:02]"}}.String()
		back, err := notation.ParseGame(game.PGN())
		if err != nil {
			t.Fatal(err)
		}
		if got := ReadComment(back.Steps[0].Comment); got.Words != words || len(got.Commands) != 1 {
			t.Fatalf("got %+v", got)
		}
	})
}

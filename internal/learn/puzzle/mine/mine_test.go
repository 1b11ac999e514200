package mine

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/rules"
)

func shipped(t *testing.T) puzzle.Set {
	t.Helper()
	set, err := puzzle.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestTheShippedPuzzlesAreProvenAgain(t *testing.T) {
	if err := Verify(t.Context(), shipped(t), nil); err != nil {
		t.Error(err)
	}
}

func TestVerifyNamesEachFault(t *testing.T) {
	set := shipped(t)
	good, other := set[0], set[1]
	longer := good
	wrongMove := good
	empty := good
	mirrored := good
	longer.Moves++
	wrongMove.Best = good.Last
	empty.Position = rules.Start()
	mirrored.Position = good.Position.Mirror()
	mirrored.Best = good.Best.Mirror()
	mirrored.Game = other.Game
	namesake := other
	namesake.ID = good.ID
	other.Game = good.Game
	for want, faulty := range map[string]puzzle.Set{
		"puzzle 1 (" + good.ID + "): the proof gives": {longer},
		"by " + good.Best.String():                    {wrongMove},
		"holds no puzzle":                             {empty},
		"puzzle 2 (" + good.ID + ")":                  {good, mirrored},
		"has this ID":                                 {good, namesake},
		"the same game":                               {good, other},
	} {
		if err := Verify(t.Context(), faulty, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMinedPuzzlesAreProvenAndRepeatable(t *testing.T) {
	options := Options{Count: 3, Games: 200, FirstSeed: 7}
	first, err := Mine(t.Context(), options)
	again, _ := Mine(t.Context(), options)
	if err != nil || len(first) != 3 || !slices.Equal(first, again) {
		t.Fatalf("got %v, then %v (%v)", first, again, err)
	}
	if err := Verify(t.Context(), first, nil); err != nil {
		t.Error(err)
	}
}

func TestGentleMiningGivesShortPuzzlesOfOneMoveUp(t *testing.T) {
	set, err := Mine(t.Context(), Options{Count: 10, Games: 200, FirstSeed: 7, Gentle: true})
	topics := map[puzzle.Topic]bool{}
	for _, p := range set {
		topics[p.Topic()] = true
		if p.Moves > 4 {
			t.Errorf("%+v is not gentle", p)
		}
	}
	if err := errors.Join(err, Verify(t.Context(), set, nil)); err != nil || !topics[puzzle.WinInOne] || !topics[puzzle.StopRunner] {
		t.Errorf("got %v, %v", topics, err)
	}
}

func TestCancelledMiningStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	played := 0
	_, err := Mine(ctx, Options{Count: 100, Games: 100, Report: func(games, _ int) { played = games; cancel() }})
	if !errors.Is(err, context.Canceled) || played != 1 {
		t.Errorf("got %v after %d games", err, played)
	}
}

func TestThemes(t *testing.T) {
	for want, diagram := range map[puzzle.Theme]string{
		puzzle.Runner:     `......RR ......R. ........ B....... ........ ........ ........ ......BB`,
		puzzle.Race:       `......RR ........ ........ B....... .R...... ........ ........ ......BB`,
		puzzle.Deflection: `.RR..RR. .......R B...B... ........ ........ ........ ........ ......BB`,
		puzzle.Sacrifice:  `.R....R. ..RRR.R. .....RB. ..R....B .....R.. ........ .B..B... .BBBB.B.`,
		puzzle.Zugzwang:   `.RR..... ........ B....... ........ ........ ........ ........ .......B`,
		puzzle.TwoThreats: `.RR.R..R ........ ...R.RR. ...B.R.. R..B.B.. ..R..B.. .BB..B.. ..B..B.B`,
	} {
		pos := rulestest.Diagram(t, rules.Blue, diagram)
		e := newExaminer()
		line := e.line(pos, longest)
		if got := e.theme(pos, line); got != want {
			t.Errorf("%v is %q, want %q", line, got, want)
		}
	}
}

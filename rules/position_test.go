package rules_test

import (
	"errors"
	"testing"

	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/rules"
)

func TestStart(t *testing.T) {
	want := rulestest.Diagram(t, rules.Blue, `
		R R R R R R R R
		R R R R R R R R
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .
		B B B B B B B B
		B B B B B B B B`)
	if rules.Start() != want {
		t.Errorf("got %v, want %v", rules.Start(), want)
	}
}

func TestImpossiblePositionGetsItsReason(t *testing.T) {
	const a1, d4, h8, seventeen = 1, 1 << 27, 1 << 63, 0x1ffff << 8
	for _, test := range []struct {
		blue, red rules.SquareSet
		turn      rules.Side
		want      rules.PositionError
	}{
		{a1, h8, 2, rules.UnknownSide},
		{a1 | d4, h8 | d4, rules.Blue, rules.SharedSquare},
		{0, 0, rules.Blue, rules.EmptyBoard},
		{seventeen, h8, rules.Blue, rules.TooManyBlue},
		{a1, seventeen, rules.Red, rules.TooManyRed},
		{h8, a1, rules.Red, rules.BothHaveWon},
	} {
		if _, err := rules.NewPosition(test.blue, test.red, test.turn); !errors.Is(err, test.want) {
			t.Errorf("got %v, want %v", err, test.want)
		}
		if test.want.Error() == string(test.want) {
			t.Errorf("%s has no words", string(test.want))
		}
	}
}

func TestZeroPositionHasNoMoves(t *testing.T) {
	var pos rules.Position
	if len(pos.Moves()) != 0 || pos.Perft(2) != 0 {
		t.Errorf("got %v", pos.Moves())
	}
}

func TestSquares(t *testing.T) {
	for _, test := range []struct {
		file, rank int
		want       string
	}{{0, 0, "a1"}, {7, 0, "h1"}, {2, 4, "c5"}, {7, 7, "h8"}} {
		s, ok := rules.SquareAt(test.file, test.rank)
		if !ok || s.String() != test.want || s.File() != test.file || s.Rank() != test.rank {
			t.Errorf("SquareAt(%d, %d) = %v, %v; want %s", test.file, test.rank, s, ok, test.want)
		}
	}
	for _, off := range [][2]int{{-1, 0}, {8, 0}, {0, -1}, {0, 8}} {
		if s, ok := rules.SquareAt(off[0], off[1]); ok {
			t.Errorf("SquareAt(%v) = %v, want none", off, s)
		}
	}
	if got := rules.Square(64).String(); got != "??" {
		t.Errorf("square 64 is called %s", got)
	}
}

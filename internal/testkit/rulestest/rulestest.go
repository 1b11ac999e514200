// Package rulestest makes positions for tests: from diagrams, and at random.
package rulestest

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/rules"
)

// Diagram reads a board drawn from rank 8 down to rank 1, with B for Blue, R
// for Red and a dot for an empty square. White space is ignored.
func Diagram(t testing.TB, turn rules.Side, diagram string) rules.Position {
	t.Helper()
	cells := strings.Join(strings.Fields(diagram), "")
	if len(cells) != 64 || strings.Trim(cells, "BR.") != "" {
		t.Fatalf("a diagram needs 64 of B, R and dots:\n%s", diagram)
	}
	var blue, red rules.SquareSet
	for i, cell := range cells {
		square, _ := rules.SquareAt(i%8, 7-i/8)
		switch cell {
		case 'B':
			blue = blue.With(square)
		case 'R':
			red = red.With(square)
		}
	}
	pos, err := rules.NewPosition(blue, red, turn)
	if err != nil {
		t.Fatalf("%v:\n%s", err, diagram)
	}
	return pos
}

// Positions generates any position that the rules accept, finished or not.
func Positions() *rapid.Generator[rules.Position] {
	return rapid.OneOf(Reachable(), rapid.Custom(scattered))
}

// Reachable generates positions that arise in play, finished or not.
func Reachable() *rapid.Generator[rules.Position] {
	return rapid.Custom(func(t *rapid.T) rules.Position {
		pos := rules.Start()
		for plies := rapid.IntRange(0, 150).Draw(t, "plies"); plies > 0 && !pos.Over(); plies-- {
			pos, _ = pos.Play(rapid.SampledFrom(pos.Moves()).Draw(t, "move"))
		}
		return pos
	})
}

// scattered finds what play seldom does: lone pieces, and crowded edges.
func scattered(t *rapid.T) rules.Position {
	squares := make([]rules.Square, 64)
	for i := range squares {
		squares[i] = rules.Square(i)
	}
	squares = rapid.Permutation(squares).Draw(t, "squares")
	mayHaveWon := rapid.IntRange(0, 9).Draw(t, "finish") == 9
	var pieces [2]rules.SquareSet
	for side, farRank := range [2]int{rules.Blue: 7, rules.Red: 0} {
		for _, square := range squares[16*side:][:rapid.IntRange(0, 16).Draw(t, "count")] {
			if mayHaveWon || square.Rank() != farRank {
				pieces[side] = pieces[side].With(square)
			}
		}
	}
	turn := rapid.SampledFrom([]rules.Side{rules.Blue, rules.Red}).Draw(t, "turn")
	pos, err := rules.NewPosition(pieces[rules.Blue], pieces[rules.Red], turn)
	if err != nil {
		t.Skip(err)
	}
	return pos
}

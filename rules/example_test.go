package rules_test

import (
	"errors"
	"fmt"

	"github.com/breakthrough/breakthrough/rules"
)

// Both sides always play their last legal move, until one of them wins.
func Example() {
	pos := rules.Start()
	for !pos.Over() {
		moves := pos.Moves()
		pos, _ = pos.Play(moves[len(moves)-1])
	}
	outcome, _ := pos.Outcome()
	fmt.Println(outcome.Winner, "wins")
	// Output: Blue wins
}

func ExamplePosition_Play() {
	e2, _ := rules.SquareAt(4, 1)
	e4, _ := rules.SquareAt(4, 3)
	_, err := rules.Start().Play(rules.Move{From: e2, To: e4})
	fmt.Println(err)
	fmt.Println(errors.Is(err, rules.TooFar))
	// Output:
	// pieces move one square at a time
	// true
}

func ExampleNewPosition() {
	d4, _ := rules.SquareAt(3, 3)
	d5, _ := rules.SquareAt(3, 4)
	var none rules.SquareSet
	pos, err := rules.NewPosition(none.With(d4), none.With(d5), rules.Blue)
	fmt.Println(pos.Moves(), err)
	// Output: [d4c5 d4e5] <nil>
}

func ExamplePosition_Perft() {
	fmt.Println(rules.Start().Perft(3))
	// Output: 11132
}

func ExampleSquareSet_All() {
	for square := range rules.Start().Pieces(rules.Red).All() {
		if square.File() == 0 {
			fmt.Println(square)
		}
	}
	// Output:
	// a7
	// a8
}

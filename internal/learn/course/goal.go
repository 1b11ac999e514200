package course

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/rules"
)

// Sign is a picture that shows on the board what a task's words say.
type Sign string

// The signs.
const (
	// Star is a square to step on.
	Star Sign = "star"
	// Target is a piece to capture, or to choose a capture from.
	Target Sign = "target"
	// Flag is a square on which a piece wins.
	Flag Sign = "flag"
	// Shield is a piece or a row to keep safe.
	Shield Sign = "shield"
	// Query is a square that a question is about, whether or not it is an answer.
	Query Sign = "query"
)

// Goal returns the sign that shows the exercise's task to someone who cannot read, and the squares that bear it.
// A choice has no such squares, since its arrows show the task.
func (e Exercise) Goal() (Sign, rules.SquareSet) {
	pos := e.Position()
	farRow := fact.Row(blue, 0)
	homeRow := fact.Row(red, 0)
	switch e.Task {
	case Rule:
		return e.ruleGoal()
	case Collect:
		if e.Marked == "" {
			return Target, pos.Pieces(red)
		}
		return Star, e.Marks()
	case Win, Play:
		return Flag, farRow
	case Race:
		return Flag, farRow | homeRow
	case Hold:
		return Shield, homeRow
	case Safe, Defend:
		return Shield, e.Marks()
	case Gain:
		return Target, fact.Attacks(blue, pos.Pieces(blue)) & pos.Pieces(red)
	case Tap:
		return Query, e.candidates()
	default:
		return Query, 0
	}
}

// ruleGoal points at the answers themselves: a rule is there to be tried, and is no riddle.
func (e Exercise) ruleGoal() (Sign, rules.SquareSet) {
	if e.Marks() == fact.Row(blue, 0) {
		return Flag, e.Marks()
	}
	rule, _ := e.rule()
	var ends rules.SquareSet
	for _, m := range readMoves(rule.Answers...) {
		ends = ends.With(m.To)
	}
	if ends&rule.Position().Pieces(red) != 0 {
		return Target, ends
	}
	return Star, ends
}

// candidates returns the squares among which a question's answers lie.
func (e Exercise) candidates() rules.SquareSet {
	pos := e.Position()
	switch e.Ask {
	case "steps", "safe-steps":
		return around(e.Marks())
	case "attacked":
		return around(pos.Pieces(red))
	}
	// The other questions say for themselves which squares they are not about.
	var asked rules.SquareSet
	for square := range rules.Square(64) {
		if e.Look(square).Outcome != coach.Aside {
			asked = asked.With(square)
		}
	}
	return asked
}

// around returns the squares that touch some pieces.
func around(pieces rules.SquareSet) (touching rules.SquareSet) {
	for piece := range pieces.All() {
		for file := piece.File() - 1; file <= piece.File()+1; file++ {
			for rank := piece.Rank() - 1; rank <= piece.Rank()+1; rank++ {
				if square, onBoard := rules.SquareAt(file, rank); onBoard {
					touching = touching.With(square)
				}
			}
		}
	}
	return touching &^ pieces
}

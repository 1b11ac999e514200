package record

import (
	"cmp"

	"github.com/breakthrough/breakthrough/rules"
)

// Terms are what was agreed before the first move.
type Terms struct {
	Start rules.Position `json:"-"`
	// Handicap counts the pieces that each side gave up for the start.
	Handicap [2]int `json:"handicap,omitzero"`
	// Clock is Blue's, and Red's too unless RedClock is set.
	Clock    Clock `json:"clock,omitzero"`
	RedClock Clock `json:"redClock,omitzero"`
}

// Clock is a side's time, in seconds. The zero value is no clock.
type Clock struct {
	Initial   int `json:"initial"`
	Increment int `json:"increment"`
}

// IsZero leaves the usual terms out of the JSON.
func (t Terms) IsZero() bool { return !t.Handicapped() && !t.Timed() }

// Timed reports whether there is a clock.
func (t Terms) Timed() bool { return t.Clock != Clock{} }

// Handicapped reports whether a side gave up pieces.
func (t Terms) Handicapped() bool { return t.Handicap != [2]int{} }

// ClockOf returns a side's time.
func (t Terms) ClockOf(side rules.Side) Clock {
	if side == rules.Red {
		return cmp.Or(t.RedClock, t.Clock)
	}
	return t.Clock
}

// Swapped returns the terms for the same two players in each other's colours.
func (t Terms) Swapped() Terms {
	t.Handicap = [2]int{t.Handicap[rules.Red], t.Handicap[rules.Blue]}
	if t.RedClock != (Clock{}) {
		t.Clock, t.RedClock = t.RedClock, t.Clock
	}
	return t
}

// A handicap is a whole number of steps, each of a piece on either wing.
const (
	HandicapStep = 2
	MaxHandicap  = len(givenUp)
)

// givenUp are Blue's squares in the order in which they are emptied. The home
// row goes last, since without it there is no defence to get past.
var givenUp = [...]string{"a2", "h2", "c2", "f2", "d2", "e2", "b2", "g2", "a1", "h1"}

// HandicapStart returns the usual position without the pieces that each side gives up.
func HandicapStart(handicap [2]int) rules.Position {
	// Flipping these bits of a square gives the one opposite, on the same column.
	const acrossTheBoard = 56
	var pieces [2]rules.SquareSet
	for side, count := range handicap {
		pieces[side] = rules.Start().Pieces(rules.Side(side))
		for _, name := range givenUp[:min(max(count, 0), MaxHandicap)] {
			square, _ := rules.SquareAt(int(name[0]-'a'), int(name[1]-'1'))
			pieces[side] &^= 1 << (int(square) ^ side*acrossTheBoard)
		}
	}
	// Part of a legal position is legal, so there is no error.
	start, _ := rules.NewPosition(pieces[rules.Blue], pieces[rules.Red], rules.Blue)
	return start
}

// handicapOf returns the handicap that gives a start, or none.
func handicapOf(start rules.Position) (handicap [2]int) {
	for side := range handicap {
		handicap[side] = rules.Start().Pieces(rules.Side(side)).Count() - start.Pieces(rules.Side(side)).Count()
	}
	if !ValidHandicap(handicap) || HandicapStart(handicap) != start {
		return [2]int{}
	}
	return handicap
}

// ValidHandicap reports whether at most one side gives up pieces, in whole steps.
func ValidHandicap(handicap [2]int) bool {
	count := max(handicap[0], handicap[1])
	return min(handicap[0], handicap[1]) == 0 && count <= MaxHandicap && count%HandicapStep == 0
}

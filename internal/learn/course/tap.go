package course

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Question is what a [Tap] exercise asks about the board.
type Question string

// Finding is the verdict on one square.
type Finding struct {
	// Outcome is Right, Wrong, or Aside for a square of a kind that was not asked about.
	Outcome coach.Outcome
	Note    coach.Note
	// Arrows show the moves that the note speaks of.
	Arrows []rules.Move
}

// look is a tap on a square.
type look struct {
	pos            rules.Position
	marked, square rules.Square
}

// Look judges a tap.
func (e Exercise) Look(square rules.Square) Finding {
	return questions[e.Ask].judge(look{e.Position(), only(e.Marks()), square})
}

// Sought returns the squares that answer the question.
func (e Exercise) Sought() (sought rules.SquareSet) {
	for square := range rules.Square(64) {
		if e.Task == Tap && e.Look(square).Outcome == coach.Right {
			sought = sought.With(square)
		}
	}
	return sought
}

// finding gives a fact about the square, which answers the question or does not.
func finding(right bool, said message.Message, arrows ...rules.Move) Finding {
	found := Finding{coach.Wrong, coach.Say(0, said), arrows}
	if right {
		found.Outcome = coach.Right
	}
	return found
}

// pointing marks squares that the finding speaks of.
func (f Finding) pointing(squares rules.SquareSet) Finding {
	f.Note = coach.Say(squares, f.Note.Messages...)
	return f
}

func elsewhere(said message.Message) Finding {
	return Finding{Outcome: coach.Aside, Note: coach.Say(0, said)}
}

// ofPieces asks a question of one side's pieces only.
func ofPieces(side rules.Side, ask func(look) Finding) func(look) Finding {
	return func(l look) Finding {
		if !l.pos.Pieces(side).Has(l.square) {
			return elsewhere(message.New("lesson.aside.tap-a-piece", message.Values{"side": side}))
		}
		return ask(l)
	}
}

// beforeHome asks a question of the row in front of one side's home row, given each square's guards.
func beforeHome(side rules.Side, wanted int) func(look) Finding {
	return func(l look) Finding {
		row := fact.Row(side.Other(), 1)
		if !row.Has(l.square) {
			return elsewhere(message.New("lesson.aside.tap-the-row", message.Values{"row": only(row).Rank() + 1})).pointing(row)
		}
		guards := fact.Attackers(l.pos, side, l.square)
		if guards == 0 {
			return finding(wanted == 0, message.New("lesson.look.unguarded", message.Values{"square": l.square}))
		}
		said := message.New("lesson.look.guards", message.Values{"square": l.square, "count": guards.Count(), "guards": guards})
		return finding(guards.Count() == wanted, said, towards(guards, l.square)...)
	}
}

func towards(pieces rules.SquareSet, square rules.Square) (arrows []rules.Move) {
	for piece := range pieces.All() {
		arrows = append(arrows, rules.Move{From: piece, To: square})
	}
	return arrows
}

package coach

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Note is something that the coach says.
type Note struct {
	Code Code `json:"code"`
	// Messages are whole sentences, in the order in which they are said.
	Messages []message.Message `json:"messages"`
	// Squares are those to point at.
	Squares []string `json:"squares"`
	// Claims are the forced wins that the words assert, for anyone to check.
	Claims []Claim `json:"-"`
}

// Claim says that Side wins by force from Position within Moves of its own.
type Claim struct {
	Position rules.Position
	Side     rules.Side
	Moves    int
}

// Claiming returns the note with one more claim.
func (n Note) Claiming(pos rules.Position, side rules.Side, moves int) Note {
	n.Claims = append(slices.Clip(n.Claims), Claim{pos, side, moves})
	return n
}

// Say returns a note with no code.
func Say(squares rules.SquareSet, sentences ...message.Message) Note {
	return Tell(NoCode, squares, sentences...)
}

// Tell returns a note of one or more sentences about the fact with this code.
func Tell(code Code, squares rules.SquareSet, sentences ...message.Message) Note {
	return Note{Code: code, Messages: append([]message.Message{}, sentences...), Squares: names(squares)}
}

func names(squares rules.SquareSet) []string {
	all := make([]string, 0, squares.Count())
	for s := range squares.All() {
		all = append(all, s.String())
	}
	return all
}

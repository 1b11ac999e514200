package coach

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Note is something that the coach says. The code names the fact behind the
// words and never changes; the squares are those to point at.
type Note struct {
	Code string `json:"code"`
	// Messages are whole sentences, in the order in which they are said.
	Messages []message.Message `json:"messages"`
	Squares  []string          `json:"squares"`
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

// Tell returns a note of one or more sentences.
func Tell(code string, squares rules.SquareSet, sentences ...message.Message) Note {
	return Note{Code: code, Messages: append([]message.Message{}, sentences...), Squares: names(squares)}
}

func names(squares rules.SquareSet) []string {
	all := make([]string, 0, squares.Count())
	for s := range squares.All() {
		all = append(all, s.String())
	}
	return all
}

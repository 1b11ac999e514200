package bridge

import (
	"errors"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Refusal is an error that the page can put in words and point at on the board.
// A request may return any error; this type is for adding the squares.
type Refusal struct {
	Cause   message.Message `json:"cause"`
	Squares []Square        `json:"squares,omitempty"`
}

func (r *Refusal) Error() string { return r.Cause.Error() }

// RefuseMove returns the reason that a move was refused, pointing at its squares.
func RefuseMove(m Move, reason error) error {
	return &Refusal{message.Of(reason), []Square{m.From, m.To}}
}

// RefuseSquares returns a reason that points at some squares.
func RefuseSquares(squares rules.SquareSet, reason error) error {
	refusal := &Refusal{Cause: message.Of(reason)}
	for square := range squares.All() {
		refusal.Squares = append(refusal.Squares, Square(square))
	}
	return refusal
}

func refusalOf(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	return &Refusal{Cause: message.Of(err)}
}

func badRequest(detail string) error {
	return message.New("error.bad-request", message.Values{"detail": detail})
}

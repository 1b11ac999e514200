package bridge

import (
	"errors"

	"github.com/breakthrough/breakthrough/rules"
)

// Error is a refusal that the page can put in words and point at on the board.
// A request may return any error; this type is for choosing the code or squares.
type Error struct {
	Code    string   `json:"code"`
	Message string   `json:"message"`
	Squares []Square `json:"squares,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// RefuseMove returns the reason that a move was refused, pointing at its squares.
func RefuseMove(m Move, reason error) error {
	refusal := *describe(reason, "failed")
	refusal.Squares = []Square{m.From, m.To}
	return &refusal
}

// describe finds the code of an error, or else gives it the fallback.
func describe(err error, fallback string) *Error {
	if described, ok := errors.AsType[*Error](err); ok {
		return described
	}
	code := fallback
	if reason, ok := errors.AsType[rules.MoveError](err); ok {
		code = string(reason)
	} else if reason, ok := errors.AsType[rules.PositionError](err); ok {
		code = string(reason)
	} else if coded, ok := errors.AsType[codedError](err); ok {
		code = coded.Code()
	}
	return &Error{Code: code, Message: err.Error()}
}

// codedError lets a package name its errors' codes without importing this one.
type codedError interface {
	error
	Code() string
}

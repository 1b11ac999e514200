// Package message is how logic speaks without words: an ID from the catalogue,
// and the values that its sentence needs. Only an edge turns one into text: the
// page in the player's language, and package words for the command line.
package message

import (
	"errors"
	"fmt"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Values holds strings, numbers, lists of strings and other messages, by name.
type Values map[string]any

// Message is one whole sentence. It is also an error, so a refusal is returned as it is.
type Message struct {
	ID     string `json:"id"`
	Values Values `json:"values,omitempty"`
}

// New returns a message. Write its ID and its values' names in place, where
// the catalogue's test can find them. Sides, squares and sets of squares may be
// given as they are.
func New(id string, values Values) Message {
	for name, value := range values {
		values[name] = plain(value)
	}
	return Message{id, values}
}

func plain(value any) any {
	switch value := value.(type) {
	case rules.Side:
		return [...]string{rules.Blue: "blue", rules.Red: "red"}[value]
	case rules.Square:
		return value.String()
	case rules.SquareSet:
		names := make([]string, 0, value.Count())
		for square := range value.All() {
			names = append(names, square.String())
		}
		return names
	}
	return value
}

// Error is for logs and tests. It holds no words.
func (m Message) Error() string {
	if len(m.Values) == 0 {
		return m.ID
	}
	return fmt.Sprint(m.ID, " ", m.Values)
}

// Is makes [errors.Is] compare IDs, whatever the values.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.ID == m.ID
}

// Of returns the message for an error.
func Of(err error) Message {
	if m, ok := errors.AsType[Message](err); ok {
		return m
	}
	if cause, ok := notation.CauseOf(err); ok {
		return FromCause(cause)
	}
	return New("error.unexpected", Values{"detail": err.Error()})
}

// FromCause returns the message for one of the public packages' causes.
func FromCause(cause notation.Cause) Message {
	m := Message{ID: cause.ID}
	if len(cause.Values) > 0 {
		m.Values = make(Values, len(cause.Values))
	}
	for name, value := range cause.Values {
		if inner, nested := value.(notation.Cause); nested {
			value = FromCause(inner)
		}
		m.Values[name] = value
	}
	return m
}

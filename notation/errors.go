package notation

import (
	"errors"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// GameError says where and why one game of a file could not be read.
type GameError struct {
	// Game and Line count from 1.
	Game, Line int
	// Move is the number of the move at fault, or 0 if the fault is not in a move.
	// Side is then who played it, and Text how it was written.
	Move int
	Side rules.Side
	Text string
	// Err is the reason. For an illegal move it wraps or is a [rules.MoveError],
	// and for an impossible position a [rules.PositionError].
	Err error
}

func (e *GameError) Error() string { return e.reason().Error() }

// Unwrap returns the reason.
func (e *GameError) Unwrap() error { return e.Err }

func (e *GameError) reason() *reason {
	if e.Move > 0 {
		return atMove.with("game", e.Game, "line", e.Line, "move", e.Move, "side", e.Side, "text", e.Text, "why", e.Err)
	}
	return atLine.with("game", e.Game, "line", e.Line, "why", e.Err)
}

func faultAt(line int, err error) *GameError { return &GameError{Line: line, Err: err} }

// Notice tells of a choice that the reader made, which the user should check.
type Notice struct {
	// Game and Line count from 1. Line is 0 if the notice is about the whole game.
	Game, Line int
	why        *reason
}

// String returns the notice in English, with its game and line.
func (n Notice) String() string { return n.reason().Error() }

// Cause returns what String says as data. Its value "why" is the cause without the place.
func (n Notice) Cause() Cause { return n.reason().cause() }

func (n Notice) reason() *reason {
	if n.Line > 0 {
		return atLine.with("game", n.Game, "line", n.Line, "why", n.why)
	}
	return inGame.with("game", n.Game, "why", n.why)
}

// Cause is an error or a notice as data, for wording it in another language.
type Cause struct {
	// ID names the sentence, such as "record.ambiguous-move". For a
	// [rules.MoveError] or [rules.PositionError] it is "rules." and the code.
	ID string
	// Values are strings, ints and causes. A side is "blue" or "red".
	Values map[string]any
}

// CauseOf returns the cause of any error that this package makes, wrapped or not.
func CauseOf(err error) (Cause, bool) {
	if fault, ok := errors.AsType[*GameError](err); ok {
		return fault.reason().cause(), true
	}
	if why, ok := errors.AsType[*reason](err); ok {
		return why.cause(), true
	}
	if code, ok := errors.AsType[rules.MoveError](err); ok {
		return Cause{ID: "rules." + string(code)}, true
	}
	if code, ok := errors.AsType[rules.PositionError](err); ok {
		return Cause{ID: "rules." + string(code)}, true
	}
	return Cause{}, false
}

// reason is a cause with its English, in which {name} stands for a value.
type reason struct {
	id, english string
	values      []any // Names and values stand in turn.
	wraps       error
}

// with fills the sentence in. A value is a string, an int, a side or an error.
func (r *reason) with(namesAndValues ...any) *reason {
	filled := *r
	filled.values = namesAndValues
	return &filled
}

// about fills in a sentence whose one value is a piece of the user's text.
func (r *reason) about(text string) *reason { return r.with("text", excerpt(text)) }

func (r *reason) Unwrap() error { return r.wraps }

func (r *reason) Error() string {
	parts := strings.Split(r.english, "{")
	for i, part := range parts[1:] {
		parts[i+1] = "{" + part
		name, rest, _ := strings.Cut(part, "}")
		for v := 0; v < len(r.values); v += 2 {
			if r.values[v] == name {
				parts[i+1] = inEnglish(r.values[v+1]) + rest
			}
		}
	}
	return strings.Join(parts, "")
}

func inEnglish(value any) string {
	switch value := value.(type) {
	case int:
		return strconv.Itoa(value)
	case rules.Side:
		return value.String()
	case error:
		return value.Error()
	}
	text, _ := value.(string)
	return text
}

func (r *reason) cause() Cause {
	cause := Cause{ID: r.id}
	if len(r.values) > 0 {
		cause.Values = make(map[string]any, len(r.values)/2)
	}
	for v := 0; v < len(r.values); v += 2 {
		cause.Values[r.values[v].(string)] = asData(r.values[v+1])
	}
	return cause
}

func asData(value any) any {
	switch value := value.(type) {
	case rules.Side:
		return [...]string{"blue", "red"}[value&1]
	case error:
		if cause, ok := CauseOf(value); ok {
			return cause
		}
		return value.Error()
	}
	return value
}

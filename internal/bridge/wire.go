package bridge

import (
	"encoding/json"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Square is a square as the page spells it: "a2".
type Square rules.Square

// MarshalText implements [encoding.TextMarshaler].
func (s Square) MarshalText() ([]byte, error) { return []byte(rules.Square(s).String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Square) UnmarshalText(text []byte) error {
	if len(text) == 2 {
		if square, ok := rules.SquareAt(int(text[0])-'a', int(text[1])-'1'); ok {
			*s = Square(square)
			return nil
		}
	}
	return rules.OffBoard
}

// Side is a side as the page spells it: "blue" or "red".
type Side = record.Side

// Move is a move as the page spells it: {"from": "a2", "to": "b3"}.
type Move struct {
	From Square `json:"from"`
	To   Square `json:"to"`
}

// UnmarshalJSON also takes a [MoveView], which TypeScript lets stand for a move.
func (m *Move) UnmarshalJSON(text []byte) error {
	type squaresOnly Move
	return json.Unmarshal(text, (*squaresOnly)(m))
}

// MoveOf returns the page's form of a move.
func MoveOf(m rules.Move) Move { return Move{Square(m.From), Square(m.To)} }

// Rules returns the move as the rules take it.
func (m Move) Rules() rules.Move {
	return rules.Move{From: rules.Square(m.From), To: rules.Square(m.To)}
}

// FEN is a position that travels as its FEN.
type FEN struct{ rules.Position }

// MarshalText implements [encoding.TextMarshaler].
func (f FEN) MarshalText() ([]byte, error) { return []byte(notation.FEN(f.Position)), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *FEN) UnmarshalText(text []byte) (err error) {
	f.Position, err = notation.ParseFEN(string(text))
	return err
}

package bridge

import (
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// PositionView is all that a board needs to draw a position and offer its moves.
type PositionView struct {
	FEN    FEN             `json:"fen"`
	Turn   Side            `json:"turn"`
	Pieces map[Square]Side `json:"pieces"`
	// Destinations lists every piece that may be picked up, also a blocked one:
	// trying to move it is how a learner finds out why it is stuck.
	Destinations map[Square][]Square `json:"destinations"`
	Outcome      record.Ending       `json:"outcome,omitzero"`
}

// ViewPosition describes a position for a board.
func ViewPosition(pos rules.Position) PositionView {
	view := PositionView{
		FEN:          FEN{pos},
		Turn:         Side(pos.Turn()),
		Pieces:       make(map[Square]Side, 32),
		Destinations: make(map[Square][]Square, 16),
		Outcome:      record.EndingAt(pos),
	}
	for _, side := range []rules.Side{rules.Blue, rules.Red} {
		for square := range pos.Pieces(side).All() {
			view.Pieces[Square(square)] = Side(side)
		}
	}
	if pos.Over() {
		return view
	}
	for square := range pos.Pieces(pos.Turn()).All() {
		view.Destinations[Square(square)] = []Square{}
	}
	for _, m := range pos.Moves() {
		view.Destinations[Square(m.From)] = append(view.Destinations[Square(m.From)], Square(m.To))
	}
	return view
}

// MoveView is a legal move with what a move list says about it.
type MoveView struct {
	From    Square `json:"from"`
	To      Square `json:"to"`
	Side    Side   `json:"side"`
	Capture bool   `json:"capture"`
	Text    string `json:"text"`
}

// ViewMove describes a legal move, given the position before it.
func ViewMove(pos rules.Position, m rules.Move) MoveView {
	return MoveView{
		From:    Square(m.From),
		To:      Square(m.To),
		Side:    Side(pos.Turn()),
		Capture: pos.IsCapture(m),
		Text:    notation.MoveText(pos, m),
	}
}

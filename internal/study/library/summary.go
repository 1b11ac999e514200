package library

import (
	"cmp"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// Summary is what a list shows of a game.
type Summary struct {
	ID   string      `json:"id"`
	Kind record.Kind `json:"kind"`
	// Name is a study's, and Event an imported game's.
	Name  string `json:"name,omitempty"`
	Event string `json:"event,omitempty"`
	// Seats has Blue's seat and then Red's.
	Seats  [2]record.Seat `json:"seats"`
	Date   string         `json:"date"`
	Ending record.Ending  `json:"ending,omitzero"`
	// Moves counts a move of each side as one.
	Moves int `json:"moves"`
	// Practised is the side that makes a study's last move. A line ends with its owner's answer, so the study is likely to be for that side.
	Practised *record.Side `json:"practised,omitempty"`
	// Resumable is set for an unfinished round that was played here.
	Resumable bool `json:"resumable,omitempty"`
	Reviewed  bool `json:"reviewed,omitempty"`
	// At is how many moves lead to the position for which the game was found.
	At int `json:"at,omitempty"`
	// Pieces are those of that position, or else at the end.
	Pieces map[string]record.Side `json:"pieces"`
}

// Summarize describes a game as the list would.
func Summarize(game record.Game) Summary {
	var g gist
	g.read(writeGist(Stored{Facts: game.Facts}, game, game.Notation()))
	return g.summary(0)
}

func (g *gist) summary(at int) Summary {
	s := Summary{
		ID:       g.field(idField),
		Kind:     g.kind(),
		Seats:    g.seats(),
		Date:     g.field(dateField),
		Ending:   g.ending(),
		Moves:    (g.plies() + 1) / 2,
		Reviewed: g.isReviewed(),
		At:       min(at, g.plies()),
	}
	switch s.Kind {
	case record.Study:
		s.Name = g.field(blueField)
		s.Practised = new(record.Side(g.positionAfter(g.plies()).Turn().Other()))
	case record.Imported:
		s.Event = g.field(eventField)
	default:
		s.Resumable = s.Ending.By == ""
	}
	s.Pieces = piecesOf(g.positionAfter(cmp.Or(s.At, g.plies())))
	return s
}

func piecesOf(pos rules.Position) map[string]record.Side {
	pieces := map[string]record.Side{}
	for _, side := range []rules.Side{rules.Blue, rules.Red} {
		for square := range pos.Pieces(side).All() {
			pieces[square.String()] = record.Side(side)
		}
	}
	return pieces
}

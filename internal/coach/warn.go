package coach

import (
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/rules"
)

// Warnings returns what the side to move should not overlook, the most urgent
// first: enemy pieces that are about to break through, then its own pieces that
// can be taken for nothing, then the enemy's. Each note points at one piece.
func Warnings(pos rules.Position) []Note {
	notes := []Note{}
	if pos.Over() {
		return notes
	}
	side, enemy := pos.Turn(), pos.Turn().Other()
	var marked rules.SquareSet
	warn := func(code string, s rules.Square, format string, args ...any) {
		if !marked.Has(s) {
			notes, marked = append(notes, Say(code, fact.Only(s), format, args...)), marked.With(s)
		}
	}
	for s := range (pos.Pieces(enemy) & fact.Row(enemy, 1)).All() {
		warn("breaking-through", s, "%v's %v is one step from winning.", enemy, s)
	}
	gaps := fact.Gaps(pos, side)
	for _, m := range fact.Pass(pos).Moves() {
		if gaps.Has(m.To) {
			warn("breaking-through", m.From, "%v's %v is about to break through: nothing guards %v.", enemy, m.From, m.To)
		}
	}
	for _, owner := range []rules.Side{side, enemy} {
		for s := range fact.Hanging(pos, owner).All() {
			code, exchange := "hanging", fact.ExchangeOn(pos, owner, s)
			if owner == enemy {
				code = "free-capture"
			}
			if exchange.Defenders == 0 {
				warn(code, s, "%v's %v can be taken for nothing.", owner, s)
			} else {
				warn(code, s, "%v's %v has two attackers and only one defender.", owner, s)
			}
		}
	}
	return notes
}

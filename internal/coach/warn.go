package coach

import (
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/rules"
)

// Warnings returns what the side to move should not overlook, the most urgent
// first: enemy pieces that are about to break through, then its own pieces that
// can be taken for nothing, then the enemy's.
func Warnings(pos rules.Position) []Note {
	notes := []Note{}
	if pos.Over() {
		return notes
	}
	side, enemy := pos.Turn(), pos.Turn().Other()
	var marked rules.SquareSet
	warn := func(s rules.Square, format string, args ...any) {
		if !marked.Has(s) {
			notes, marked = append(notes, Say("breaking-through", fact.Only(s), format, args...)), marked.With(s)
		}
	}
	for s := range (pos.Pieces(enemy) & fact.Row(enemy, 1)).All() {
		warn(s, "%v's %v is one step from winning.", enemy, s)
	}
	gaps := fact.Gaps(pos, side)
	for _, m := range fact.Pass(pos).Moves() {
		if gaps.Has(m.To) {
			warn(m.From, "%v's %v is about to break through: nothing guards %v.", enemy, m.From, m.To)
		}
	}
	notes = appendHanging(notes, "hanging", pos, side, marked)
	return appendHanging(notes, "free-capture", pos, enemy, marked)
}

func appendHanging(notes []Note, code string, pos rules.Position, owner rules.Side, marked rules.SquareSet) []Note {
	hanging := fact.Hanging(pos, owner) &^ marked
	defended := hanging & fact.Attacks(owner, pos.Pieces(owner))
	if loose := hanging &^ defended; loose != 0 {
		notes = append(notes, Say(code, loose, "%v's %s can be taken for nothing.", owner, List(loose)))
	}
	for s := range defended.All() {
		notes = append(notes, Say(code, fact.Only(s), "%v's %v has two attackers and only one defender.", owner, s))
	}
	return notes
}

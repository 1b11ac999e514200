// Package fact reads plain facts off a position, with no search: who attacks
// what, which pieces hang, and which home-row guards cover which squares.
package fact

import (
	"iter"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// HomeSteps is how many steps a piece on its home row is from the far row.
	HomeSteps = 7
	// PastHalfway is the most steps that a piece in the other side's half has left.
	PastHalfway = 3
	// UpToHalfway is the steps that a piece has left on the last row of its own half.
	UpToHalfway = 4
)

// StepsLeft returns how far a piece of side on the square is from the far row.
func StepsLeft(side rules.Side, s rules.Square) int {
	if side == rules.Blue {
		return HomeSteps - s.Rank()
	}
	return s.Rank()
}

// Row returns the squares from which side is so many steps from the far row.
func Row(side rules.Side, stepsLeft int) rules.SquareSet {
	if side == rules.Blue {
		stepsLeft = HomeSteps - stepsLeft
	}
	return rules.SquareSet(board.Row1) << (8 * stepsLeft)
}

// Only returns the set that holds one square.
func Only(s rules.Square) rules.SquareSet { return rules.SquareSet(0).With(s) }

// Attacks returns the squares on which these pieces of side could capture.
func Attacks(side rules.Side, pieces rules.SquareSet) rules.SquareSet {
	if side == rules.Blue {
		return rules.SquareSet(board.AttacksUp(uint64(pieces)))
	}
	return rules.SquareSet(board.AttacksDown(uint64(pieces)))
}

// Attackers returns the pieces of side that attack, or defend, the square.
func Attackers(pos rules.Position, side rules.Side, s rules.Square) rules.SquareSet {
	return Attacks(side.Other(), Only(s)) & pos.Pieces(side)
}

// Exchange counts the pieces that bear on one piece.
type Exchange struct {
	Attackers, Defenders rules.SquareSet
}

// ExchangeOn returns the exchange over a piece of owner on the square.
func ExchangeOn(pos rules.Position, owner rules.Side, s rules.Square) Exchange {
	return Exchange{Attackers(pos, owner.Other(), s), Attackers(pos, owner, s)}
}

// Lost reports whether the attackers, moving first, end a piece ahead.
func (e Exchange) Lost() bool { return e.Attackers.Count() > e.Defenders.Count() }

// Hanging returns the pieces of side that have more attackers than defenders.
func Hanging(pos rules.Position, side rules.Side) rules.SquareSet {
	var hanging rules.SquareSet
	for s := range pos.Pieces(side).All() {
		if ExchangeOn(pos, side, s).Lost() {
			hanging = hanging.With(s)
		}
	}
	return hanging
}

// Gaps returns the squares in front of side's home row that no guard attacks.
// An enemy piece that gets to one cannot be stopped.
func Gaps(pos rules.Position, side rules.Side) rules.SquareSet {
	return Row(side.Other(), 1) &^ Attacks(side, pos.Pieces(side))
}

// Cone returns the squares that a piece of side could walk to on an empty board.
func Cone(side rules.Side, from rules.Square) rules.SquareSet {
	var cone rules.SquareSet
	for s := range rules.SquareSet(board.Anywhere).All() {
		rows := StepsLeft(side, from) - StepsLeft(side, s)
		if rows > 0 && max(from.File()-s.File(), s.File()-from.File()) <= rows {
			cone = cone.With(s)
		}
	}
	return cone
}

// Leader returns the most advanced of these pieces of side, if there are any.
func Leader(side rules.Side, pieces rules.SquareSet) (leader rules.Square, ok bool) {
	for s := range pieces.All() {
		if !ok || StepsLeft(side, s) < StepsLeft(side, leader) {
			leader = s
			ok = true
		}
	}
	return leader, ok
}

// Pass returns the position with the other side to move. No player may pass,
// but asking what would follow is how a threat is found.
func Pass(pos rules.Position) rules.Position {
	passed, _ := rules.NewPosition(pos.Pieces(rules.Blue), pos.Pieces(rules.Red), pos.Turn().Other())
	return passed
}

// After returns the position after moves that are known to be legal.
func After(pos rules.Position, moves ...rules.Move) rules.Position {
	for _, m := range moves {
		pos, _ = pos.Play(m)
	}
	return pos
}

// Along yields each of some legal moves with the position before it.
func Along(pos rules.Position, moves []rules.Move) iter.Seq2[rules.Position, rules.Move] {
	return func(yield func(rules.Position, rules.Move) bool) {
		for _, m := range moves {
			if !yield(pos, m) {
				return
			}
			pos = After(pos, m)
		}
	}
}

// Origin returns where the piece that makes the last of the moves stood before
// the first. The sides move in turn.
func Origin(moves []rules.Move) rules.Square {
	origin := moves[len(moves)-1].From
	for i := len(moves) - 3; i >= 0; i -= 2 {
		if moves[i].To == origin {
			origin = moves[i].From
		}
	}
	return origin
}

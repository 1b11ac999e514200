package coach

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	objectionNodes = 80_000
	// dislikedLoss is in points of a person's chances. It is far less than earns a mark in
	// a review: an opening's moves differ little, and a habit costs its price in every game.
	dislikedLoss = 3
)

// Objection is a move that the engine dislikes, beside the one that it prefers.
type Objection struct {
	Move, Better rules.Move
	// Chances and BetterChances are a person's, in percent.
	Chances, BetterChances int
}

// Object reports whether the engine dislikes a legal move.
func (c *Coach) Object(pos rules.Position, m rules.Move) (Objection, bool) {
	c.Clear()
	better := c.Judge(pos, objectionNodes).Line[0]
	if better == m {
		return Objection{}, false
	}
	// Both moves are searched alike, or the difference might only be one of depth.
	after := func(m rules.Move) int {
		return int(math.Round(100 * ForPeople(1-c.Judge(fact.After(pos, m), objectionNodes).Chances)))
	}
	found := Objection{m, better, after(m), after(better)}
	return found, found.BetterChances-found.Chances >= dislikedLoss
}

// Says puts it in words, given the position before the move.
func (o Objection) Says(pos rules.Position) message.Message {
	return message.New("explorer.objection", message.Values{
		"move": notation.MoveText(pos, o.Move), "chances": o.Chances,
		"better": notation.MoveText(pos, o.Better), "betterChances": o.BetterChances,
	})
}

// Package book holds the engine's opening book: early positions, each with its
// best moves from one long search.
package book

import (
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/rules"
)

// Choice is a move, and how the position stands after it for the side that makes it.
type Choice struct {
	Move  rules.Move
	Score engine.Score
}

// Entry is one searched position.
type Entry struct {
	// Line leads from the start to the position.
	Line []rules.Move
	// Best has the best move first. Of two moves that mirror each other, it holds one.
	Best []Choice
}

// Book maps a position to its best moves. A position and its mirror image share an entry.
type Book map[rules.Position][]Choice

// Best returns the position's best moves, the best first, or none if the book lacks it.
func (b Book) Best(position rules.Position) []Choice {
	best := slices.Clone(b[position])
	for _, choice := range b[position.Mirror()] {
		best = append(best, Choice{choice.Move.Mirror(), choice.Score})
	}
	return bestFirst(best)
}

// Known returns Best, and after them the other moves that lead to a position of the book.
func (b Book) Known(position rules.Position) []Choice {
	known := b.Best(position)
	if len(known) == 0 {
		return nil
	}
	// The position's own search found the other moves no better than this.
	ceiling := known[len(known)-1].Score
	for _, move := range position.Moves() {
		if slices.ContainsFunc(known, func(c Choice) bool { return c.Move == move }) {
			continue
		}
		next, _ := position.Play(move)
		if replies := b.Best(next); len(replies) > 0 {
			known = append(known, Choice{move, min(-replies[0].Score, ceiling)})
		}
	}
	return bestFirst(known)
}

// whim is the most that chance adds to a move's score, so no move that is further behind the best is played.
const whim = 8

// Pick returns one of the position's best moves, the better more often.
func (b Book) Pick(position rules.Position, seed uint64) (picked rules.Move, found bool) {
	random := rand.New(rand.NewPCG(seed, 0))
	top := 0.0
	for _, choice := range b.Best(position) {
		if appeal := float64(choice.Score) + whim*random.Float64(); !found || appeal > top {
			picked = choice.Move
			top = appeal
			found = true
		}
	}
	return picked, found
}

func bestFirst(choices []Choice) []Choice {
	slices.SortStableFunc(choices, func(a, b Choice) int { return int(b.Score - a.Score) })
	return choices
}

package human

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

const (
	// longestExchange is a move, and the two captures that each side can make on its square.
	longestExchange = 5
	// decided is the value of a race that is won, and is beyond any that the network gives.
	decided = 4000
)

// impressions are the network's first opinions of some moves. The model does
// not use the engine's search, so that tuning the search leaves its inputs as they were.
type impressions struct {
	// ratings say how promising each move looks, and values how the mover stands after it.
	ratings, values []int32
}

func (m *Model) glance(b board.Board, moves []board.Move) impressions {
	var ratings [board.MaxMoves]int32
	m.evaluator.Start(b)
	m.evaluator.Rate(0, b, moves, &ratings)
	values := make([]int32, len(moves))
	for i, move := range moves {
		values[i] = m.valueAfter(0, b, move)
	}
	return impressions{ratings: ratings[:len(moves)], values: values}
}

// valueAfter returns what a move at ply is worth to its maker, once both sides
// have captured on its square for as long as that pays.
func (m *Model) valueAfter(ply int, b board.Board, move board.Move) int32 {
	next := b.Play(move)
	if next.Lost() {
		return decided
	}
	plies, _ := next.Race()
	switch {
	case plies > 0:
		return -decided
	case plies < 0:
		return decided
	}
	m.evaluator.Advance(ply+1, next, nnue.ActionOf(b, move))
	enemyValue := m.evaluator.Value(ply + 1)
	var list [board.MaxMoves]board.Move
	for _, capture := range next.Moves(&list, 1<<turned(move.To())) {
		enemyValue = max(enemyValue, m.valueAfter(ply+1, next, capture))
	}
	return -enemyValue
}

// turned returns a square as the other side sees it.
func turned(square uint) uint { return square ^ 56 }

// mirrored returns the square with left and right swapped.
func mirrored(square uint) uint { return square ^ 7 }

// standing returns how far one of some figures is below the highest, and how many are above it.
func standing(figures []int32, index int) (shortfall int32, rank int) {
	for _, figure := range figures {
		if figure > figures[index] {
			rank++
		}
	}
	return slices.Max(figures) - figures[index], rank
}

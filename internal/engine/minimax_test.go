package engine

import (
	"math/rand/v2"

	"github.com/breakthrough/breakthrough/rules"
)

// minimax scores a position by trying every move on the real rules, and
// returns 0 if nothing is forced within depth plies.
func minimax(position rules.Position, ply, depth int) Score {
	if position.Over() {
		return Score(ply) - won
	}
	if depth == 0 {
		return 0
	}
	best := -infinite
	for _, m := range position.Moves() {
		next, _ := position.Play(m)
		if best = max(best, -minimax(next, ply+1, depth-1)); best == won-Score(ply+1) {
			break
		}
	}
	return best
}

// sparsePosition scatters up to most pieces a side, and is never over.
func sparsePosition(random *rand.Rand, most int) rules.Position {
	for {
		var blue, red rules.SquareSet
		for range 1 + random.IntN(most) {
			blue = blue.With(rules.Square(random.IntN(48)))
		}
		for range 1 + random.IntN(most) {
			red = red.With(rules.Square(16 + random.IntN(48)))
		}
		if position, err := rules.NewPosition(blue, red, rules.Side(random.IntN(2))); err == nil {
			return position
		}
	}
}

// randomRound returns the positions of a round of random moves, without the finished one.
func randomRound(random *rand.Rand) (positions []rules.Position) {
	for position := rules.Start(); !position.Over(); {
		positions = append(positions, position)
		moves := position.Moves()
		position, _ = position.Play(moves[random.IntN(len(moves))])
	}
	return positions
}

package engine

import (
	"math/rand/v2"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

func TestRaceRulesAgreeWithMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	var positions []rules.Position
	for range 3000 {
		positions = append(positions, sparsePosition(random, 5))
	}
	for range 10 {
		positions = append(positions, randomRound(random)...)
	}
	verdicts := map[int]int{}
	for _, position := range positions {
		plies, targets := board.From(position).Race()
		if plies == 0 && targets == board.Anywhere {
			continue
		}
		verdicts[plies]++
		if plies != 0 {
			if want := minimax(position, 0, max(plies, -plies)); raceScore(plies, 0) != want {
				t.Fatalf("%x: the rules say %d plies, minimax %d", board.From(position), plies, want)
			}
			continue
		}
		inside, outside := -infinite, -infinite
		for _, m := range position.Moves() {
			next, _ := position.Play(m)
			if score := -minimax(next, 1, 3); board.MoveFrom(m).ToBit()&targets != 0 {
				inside = max(inside, score)
			} else {
				outside = max(outside, score)
			}
		}
		if outside > -slowestWin || inside < outside {
			t.Fatalf("%x: moves outside %x score %d, those inside %d", board.From(position), targets, outside, inside)
		}
	}
	for _, plies := range []int{1, -2, 3, -4, 0} {
		if verdicts[plies] < 10 {
			t.Errorf("only %d positions test the verdict %d", verdicts[plies], plies)
		}
	}
}

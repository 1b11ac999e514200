package review

import (
	"math"

	"github.com/breakthrough/breakthrough/rules"
)

// Summary is how one side played.
type Summary struct {
	// Accuracy runs from 0 to 100. A side that made no move that could matter has none.
	Accuracy     *int `json:"accuracy"`
	Inaccuracies int  `json:"inaccuracies"`
	Mistakes     int  `json:"mistakes"`
	Blunders     int  `json:"blunders"`
}

// Summarize returns how a side played some of a review's moves.
func Summarize(moves []Move, side rules.Side) Summary {
	var summary Summary
	var scores []float64
	for _, m := range moves {
		if m.Side != SideOf(side) {
			continue
		}
		if m.couldMatter() {
			scores = append(scores, m.score())
		}
		switch {
		case m.Mistake == nil:
		case m.Mistake.Mark == Blunder:
			summary.Blunders++
		case m.Mistake.Mark == Error:
			summary.Mistakes++
		default:
			summary.Inaccuracies++
		}
	}
	if len(scores) > 0 {
		summary.Accuracy = new(accuracyOf(scores))
	}
	return summary
}

// couldMatter is false where the game was lost even with the best move, or is still won after the move played.
// Any move is nearly as good as the best one there, so it would only flatter.
func (m Move) couldMatter() bool { return m.couldBeSaved() && m.ownChances() < nearlyWon }

// score runs from 0 to 1. A side that is behind is measured by the share that it loses of what it had left:
// to fall from 20 to 10 is as bad as to fall from 50 to 25.
func (m Move) score() float64 {
	// The score halves with each halfLife points that are lost.
	const level, halfLife = 50.0, 16.0
	loss := float64(m.Loss) * level / min(float64(m.bestChances()), level)
	return math.Exp2(-loss / halfLife)
}

// accuracyOf averages the scores. The harmonic mean keeps one fatal move from drowning in thirty easy ones.
func accuracyOf(scores []float64) int {
	const lowestScore = 0.1
	var sum, inverses float64
	for _, score := range scores {
		sum += score
		inverses += 1 / max(score, lowestScore)
	}
	count := float64(len(scores))
	return percent((sum/count + count/inverses) / 2)
}

package review

import (
	"cmp"
	"math"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// conclude adds what follows from the figures and the game's ending. It needs no
// search, so it is done afresh for a stored review of any version.
func (r *Review) conclude(game notation.Game) {
	for _, m := range r.Moves {
		m.offerExercise()
	}
	r.Blue = Summarize(r.Moves, rules.Blue)
	r.Red = Summarize(r.Moves, rules.Red)
	r.TurningPoint = r.turningPoint(game.Result)
	r.Closing = closing(game, r.Before(len(r.Moves)+1))
}

// offerExercise lets a marked move be tried again, unless the game was lost anyway.
func (m Move) offerExercise() {
	if m.Mistake != nil {
		m.Mistake.Exercise = m.couldBeSaved()
	}
}

// ownChances returns the engine's opinion of the mover's chances after the move.
func (m Move) ownChances() int { return m.Side.Chances(cmp.Or(m.judged, &m.Standing).Chances) }

// bestChances returns what they would be after the best move.
func (m Move) bestChances() int { return m.ownChances() + m.Loss }

// couldBeSaved is false if the best move, too, leaves the mover nearly lost.
func (m Move) couldBeSaved() bool { return m.bestChances() > 100-nearlyWon }

// closing remarks on a resignation that the board did not call for.
func closing(game notation.Game, blue int) *coach.Note {
	if !game.Resigned || game.Result == notation.Unfinished {
		return nil
	}
	loser := rules.Red
	if game.Result == notation.RedWon {
		loser = rules.Blue
	}
	var said message.Message
	switch chances := SideOf(loser).Chances(blue); {
	case chances >= 50:
		said = message.New("coach.closing.resigned-ahead", message.Values{"side": loser, "chances": chances})
	case chances >= blunderLoss: // with so much left, one blunder of the winner's would have turned the game
		said = message.New("coach.closing.resigned-early", message.Values{"side": loser, "chances": chances})
	default:
		return nil
	}
	return new(coach.Tell(coach.Resigned, 0, said))
}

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

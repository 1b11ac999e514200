package review

import (
	"cmp"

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
	case chances >= blunderLoss: // what any blunder of the winner's leaves
		said = message.New("coach.closing.resigned-early", message.Values{"side": loser, "chances": chances})
	default:
		return nil
	}
	return new(coach.Tell(coach.Resigned, 0, said))
}

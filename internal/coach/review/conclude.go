package review

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// conclude adds what follows from the figures and the game's ending. It needs no
// search, so it is done afresh for a stored review of any version.
func (r *Review) conclude(game notation.Game) {
	last := r.Chances
	for _, m := range r.Moves {
		m.offerExercise()
		last = m.Chances
	}
	r.Closing = closing(game, last)
}

// offerExercise does so unless the better move, too, leaves the mover nearly lost.
func (m Move) offerExercise() {
	if m.Mistake != nil {
		m.Mistake.Exercise = m.Side.Chances(m.Chances)+m.Loss > 100-nearlyWon
	}
}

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

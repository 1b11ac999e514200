package review

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// inquiry asks why one move is worse than another. Each of its causes is a fact
// that it checks to be true after the move played and false after the better one.
type inquiry struct {
	coach          *coach.Coach
	before         rules.Position
	side, enemy    rules.Side
	played, better option
	// horizon is the longest win that is looked for, by the side that would have it.
	horizon [2]int
}

func newInquiry(c *coach.Coach, pos rules.Position, played, better option) *inquiry {
	return &inquiry{
		coach: c, before: pos, side: pos.Turn(), enemy: pos.Turn().Other(),
		played: played, better: better, horizon: [2]int{farHorizon, farHorizon},
	}
}

// finding is a cause, with the moves after the one played that show it.
type finding struct {
	note coach.Note
	line []rules.Move
}

// explain returns the weightiest cause.
func (q *inquiry) explain() finding {
	if found, ok := q.decidesTheRound(); ok {
		return found
	}
	if found, ok := q.onTheBoard(); ok {
		return found
	}
	if found, ok := q.leavesHome(); ok {
		return found
	}
	if found, ok := q.missesAttack(); ok {
		return found
	}
	return q.found(chancesFell(q.side, q.better.chances(), q.played.chances()))
}

func chancesFell(side rules.Side, before, after int) coach.Note {
	return coach.Tell(coach.NoCause, 0, message.New("coach.cause.chances-fell", message.Values{"side": side, "before": before, "after": after}))
}

// onTheBoard returns the weightiest cause that can be seen without a proof.
func (q *inquiry) onTheBoard() (finding, bool) {
	for _, cause := range []func() (finding, bool){
		q.losesMaterial,
		q.missesCapture,
		q.movesGuard,
		q.sparesPiece,
		q.letsPieceIn,
		q.tradesBadly,
		q.allowsTrade,
		q.leavesTheDefence,
		q.runsAlone,
		q.missesAdvance,
		q.invitesAttack,
	} {
		if found, ok := cause(); ok {
			return found, true
		}
	}
	return finding{}, false
}

// punishment returns the enemy's best line among the replies that fit, if it
// takes at least half of what the move gave away. A true fact that the enemy
// cannot use is no cause.
func (q *inquiry) punishment(fits func(rules.Move) bool) ([]rules.Move, bool) {
	replies := slices.DeleteFunc(q.played.after.Moves(), func(m rules.Move) bool { return !fits(m) })
	if len(replies) == 0 {
		return nil, false
	}
	best := q.played.opinion
	if !fits(best.Line[0]) {
		best = q.coach.Choose(q.played.after, replies, glanceNodes)
	}
	return shown(best), 2*(100-percent(best.Chances)) <= q.played.chances()+q.better.chances()
}

// found pairs a note with the engine's line.
func (q *inquiry) found(note coach.Note) finding { return finding{note, shown(q.played.opinion)} }

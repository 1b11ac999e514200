package review

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// These causes show no harm within a few moves, so they come after all that do.

// leavesHome: the move takes a guard off the home row with nothing to capture, and the better move
// keeps them all. A corner piece is no such guard: it covers only one square.
func (q *inquiry) leavesHome() (finding, bool) {
	posts := func(m rules.Move) rules.SquareSet {
		return fact.Attacks(q.side, fact.Only(m.From)&fact.Row(q.side, fact.HomeSteps))
	}
	left := posts(q.played.Move)
	return q.found(coach.Tell(coach.LeftHome, left, message.New("coach.cause.left-home", message.Values{"squares": left}))),
		left.Count() == 2 && !q.before.IsCapture(q.played.Move) && posts(q.better.Move).Count() < 2
}

// missesAttack: the better move safely threatens to win a piece that has come out, and the move played threatens none.
func (q *inquiry) missesAttack() (finding, bool) {
	threatened := fact.Hanging(q.better.after, q.enemy) & fact.Attacks(q.side, fact.Only(q.better.To))
	target, ok := fact.Leader(q.enemy, threatened)
	if !ok || q.before.IsCapture(q.better.Move) || fact.Hanging(q.better.after, q.side) != 0 || fact.Hanging(q.played.after, q.enemy) != 0 {
		return finding{}, false
	}
	return q.found(coach.Tell(coach.MissedAttack, fact.Only(target),
		message.New("coach.cause.missed-attack", message.Values{"side": q.enemy, "piece": target}))), true
}

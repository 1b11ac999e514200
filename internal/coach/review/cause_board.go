package review

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// ownHalf is the most steps that a piece in the other side's half has left.
	ownHalf = 3
	// punishNodes checks that a reply named as the punishment really is one.
	punishNodes = Nodes / 4
)

// punishment returns the enemy's best line among the replies that fit, if it
// takes at least half of what the move gave away. A true fact that the enemy
// cannot use is no cause.
func (q inquiry) punishment(fits func(rules.Move) bool) ([]rules.Move, bool) {
	replies := slices.DeleteFunc(q.played.after.Moves(), func(m rules.Move) bool { return !fits(m) })
	if len(replies) == 0 {
		return nil, false
	}
	best := q.played.opinion
	if !fits(best.Line[0]) {
		best = q.coach.Choose(q.played.after, replies, punishNodes)
	}
	return shown(best), 2*(100-percent(best.Chances)) <= q.played.chances()+q.better.chances()
}

// gain returns the pieces that a move takes, less one if it leaves a piece hanging.
func (q inquiry) gain(o option) int {
	gain := 0
	if q.before.IsCapture(o.Move) {
		gain++
	}
	if fact.Hanging(o.after, q.side) != 0 && !o.after.Over() {
		gain--
	}
	return gain
}

func (q inquiry) losesMaterial() (finding, bool) {
	if q.gain(q.played) >= 0 || q.gain(q.better) < 0 {
		return finding{}, false
	}
	hanging := fact.Hanging(q.played.after, q.side) &^ fact.Hanging(q.better.after, q.side)
	line, ok := q.punishment(func(m rules.Move) bool { return hanging.Has(m.To) })
	if !ok {
		return finding{}, false
	}
	lost, capture := line[0].To, notation.MoveText(q.played.after, line[0])
	exchange := fact.ExchangeOn(q.played.after, q.side, lost)
	if exchange.Defenders == 0 {
		return finding{coach.Say("lost-piece", exchange.Attackers.With(lost),
			"This leaves %v with no defender: %v takes it for nothing with %s.", lost, q.enemy, capture), line}, true
	}
	return finding{coach.Say("lost-exchange", exchange.Attackers.With(lost),
		"This loses the exchange on %v: %v attacks it twice, from %s, and only %s defends it.",
		lost, q.enemy, coach.List(exchange.Attackers), coach.List(exchange.Defenders)), line}, true
}

// missesCapture: the better move wins a piece outright, and the move played does not.
func (q inquiry) missesCapture() (finding, bool) {
	target := q.better.To
	if q.gain(q.better) <= max(q.gain(q.played), 0) || q.played.To == target {
		return finding{}, false
	}
	return q.found(coach.Say("missed-capture", fact.Only(target), "This misses a capture: %v's %v could be taken for nothing.", q.enemy, target)), true
}

// sparesIntruder: the better move removes an enemy piece from the mover's half.
func (q inquiry) sparesIntruder() (finding, bool) {
	intruder := q.better.To
	steps := fact.StepsLeft(q.enemy, intruder)
	if !q.before.IsCapture(q.better.Move) || q.played.To == intruder || steps > ownHalf {
		return finding{}, false
	}
	return q.found(coach.Say("spared-intruder", fact.Only(intruder),
		"This leaves %v's %v on the board, only %s from winning.", q.enemy, intruder, coach.Count(steps, "step"))), true
}

// movesGuard: the move opens a gap before the home row, and an enemy piece is near.
func (q inquiry) movesGuard() (finding, bool) {
	const near = 3
	for gap := range q.openedGaps().All() {
		var able rules.SquareSet
		for s := range q.played.after.Pieces(q.enemy).All() {
			if fact.CanReach(q.enemy, s, gap) && fact.StepsLeft(q.enemy, s)-1 <= near {
				able = able.With(s)
			}
		}
		if runner, ok := fact.Leader(q.enemy, able); ok {
			return q.found(coach.Say("moved-guard", fact.Only(gap).With(runner),
				"This moves a home-row guard and leaves %v unguarded, %s from %v's %v.",
				gap, coach.Count(fact.StepsLeft(q.enemy, runner)-1, "step"), q.enemy, runner)), true
		}
	}
	return finding{}, false
}

// letsPieceIn: an enemy piece can step into the mover's half without being lost,
// on a square where it could not after the better move.
func (q inquiry) letsPieceIn() (finding, bool) {
	settles := func(pos rules.Position, m rules.Move) bool {
		next, err := pos.Play(m)
		return err == nil && !pos.IsCapture(m) && !fact.ExchangeOn(next, q.enemy, m.To).Lost()
	}
	line, ok := q.punishment(func(m rules.Move) bool {
		return fact.StepsLeft(q.enemy, m.To) <= ownHalf && settles(q.played.after, m) &&
			!slices.ContainsFunc(q.better.after.Moves(), func(other rules.Move) bool { return other.To == m.To && settles(q.better.after, other) })
	})
	if !ok {
		return finding{}, false
	}
	step := line[0]
	return finding{coach.Say("let-piece-in", fact.Only(step.From).With(step.To),
		"This gives up %v: %v's %v can now step there without being lost, %s from winning.",
		step.To, q.enemy, step.From, coach.Count(fact.StepsLeft(q.enemy, step.To), "step")), line}, true
}

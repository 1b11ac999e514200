package review

import (
	"fmt"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// gain returns the pieces that a move takes, less one if it leaves a piece hanging.
func (q *inquiry) gain(o option) int {
	gain := 0
	if q.before.IsCapture(o.Move) {
		gain++
	}
	if fact.Hanging(o.after, q.side) != 0 && !o.after.Over() {
		gain--
	}
	return gain
}

func (q *inquiry) losesMaterial() (finding, bool) {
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
func (q *inquiry) missesCapture() (finding, bool) {
	target := q.better.To
	if q.gain(q.better) <= max(q.gain(q.played), 0) || q.played.To == target {
		return finding{}, false
	}
	return q.found(coach.Say("missed-capture", fact.Only(target), "This misses a capture: %v's %v could be taken for nothing.", q.enemy, target)), true
}

// sparesPiece: the better move takes an enemy piece that now does harm.
func (q *inquiry) sparesPiece() (finding, bool) {
	spared := q.better.To
	if !q.before.IsCapture(q.better.Move) || q.played.To == spared {
		return finding{}, false
	}
	if line, ok := q.punishment(func(m rules.Move) bool { return m.From == spared }); ok {
		reply := line[0]
		if q.played.after.IsCapture(reply) {
			return finding{coach.Say("spared-piece", fact.Only(spared).With(reply.To),
				"This fails to take %v's %v, which now captures first, with %s.", q.enemy, spared, notation.MoveText(q.played.after, reply)), line}, true
		}
		return finding{coach.Say("spared-piece", fact.Only(spared).With(reply.To),
			"This fails to take %v's %v, which now steps past to %v, %s.", q.enemy, spared, reply.To, fromWinning(q.enemy, reply.To)), line}, true
	}
	return q.found(coach.Say("spared-piece", fact.Only(spared),
		"This leaves %v's %v on the board, only %s.", q.enemy, spared, fromWinning(q.enemy, spared))), fact.StepsLeft(q.enemy, spared) <= fact.PastHalfway
}

// tradesBadly: the recapture brings an enemy piece past halfway, or the trade
// costs the mover the piece that had come furthest.
func (q *inquiry) tradesBadly() (finding, bool) {
	square := q.played.To
	if !q.before.IsCapture(q.played.Move) || q.better.To == square {
		return finding{}, false
	}
	line, ok := q.punishment(func(m rules.Move) bool { return m.To == square })
	if !ok {
		return finding{}, false
	}
	recapture := notation.MoveText(q.played.after, line[0])
	if fact.StepsLeft(q.enemy, square) <= fact.PastHalfway {
		return finding{coach.Say("bad-trade", fact.Only(line[0].From).With(square),
			"This trade helps %v: capturing back with %s brings another piece forward, %s.", q.enemy, recapture, fromWinning(q.enemy, square)), line}, true
	}
	leader, _ := fact.Leader(q.side, q.before.Pieces(q.side))
	return finding{coach.Say("bad-trade", fact.Only(square),
			"This trades away %v's front piece: %v captures back with %s.", q.side, q.enemy, recapture), line},
		fact.StepsLeft(q.side, q.played.From) == fact.StepsLeft(q.side, leader) && fact.StepsLeft(q.side, leader) <= fact.PastHalfway
}

// allowsTrade: the enemy gains by an even trade that the better move does not offer.
func (q *inquiry) allowsTrade() (finding, bool) {
	offered := func(pos rules.Position) rules.SquareSet {
		return pos.Pieces(q.side) & fact.Attacks(q.enemy, pos.Pieces(q.enemy))
	}
	targets := offered(q.played.after) &^ offered(q.better.after) &^ fact.Hanging(q.played.after, q.side) &^ q.before.Pieces(q.enemy)
	line, ok := q.punishment(func(m rules.Move) bool { return targets.Has(m.To) })
	if !ok {
		return finding{}, false
	}
	capture, does := line[0], "leaves"
	if capture.To == q.played.To {
		does = "puts"
	}
	verdict := fmt.Sprintf("That trade helps %v.", q.enemy)
	if given, gained := fact.StepsLeft(q.side, capture.To), fact.StepsLeft(q.enemy, capture.From); given < gained {
		verdict = fmt.Sprintf("%v gives a piece that is %s for one that is %d away.", q.side, fromWinning(q.side, capture.To), gained)
	}
	return finding{coach.Say("allowed-trade", fact.Only(capture.From).With(capture.To),
		"This %s a piece on %v, where %v can trade it off with %s. %s",
		does, capture.To, q.enemy, notation.MoveText(q.played.after, capture), verdict), line}, true
}

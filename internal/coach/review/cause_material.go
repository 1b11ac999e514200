package review

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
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
	lost := line[0].To
	capture := notation.MoveText(q.played.after, line[0])
	exchange := fact.ExchangeOn(q.played.after, q.side, lost)
	if exchange.Defenders == 0 {
		return finding{coach.Tell(coach.LostPiece, exchange.Attackers.With(lost),
			message.New("coach.cause.lost-piece", message.Values{"square": lost, "side": q.enemy, "move": capture})), line}, true
	}
	return finding{coach.Tell(coach.LostExchange, exchange.Attackers.With(lost),
		message.New("coach.cause.lost-exchange", message.Values{"square": lost, "side": q.enemy, "attackers": exchange.Attackers, "defenders": exchange.Defenders})), line}, true
}

// missesCapture finds that the better move wins a piece outright, and the move played does not.
func (q *inquiry) missesCapture() (finding, bool) {
	target := q.better.To
	if q.gain(q.better) <= max(q.gain(q.played), 0) || q.played.To == target {
		return finding{}, false
	}
	return q.found(coach.Tell(coach.MissedCapture, fact.Only(target),
		message.New("coach.cause.missed-capture", message.Values{"side": q.enemy, "piece": target}))), true
}

// sparesPiece finds that the better move takes an enemy piece that now does harm.
func (q *inquiry) sparesPiece() (finding, bool) {
	spared := q.better.To
	if !q.before.IsCapture(q.better.Move) || q.played.To == spared {
		return finding{}, false
	}
	if line, ok := q.punishment(func(m rules.Move) bool { return m.From == spared }); ok {
		reply := line[0]
		if q.played.after.IsCapture(reply) {
			return finding{coach.Tell(coach.SparedPiece, fact.Only(spared).With(reply.To),
				message.New("coach.cause.spared-capturer", message.Values{"side": q.enemy, "piece": spared, "move": notation.MoveText(q.played.after, reply)})), line}, true
		}
		return finding{coach.Tell(coach.SparedPiece, fact.Only(spared).With(reply.To),
			message.New("coach.cause.spared-runner", message.Values{"side": q.enemy, "piece": spared, "square": reply.To, "steps": fact.StepsLeft(q.enemy, reply.To)})), line}, true
	}
	steps := fact.StepsLeft(q.enemy, spared)
	if steps > fact.PastHalfway {
		return finding{}, false
	}
	said := message.New("coach.cause.spared-piece", message.Values{"side": q.enemy, "piece": spared, "steps": steps})
	return q.found(coach.Tell(coach.SparedPiece, fact.Only(spared), said)), true
}

// tradesBadly finds that the recapture brings an enemy piece up to halfway or past it, or the trade
// costs the mover the piece that had come furthest. A capture that wins a piece is no trade.
func (q *inquiry) tradesBadly() (finding, bool) {
	square := q.played.To
	if !q.before.IsCapture(q.played.Move) || q.better.To == square || fact.ExchangeOn(q.before, q.enemy, square).Lost() {
		return finding{}, false
	}
	line, ok := q.punishment(func(m rules.Move) bool { return m.To == square })
	if !ok {
		return finding{}, false
	}
	recapture := notation.MoveText(q.played.after, line[0])
	if steps := fact.StepsLeft(q.enemy, square); steps <= fact.UpToHalfway {
		return finding{coach.Tell(coach.BadTrade, fact.Only(line[0].From).With(square),
			message.New("coach.cause.trade-brings-piece", message.Values{"side": q.enemy, "move": recapture, "steps": steps})), line}, true
	}
	leader, _ := fact.Leader(q.side, q.before.Pieces(q.side))
	leaderSteps := fact.StepsLeft(q.side, leader)
	if fact.StepsLeft(q.side, q.played.From) != leaderSteps || leaderSteps > fact.PastHalfway {
		return finding{}, false
	}
	said := message.New("coach.cause.traded-leader", message.Values{"side": q.side, "move": recapture})
	return finding{coach.Tell(coach.BadTrade, fact.Only(square), said), line}, true
}

// allowsTrade finds that the enemy gains by an even trade that the better move does not offer.
func (q *inquiry) allowsTrade() (finding, bool) {
	offered := func(pos rules.Position) rules.SquareSet {
		return pos.Pieces(q.side) & fact.Attacks(q.enemy, pos.Pieces(q.enemy))
	}
	targets := offered(q.played.after) &^ offered(q.better.after) &^ fact.Hanging(q.played.after, q.side) &^ q.before.Pieces(q.enemy)
	line, ok := q.punishment(func(m rules.Move) bool { return targets.Has(m.To) })
	if !ok {
		return finding{}, false
	}
	capture := line[0]
	written := notation.MoveText(q.played.after, line[0])
	offer := message.New("coach.cause.left-to-trade", message.Values{"square": capture.To, "side": q.enemy, "move": written})
	if capture.To == q.played.To {
		offer = message.New("coach.cause.put-to-trade", message.Values{"square": capture.To, "side": q.enemy, "move": written})
	}
	verdict := message.New("coach.cause.trade-helps", message.Values{"side": q.enemy})
	given := fact.StepsLeft(q.side, capture.To)
	gained := fact.StepsLeft(q.enemy, capture.From)
	if given < gained {
		verdict = message.New("coach.cause.uneven-trade", message.Values{"side": q.side, "steps": given, "away": gained})
	}
	return finding{coach.Tell(coach.AllowedTrade, fact.Only(capture.From).With(capture.To), offer, verdict), line}, true
}

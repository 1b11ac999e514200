package debrief

import (
	"cmp"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// cutShort reports whether the loser still had chances when the game ended off the board.
func (s story) cutShort() bool {
	const left = 30 // as for a review's note on a resignation
	return s.game.Over() && chances(s.review, loser(s.game, s.review), len(s.moves)) >= left
}

// turn tells why the loser lost, and whether that decided the game. Of the loser's mistakes it takes one
// that can be explained, even if the graph fell further at another.
func (s story) turn() (Point, bool) {
	side, end := loser(s.game, s.review), len(s.moves)
	who, left := s.who(side), chances(s.shown, side, end)
	switch by := s.game.Ending.By; {
	case s.cutShort() && by == record.Time:
		return point(message.New("coach.turn.time", message.Values{"who": who, "chances": left}), end), true
	case s.cutShort() && by == record.Resignation:
		return point(message.New("coach.turn.resigned", message.Values{"who": who, "chances": left}), end), true
	case s.cutShort():
		return point(message.New("coach.turn.ended", message.Values{"who": who, "chances": left}), end), true
	}
	if explained := s.explained(side); len(explained) > 0 {
		m := explained[0]
		return pointAt(s.recount(m), m, m.Fault().Cause.Squares...), s.decides(m)
	}
	if ply := s.review.TurningPoint; ply > 0 && s.review.Moves[ply-1].Mistake != nil && s.review.Moves[ply-1].Side.Rules() == side {
		m := s.review.Moves[ply-1]
		return pointAt(s.recount(m), m), s.decides(m)
	}
	switch {
	case !s.game.Over():
		return point(message.New("coach.turn.open", message.Values{"who": who, "chances": left}), end), false
	case s.game.Ending.By == record.Time:
		return point(message.New("coach.turn.time-behind", message.Values{"who": who}), end), true
	case chances(s.review, side, 0) < someChance:
		return point(message.New("coach.turn.hard-start", message.Values{"who": who, "chances": chances(s.shown, side, 0)}), 0), true
	}
	return point(message.New("coach.turn.gradual", message.Values{"who": who}), end), true
}

// recount puts a marked move's cause in one short sentence that stands by itself.
func (s story) recount(m review.Move) message.Message {
	wrong := cmp.Or(m.Mistake, m.Slip)
	side, cause := m.Side.Rules(), wrong.Cause.Messages[0]
	who, number, played := s.who(side), m.Number, m.Text
	square, piece, reply := cause.Values["square"], cause.Values["piece"], cause.Values["move"]
	switch cause.ID {
	case "coach.cause.allowed-win-at-once":
		if last := review.Replay(s.positions[m.Ply-1], wrong.Line); len(last) > 1 && fact.StepsLeft(side.Other(), last[1].To) == 0 {
			return message.New("coach.turn.let-through", message.Values{"who": who, "number": number, "played": played, "piece": last[1].From})
		}
		return message.New("coach.turn.allowed-win", message.Values{"who": who, "number": number, "played": played, "moves": 1, "move": reply})
	case "coach.cause.allowed-win":
		return message.New("coach.turn.allowed-win", message.Values{"who": who, "number": number, "played": played, "moves": cause.Values["moves"], "move": reply})
	case "coach.cause.let-through":
		return message.New("coach.turn.let-through", message.Values{"who": who, "number": number, "played": played, "piece": piece})
	case "coach.cause.lost-race":
		return message.New("coach.turn.lost-race", message.Values{"who": who, "number": number, "played": played})
	case "coach.cause.missed-win-at-once":
		return message.New("coach.turn.missed-win", message.Values{"who": who, "number": number, "played": played, "moves": 1})
	case "coach.cause.missed-win":
		return message.New("coach.turn.missed-win", message.Values{"who": who, "number": number, "played": played, "moves": cause.Values["moves"]})
	case "coach.cause.opened-gap", "coach.cause.moved-guard", "coach.cause.exposed-guard":
		return message.New("coach.turn.moved-guard", message.Values{"who": who, "number": number, "played": played, "square": square})
	case "coach.cause.lost-piece":
		return message.New("coach.turn.lost-piece", message.Values{"who": who, "number": number, "played": played, "square": square})
	case "coach.cause.lost-exchange":
		return message.New("coach.turn.lost-exchange", message.Values{"who": who, "number": number, "played": played, "square": square})
	case "coach.cause.missed-capture":
		return message.New("coach.turn.missed-capture", message.Values{"who": who, "number": number, "played": played, "piece": piece})
	case "coach.cause.spared-capturer", "coach.cause.spared-runner", "coach.cause.spared-piece":
		return message.New("coach.turn.spared-piece", message.Values{"who": who, "number": number, "played": played, "piece": piece})
	case "coach.cause.gave-up-square", "coach.cause.left-square":
		return message.New("coach.turn.let-piece-in", message.Values{"who": who, "number": number, "played": played, "piece": piece, "square": square})
	case "coach.cause.trade-brings-piece":
		return message.New("coach.turn.trade-brings-piece", message.Values{"who": who, "number": number, "played": played})
	case "coach.cause.traded-leader":
		return message.New("coach.turn.traded-leader", message.Values{"who": who, "number": number, "played": played})
	case "coach.cause.left-to-trade", "coach.cause.put-to-trade":
		return message.New("coach.turn.allowed-trade", message.Values{"who": who, "number": number, "played": played, "square": square})
	case "coach.cause.left-defence":
		return message.New("coach.turn.left-defence", message.Values{"who": who, "number": number, "played": played, "piece": piece})
	case "coach.cause.left-home":
		return message.New("coach.turn.left-home", message.Values{"who": who, "number": number, "played": played})
	case "coach.cause.missed-attack":
		return message.New("coach.turn.missed-attack", message.Values{"who": who, "number": number, "played": played, "piece": piece})
	case "coach.cause.ran-alone":
		return message.New("coach.turn.ran-alone", message.Values{"who": who, "number": number, "played": played})
	case "coach.cause.missed-advance", "coach.cause.missed-safe-advance":
		return message.New("coach.turn.missed-advance", message.Values{"who": who, "number": number, "played": played, "square": square})
	}
	return message.New("coach.turn.chances-fell", message.Values{
		"who": who, "number": number, "played": played, "before": chances(s.shown, side, m.Ply-1), "after": chances(s.shown, side, m.Ply),
	})
}

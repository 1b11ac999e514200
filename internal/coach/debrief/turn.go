package debrief

import (
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// cutShort reports whether the loser was still in the game when it ended off the board.
func (s story) cutShort() bool { return s.game.Over() && s.graph[len(s.moves)] >= review.Recovered }

// blame recounts a move, and points at the squares of its cause.
func (s story) blame(ply int) Point {
	m := s.move(ply)
	var squares []string
	if fault := m.Fault(); fault != nil {
		squares = fault.Cause.Squares
	}
	return pointAt(s.recount(m), m, squares...)
}

// turn tells why the loser lost. The only move that it ever names is the review's turning point.
func (s story) turn() Point {
	if ply := s.review.TurningPoint; ply > 0 {
		return s.blame(ply)
	}
	end := len(s.moves)
	who, left := s.who(s.loser), s.graph[end]
	switch by := s.game.Ending.By; {
	case !s.game.Over():
		return point(message.New("coach.turn.open", message.Values{"who": who, "chances": left}), end)
	case s.cutShort() && by == record.Time:
		return point(message.New("coach.turn.time", message.Values{"who": who, "chances": left}), end)
	case s.cutShort() && by == record.Resignation:
		return point(message.New("coach.turn.resigned", message.Values{"who": who, "chances": left}), end)
	case s.cutShort():
		return point(message.New("coach.turn.ended", message.Values{"who": who, "chances": left}), end)
	case by == record.Time:
		return point(message.New("coach.turn.time-behind", message.Values{"who": who}), end)
	case s.chances(s.loser, 0) < someChance:
		return point(message.New("coach.turn.hard-start", message.Values{"who": who, "chances": s.graph[0]}), 0)
	}
	return point(message.New("coach.turn.gradual", message.Values{"who": who}), end)
}

// recount says in one short sentence, which stands by itself, what was wrong with a move.
func (s story) recount(m review.Move) message.Message {
	wrong := m.Fault()
	if wrong == nil {
		return s.recountFall(m)
	}
	side, cause := m.Side.Rules(), wrong.Cause.Messages[0]
	who := s.who(side)
	number, played := m.Number, m.Text
	square := cause.Values["square"]
	piece := cause.Values["piece"]
	reply := cause.Values["move"]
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
	case "coach.cause.ran-alone", "coach.cause.invited-attack":
		return message.New("coach.turn.ran-alone", message.Values{"who": who, "number": number, "played": played})
	case "coach.cause.missed-advance", "coach.cause.missed-safe-advance":
		return message.New("coach.turn.missed-advance", message.Values{"who": who, "number": number, "played": played, "square": square})
	}
	return s.recountFall(m)
}

// recountFall is for a move of which only the graph has something to say.
func (s story) recountFall(m review.Move) message.Message {
	side := m.Side.Rules()
	graph := s.graph
	if side != s.loser {
		graph = s.review.Graph(side)
	}
	return message.New("coach.turn.chances-fell", message.Values{
		"who": s.who(side), "number": m.Number, "played": m.Text, "before": graph[m.Ply-1], "after": graph[m.Ply],
	})
}

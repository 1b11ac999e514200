package debrief

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// deed is a move that lost next to nothing.
type deed struct {
	story
	verdict       review.Move
	move          rules.Move
	before, after rules.Position
	side          rules.Side
}

func (d deed) merit() merit {
	enemy := d.side.Other()
	if d.after.Over() || d.winsIn(d.after, enemy) > 0 {
		return merit{}
	}
	who, number, played, to := d.who(d.side), d.verdict.Number, d.verdict.Text, d.move.To
	worth := func(worth int, said message.Message) merit { return merit{pointAt(said, d.verdict), worth} }
	takes, steps := d.before.IsCapture(d.move), fact.StepsLeft(enemy, to)
	threat := d.winsIn(fact.Pass(d.before), enemy)
	saved, inDanger := fact.Leader(d.side, fact.Hanging(d.before, d.side))
	safe := fact.Hanging(d.after, d.side) == 0
	target, attacks := fact.Leader(enemy, fact.Hanging(d.after, enemy)&^fact.Hanging(d.before, enemy))
	switch {
	case threat > 1 && d.onlyDefence():
		return worth(80, message.New("coach.good.only-defence", message.Values{"who": who, "number": number, "played": played}))
	case d.winsPiece():
		return worth(70, message.New("coach.good.won-piece", message.Values{"who": who, "number": number, "played": played}))
	case takes && steps <= 2:
		return worth(50, message.New("coach.good.stopped-runner", message.Values{"who": who, "number": number, "square": to, "steps": steps}))
	case threat > 0 && d.winsIn(d.after, d.side) == 0 && d.holds(): // getting there first stops nothing
		return worth(55, message.New("coach.good.stopped-threat", message.Values{"who": who, "number": number, "played": played, "moves": threat}))
	case inDanger && safe && !takes:
		return worth(45, message.New("coach.good.saved-piece", message.Values{"who": who, "number": number, "played": played, "square": saved}))
	case takes && safe && d.answersCapture() && d.moves[d.verdict.Ply-2].To == to:
		return worth(22, message.New("coach.good.took-back", message.Values{"who": who, "number": number, "square": to}))
	case takes || !safe || fact.Attackers(d.after, d.side, to) == 0:
		return merit{}
	case attacks:
		return worth(26, message.New("coach.good.attacked", message.Values{"who": who, "number": number, "played": played, "piece": target}))
	case fact.StepsLeft(d.side, to) <= fact.PastHalfway:
		return worth(30, message.New("coach.good.advanced", message.Values{"who": who, "number": number, "square": to, "steps": fact.StepsLeft(d.side, to)}))
	case fact.StepsLeft(d.side, d.move.From) == fact.HomeSteps:
		return merit{} // leaving the home row is nothing to encourage
	}
	return worth(10-fact.StepsLeft(d.side, to), message.New("coach.good.defended-step", message.Values{"who": who, "number": number, "square": to}))
}

func (d deed) onlyDefence() bool {
	enemy, moves := d.side.Other(), d.before.Moves()
	safe := func(m rules.Move) bool { return m != d.move && d.winsIn(fact.After(d.before, m), enemy) == 0 }
	return len(moves) > 1 && !slices.ContainsFunc(moves, safe) && d.holds()
}

// holds tells a defence from a move that only puts the loss off.
func (d deed) holds() bool {
	return d.coach.Settle(d.after, d.side.Other(), coach.Horizon).Verdict == proof.No
}

func (d deed) answersCapture() bool {
	ply := d.verdict.Ply
	return ply > 1 && d.positions[ply-2].IsCapture(d.moves[ply-2])
}

// winsPiece: the capture is no taking back, the exchange is the mover's, and a move later the piece is still in hand.
func (d deed) winsPiece() bool {
	lead := func(pos rules.Position) int { return pos.Pieces(d.side).Count() - pos.Pieces(d.side.Other()).Count() }
	later := d.positions[min(d.verdict.Ply+2, len(d.moves))]
	return d.before.IsCapture(d.move) && !d.answersCapture() && fact.ExchangeOn(d.before, d.side.Other(), d.move.To).Lost() &&
		fact.Hanging(d.after, d.side) == 0 && lead(later) > lead(d.before)
}

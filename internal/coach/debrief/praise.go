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

// soundLoss is the most points of chance that a move may lose and be praised.
const soundLoss = 5

// onlyDefenceWorth is that of the one single move for which an expert is praised.
const onlyDefenceWorth = 80

// merit is something done well. The one of the greatest worth is told.
type merit struct {
	Point
	worth int
}

// praise finds the best thing that a side did. The engine's opinion can rule a move out, but only a fact on the board can earn it praise.
func (s story) praise(side rules.Side) *Point {
	const whileItMattered, hopeless = 25, 3
	best := better(s.sawWinThrough(side), s.soundStart(side))
	isExpert := s.reader.Skill() == Expert
	if !isExpert {
		best = better(s.keptGuards(side), best)
	}
	for _, m := range s.review.Moves {
		if m.Side.Rules() != side || m.Mistake != nil || m.Slip != nil || m.Loss > soundLoss {
			continue
		}
		found := deed{story: s, reviewed: m, move: s.moves[m.Ply-1], before: s.positions[m.Ply-1], after: s.positions[m.Ply], side: side}.merit()
		if isExpert && found.worth < onlyDefenceWorth {
			continue
		}
		switch now := s.chances(side, m.Ply); {
		case found.worth > 0 && now >= someChance:
			found.worth += whileItMattered
		case now < hopeless:
			found.worth /= 2
		}
		best = better(best, found)
	}
	if best.worth == 0 {
		return nil
	}
	return &best.Point
}

// better takes the second of two equals: a later move is more the player's own than an opening one.
func better(a, b merit) merit {
	if b.worth >= a.worth {
		return b
	}
	return a
}

// winsIn returns the length of a side's forced win, or 0 if it has none that a learner could count.
// It has no budget, so the answer is the same whatever the coach did before.
func (s story) winsIn(pos rules.Position, side rules.Side) int {
	if win := s.coach.Settle(pos, side, coach.Countable); win.Verdict == proof.Yes {
		return win.Moves
	}
	return 0
}

// sawWinThrough finds the move from which every move of the winner's brought a forced win nearer.
func (s story) sawWinThrough(side rules.Side) merit {
	const perMove = 24
	var found merit
	end := len(s.moves)
	if end == 0 || !s.positions[end].Over() || s.positions[end].Turn() == side {
		return found
	}
	for ply, later := end, 0; ply > 0; ply -= 2 {
		moves := s.winsIn(s.positions[ply-1], side)
		// A poor defence may have given back a win that the move had let go.
		if moves <= later || ply < end && s.coach.Settle(s.positions[ply], side, moves-1).Verdict != proof.Yes {
			break
		}
		said := message.New("coach.good.saw-win", message.Values{"who": s.who(side), "number": s.review.Moves[ply-1].Number, "moves": moves})
		found = merit{pointAt(said, s.review.Moves[ply-1]), perMove * moves}
		later = moves
	}
	return found
}

// soundStart counts the side's first moves that earned no mark and kept the game level.
func (s story) soundStart(side rules.Side) merit {
	const fewest, worth = 4, 36
	count, last := 0, 0
	for _, m := range s.review.Moves {
		if m.Side.Rules() != side {
			continue
		}
		if m.Mistake != nil || m.Slip != nil || s.chances(side, m.Ply) < fairChance {
			break
		}
		count++
		last = m.Ply
	}
	if count < fewest {
		return merit{}
	}
	return merit{point(message.New("coach.good.sound-start", message.Values{"who": s.who(side), "count": count}), last), worth + count}
}

// keptGuards counts the side's first moves that left its home row as it was, but for the corners.
func (s story) keptGuards(side rules.Side) merit {
	const fewest, worth = 12, 36
	var played, count, last int
	for _, m := range s.review.Moves {
		if m.Side.Rules() != side {
			continue
		}
		from := s.moves[m.Ply-1].From
		if fact.StepsLeft(side, from) == fact.HomeSteps && fact.Attacks(side, fact.Only(from)).Count() == 2 {
			if m.Mistake != nil {
				return merit{} // the summary may go on to blame it
			}
			break
		}
		// The praise is shown beside the last move counted, which must not be a marked one.
		played++
		if m.Mistake == nil {
			count = played
			last = m.Ply
		}
	}
	if count < fewest || fact.Gaps(s.positions[last], side) != 0 {
		return merit{}
	}
	return merit{point(message.New("coach.good.kept-guards", message.Values{"who": s.who(side), "count": count}), last), worth + count}
}

// deed is a move that lost next to nothing.
type deed struct {
	story
	reviewed      review.Move
	move          rules.Move
	before, after rules.Position
	side          rules.Side
}

func (d deed) merit() merit {
	enemy := d.side.Other()
	if d.after.Over() || d.winsIn(d.after, enemy) > 0 {
		return merit{}
	}
	who := d.who(d.side)
	number, played := d.reviewed.Number, d.reviewed.Text
	to := d.move.To
	worth := func(worth int, said message.Message) merit { return merit{pointAt(said, d.reviewed), worth} }
	takes := d.before.IsCapture(d.move)
	steps := fact.StepsLeft(enemy, to)
	threat := d.winsIn(fact.Pass(d.before), enemy)
	saved, inDanger := fact.Leader(d.side, fact.Hanging(d.before, d.side))
	safe := fact.Hanging(d.after, d.side) == 0
	target, attacks := fact.Leader(enemy, fact.Hanging(d.after, enemy)&^fact.Hanging(d.before, enemy))
	switch {
	case threat > 1 && d.onlyDefence():
		return worth(onlyDefenceWorth, message.New("coach.good.only-defence", message.Values{"who": who, "number": number, "played": played}))
	case d.winsPiece():
		return worth(70, message.New("coach.good.won-piece", message.Values{"who": who, "number": number, "played": played}))
	case takes && steps <= 2:
		return worth(50, message.New("coach.good.stopped-runner", message.Values{"who": who, "number": number, "square": to, "steps": steps}))
	case threat > 0 && d.winsIn(d.after, d.side) == 0 && d.holds(): // a move that wins the race does not stop the threat
		return worth(55, message.New("coach.good.stopped-threat", message.Values{"who": who, "number": number, "played": played, "moves": threat}))
	case inDanger && safe && !takes:
		return worth(45, message.New("coach.good.saved-piece", message.Values{"who": who, "number": number, "played": played, "square": saved}))
	case takes && safe && d.answersCapture() && d.moves[d.reviewed.Ply-2].To == to:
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
	ply := d.reviewed.Ply
	return ply > 1 && d.positions[ply-2].IsCapture(d.moves[ply-2])
}

// winsPiece reports whether the move wins an exchange that it begins, and the side is still a piece up a move later.
func (d deed) winsPiece() bool {
	lead := func(pos rules.Position) int { return pos.Pieces(d.side).Count() - pos.Pieces(d.side.Other()).Count() }
	later := d.positions[min(d.reviewed.Ply+2, len(d.moves))]
	return d.before.IsCapture(d.move) && !d.answersCapture() && fact.ExchangeOn(d.before, d.side.Other(), d.move.To).Lost() &&
		fact.Hanging(d.after, d.side) == 0 && lead(later) > lead(d.before)
}

package debrief

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// soundLoss is the most points of chance that a move may lose and be praised.
const soundLoss = 5

// merit is something done well. The one of the greatest worth is told.
type merit struct {
	Point
	worth int
}

// praise finds the best thing that a side did. The engine's opinion may rule a move out, but a fact speaks for it.
func (s story) praise(side rules.Side) *Point {
	const whileItMattered, hopeless = 25, 3
	best := better(s.sawWinThrough(side), better(s.soundStart(side), s.keptGuards(side)))
	for _, m := range s.review.Moves {
		if m.Side.Rules() != side || m.Mistake != nil || m.Slip != nil || m.Loss > soundLoss {
			continue
		}
		found := deed{s, m, s.moves[m.Ply-1], s.positions[m.Ply-1], s.positions[m.Ply], side}.merit()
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
		found, later = merit{pointAt(said, s.review.Moves[ply-1]), perMove * moves}, moves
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
		count, last = count+1, m.Ply
	}
	if count < fewest {
		return merit{}
	}
	return merit{point(message.New("coach.good.sound-start", message.Values{"who": s.who(side), "count": count}), last), worth + count}
}

// keptGuards counts the side's first moves that left its home row as it was, but for the corners.
func (s story) keptGuards(side rules.Side) merit {
	const fewest, worth = 12, 36
	played, count, last := 0, 0, 0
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
		if played++; m.Mistake == nil {
			count, last = played, m.Ply
		}
	}
	if count < fewest || fact.Gaps(s.positions[last], side) != 0 {
		return merit{}
	}
	return merit{point(message.New("coach.good.kept-guards", message.Values{"who": s.who(side), "count": count}), last), worth + count}
}

package debrief

import (
	"cmp"
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	mostMoments = 3
	// A side with fairChance is level, and one with someChance is still in the game.
	fairChance = 40
	someChance = 25
)

// explained returns a side's mistakes and slips that have a concrete cause. The turning point comes
// first if it is one of them, and then those that lose and teach most.
func (s story) explained(side rules.Side) []review.Move {
	moves := slices.DeleteFunc(slices.Clone(s.review.Moves), func(m review.Move) bool {
		return m.Side.Rules() != side || m.Fault() == nil
	})
	weight := func(m review.Move) int {
		if m.Ply == s.review.TurningPoint {
			return math.MaxInt
		}
		return m.Loss/2 + m.Teaches()
	}
	slices.SortStableFunc(moves, func(a, b review.Move) int { return cmp.Compare(weight(b), weight(a)) })
	return moves
}

// moments chooses the moves to try again: the turning point, and then the most telling mistakes.
// A chance that was passed over twice running is asked about once.
func (s story) moments(side rules.Side) []int {
	candidates := s.explained(side)
	if ply := s.review.TurningPoint; ply > 0 && side == s.loser {
		candidates = slices.Insert(candidates, 0, s.review.Moves[ply-1])
	}
	plies := []int{}
	answers := map[string]bool{}
	for _, m := range candidates {
		if m.Mistake != nil && m.Mistake.Exercise && !answers[m.Mistake.Better] && len(plies) < mostMoments {
			plies = append(plies, m.Ply)
			answers[m.Mistake.Better] = true
		}
	}
	slices.Sort(plies)
	return plies
}

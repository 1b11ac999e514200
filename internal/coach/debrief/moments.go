package debrief

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	mostMoments = 3
	// A side with fairChance is level, and one with someChance is still in the game.
	fairChance = 40
	someChance = 25
)

// clarity says how easily a learner sees each cause on the board, in points of chance that it is worth.
var clarity = map[coach.Code]int{
	coach.LostPiece: 25, coach.LostExchange: 22, coach.MissedCapture: 22, coach.MovedGuard: 18, coach.LostRace: 18,
	coach.AllowedWin: 18, coach.MissedWin: 18, coach.SparedPiece: 12, coach.RanAlone: 12, coach.LetPieceIn: 8,
	coach.LeftDefence: 8, coach.BadTrade: 6, coach.LeftHome: 12, coach.MissedAttack: 4, coach.MissedAdvance: 4,
}

// explained returns a side's mistakes and slips that have a concrete cause, the most telling first.
func (s story) explained(side rules.Side) []review.Move {
	moves := slices.DeleteFunc(slices.Clone(s.review.Moves), func(m review.Move) bool {
		return m.Side.Rules() != side || m.Fault() == nil
	})
	slices.SortStableFunc(moves, func(a, b review.Move) int { return cmp.Compare(s.weight(b), s.weight(a)) })
	return moves
}

func (s story) weight(m review.Move) int {
	const stillOpen, final, tooLongToCount = 25, 20, 12
	wrong := m.Fault()
	weight := m.Loss/2 + clarity[wrong.Cause.Code]
	if len(wrong.Cause.Messages) == 1 && max(len(wrong.Line), len(wrong.BetterLine)) > 2*coach.Countable+1 {
		weight -= tooLongToCount
	}
	if wrong.Exercise {
		weight += stillOpen
	}
	if s.isFinal(m) {
		weight += final
	}
	return weight
}

// decides reports whether a move is final, is a steep fall in the graph, and is not dwarfed by another of the same slide.
func (s story) decides(m review.Move) bool {
	const steep = 15
	side := m.Side.Rules()
	fall := func(ply int) int { return chances(s.shown, side, ply-1) - chances(s.shown, side, ply) }
	for ply := len(s.review.Moves); ply > 0 && chances(s.review, side, ply) < fairChance; ply-- {
		if 2*fall(ply) > 3*fall(m.Ply) {
			return false
		}
	}
	return s.isFinal(m) && fall(m.Ply) >= steep
}

// isFinal reports whether the loser was in the game before this move, and never level again after it.
func (s story) isFinal(m review.Move) bool {
	side := m.Side.Rules()
	if m.Mistake == nil || !s.game.Over() || side != loser(s.game, s.review) || chances(s.review, side, m.Ply-1) < someChance {
		return false
	}
	return !slices.ContainsFunc(s.review.Moves[m.Ply-1:], func(later review.Move) bool { return m.Side.Chances(later.Chances) >= fairChance })
}

// moments chooses the moves to try again: the most telling, then where the graph turned, then the next
// most telling. A chance that was passed over twice running is asked about once.
func (s story) moments(side rules.Side) []int {
	candidates := s.explained(side)
	if ply := s.review.TurningPoint; ply > 0 {
		if turn := s.review.Moves[ply-1]; turn.Side.Rules() == side && turn.Mistake != nil && (turn.Mistake.Mark != review.Inaccuracy || len(candidates) == 0) {
			candidates = slices.Insert(candidates, min(1, len(candidates)), turn)
		}
	}
	plies := []int{}
	for _, m := range candidates {
		if m.Mistake == nil || !m.Mistake.Exercise {
			continue
		}
		asked := slices.ContainsFunc(plies, func(ply int) bool { return s.review.Moves[ply-1].Mistake.Better == m.Mistake.Better })
		if !asked && len(plies) < mostMoments {
			plies = append(plies, m.Ply)
		}
	}
	slices.Sort(plies)
	return plies
}

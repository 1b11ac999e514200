package review

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// Recovered is a person's chance, in percent, at which a side is back in the game. A move after
	// which the graph reaches it was made good, and so did not lose the game.
	Recovered = 35
	// SteepFall is a fall in the graph that stands out, in points.
	SteepFall = 15
)

// clarity says how easily a learner sees each cause on the board, in points of chance that it is worth.
var clarity = map[coach.Code]int{
	coach.LostPiece:     25,
	coach.LostExchange:  22,
	coach.MissedCapture: 22,
	coach.MovedGuard:    18,
	coach.LostRace:      18,
	coach.AllowedWin:    18,
	coach.MissedWin:     18,
	coach.SparedPiece:   12,
	coach.RanAlone:      12,
	coach.LeftHome:      12,
	coach.LetPieceIn:    8,
	coach.LeftDefence:   8,
	coach.BadTrade:      6,
	coach.AllowedTrade:  6,
	coach.MissedAttack:  4,
	coach.MissedAdvance: 4,
}

// Teaches says how much a learner gains from being shown the move, in points of chance that it is worth. That is
// nothing without a concrete cause. It is more if the cause is easy to see, and if the game could still be saved.
func (m Move) Teaches() int {
	const stillOpen, tooLongToCount = 25, 12
	fault := m.Fault()
	if fault == nil {
		return 0
	}
	points := clarity[fault.Cause.Code]
	if fault.Exercise {
		points += stillOpen
	}
	// A long win is hard to follow, unless a second sentence tells what it starts from.
	if len(fault.Cause.Messages) == 1 && max(len(fault.Line), len(fault.BetterLine)) > 2*coach.Countable+1 {
		points -= tooLongToCount
	}
	return points
}

// Loser returns the side that lost or, in a game with no result, the side that is behind at the end.
func (r Review) Loser(result notation.Result) rules.Side {
	if result == notation.BlueWon || result == notation.Unfinished && r.Before(len(r.Moves)+1) > 50 {
		return rules.Red
	}
	return rules.Blue
}

// turningPoint returns the ply of the move that lost the game, or 0 if no one move did. It is one of the
// loser's moves that were never made good: the one that loses and teaches most.
func (r Review) turningPoint(result notation.Result) int {
	loser := r.Loser(result)
	graph := r.Graph(loser)
	turning, most := 0, math.MinInt
	for ply := len(r.Moves); ply > 0 && graph[ply] < Recovered; ply-- {
		m, fall := r.Moves[ply-1], graph[ply-1]-graph[ply]
		explained := m.Mistake != nil || m.Slip != nil
		standsOut := fall >= SteepFall || explained && fall >= slipLoss
		if weight := max(m.Loss, fall) + m.Teaches(); m.Side.Rules() == loser && standsOut && weight >= most {
			turning = ply
			most = weight
		}
	}
	return turning
}

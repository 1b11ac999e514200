package engine

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// Score is how a position stands for the side to move: a forced result, or
// else the log-odds of winning in units of 1/128.
type Score int32

const (
	// maxPly bounds a search line. Longer rounds exist, but no search gets that far.
	maxPly = 120

	// A win that is n plies from the root scores won - n.
	won         Score = 30000
	slowestWin        = won - 2*maxPly
	infinite          = won + 1
	maxEstimate Score = 10000
)

// Forced reports whether the result is forced and, if so, in how many of the
// mover's own moves at most: positive for a win, negative for a loss.
func (s Score) Forced() (moves int, ok bool) {
	switch {
	case s >= slowestWin:
		return (s.plies() + 1) / 2, true
	case s <= -slowestWin:
		return -s.plies() / 2, true
	}
	return 0, false
}

// Chances returns the mover's chance of winning, from 0 to 1, as in self-play.
func (s Score) Chances() float64 {
	if s.decisive() {
		return float64(min(max(s, 0), 1))
	}
	return 1 / (1 + math.Exp(-float64(s)/nnue.HeadScale))
}

func (s Score) decisive() bool { return s >= slowestWin || s <= -slowestWin }

// plies is the distance from the root to a decisive score's last move.
func (s Score) plies() int { return int(won - max(s, -s)) }

// inReach reports whether a forced result lies within depth plies of ply, or
// the few more that the race rules see.
func (s Score) inReach(ply, depth int) bool {
	const raceSight = 2
	return s.decisive() && s.plies()-ply <= depth+raceSight
}

// withinReach reports whether a window asks only how fast a forced result in reach comes.
func withinReach(alpha, beta Score, ply, depth int) bool {
	return alpha >= slowestWin && alpha.inReach(ply, depth) || beta <= -slowestWin && beta.inReach(ply, depth)
}

// raceScore scores a verdict of board.Race that was reached at ply.
func raceScore(plies, ply int) Score {
	if plies > 0 {
		return won - Score(ply+plies)
	}
	return Score(ply-plies) - won
}

// estimate keeps the network's output clear of the forced results.
func estimate(value int32) Score { return min(max(Score(value), -maxEstimate), maxEstimate) }

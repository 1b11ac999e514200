package engine

import "github.com/breakthrough/breakthrough/internal/engine/board"

// quiesce is search beyond the horizon: it follows only threats, captures and
// attacks on the home row, until the network's estimate can be trusted.
func (s *searcher) quiesce(ply int, alpha, beta Score) Score {
	f := &s.frames[ply]
	plies, targets := f.board.Race()
	if plies != 0 {
		return raceScore(plies, ply)
	}
	best := s.evaluate(ply)
	if ply >= maxPly {
		return best
	}
	if targets != board.Anywhere {
		best = -infinite // a threat must be answered
	} else {
		if best >= beta {
			return best
		}
		if targets = s.sharpTargets(f, alpha); targets == 0 {
			return best
		}
		alpha = max(alpha, best)
	}
	for _, m := range f.board.Moves(&f.moves, targets) {
		s.play(ply, m)
		score := -s.quiesce(ply+1, -beta, -alpha)
		if score >= beta {
			return score
		}
		best = max(best, score)
		if score > alpha {
			alpha = score
			f.line.set(m, &s.frames[ply+1].line)
		}
	}
	return best
}

// sharpTargets returns where the moves land that may overturn the estimate.
func (s *searcher) sharpTargets(f *frame, alpha Score) uint64 {
	var targets uint64
	if f.estimate+Score(s.tune.captureMargin) > alpha {
		targets = board.AttacksUp(f.board.Own) & f.board.Enemy
	}
	// One attacker alone is just captured; with a second, it may be a sacrifice.
	if attackers := f.board.Own & board.Row6; attackers&(attackers-1) != 0 {
		targets |= board.Row7
	}
	return targets
}

package engine

import "github.com/breakthrough/breakthrough/internal/engine/board"

// quiesce is search beyond the horizon: it follows only threats, captures of
// the piece that just moved and attacks on the home row, until the network's
// estimate can be trusted.
func (s *searcher) quiesce(ply int, alpha, beta Score) Score {
	if s.stopped {
		return 0
	}
	plies, targets := s.frames[ply].board.Race()
	if plies != 0 {
		return raceScore(plies, ply)
	}
	estimate := s.evaluate(ply)
	if ply >= maxPly {
		return estimate
	}
	return s.quiesceMoves(ply, alpha, beta, targets)
}

// quiesceMoves is the rest of quiesce, for a board that has been evaluated.
func (s *searcher) quiesceMoves(ply int, alpha, beta Score, targets uint64) Score {
	f := &s.frames[ply]
	best := f.estimate
	if targets != board.Anywhere {
		best = -infinite // a threat must be answered
	} else {
		if best >= beta {
			return best
		}
		targets = f.sharpTargets(alpha - Score(s.margins.Recapture))
		if targets == 0 {
			return best
		}
		alpha = max(alpha, best)
	}
	for _, m := range f.board.Moves(&f.moves, targets) {
		s.play(ply, m)
		score := -s.quiesce(ply+1, -beta, -alpha)
		if score >= beta || s.stopped {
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
// Other captures are left to the network, which has learned what they bring.
func (f *frame) sharpTargets(hopeless Score) uint64 {
	var targets uint64
	if f.arrival != board.NoMove && f.estimate > hopeless {
		targets = 1 << (f.arrival.To() ^ 56) & board.AttacksUp(f.board.Own)
	}
	// A lone attacker that steps next to the far row is just captured. With a second behind it, the step may be a sacrifice.
	if attackers := f.board.Own & board.Row6; attackers&(attackers-1) != 0 {
		targets |= board.Row7
	}
	return targets
}

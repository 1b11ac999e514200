package proof

import "github.com/breakthrough/breakthrough/internal/engine/board"

// search reports whether the mover of an unfinished position succeeds within
// plies, which is at least 1. The attacker succeeds by winning, the defender by
// not losing. The answer means nothing once the budget is spent.
func (p *Prover) search(b board.Board, plies int) (bool, zone) {
	if !p.visit() {
		return false, zone{}
	}
	if z, ok := winsAtOnce(b, plies); ok {
		return true, z
	}
	if attackerMoves(plies) {
		if z, ok := tooSlow(b, (plies+1)/2); ok {
			return false, z
		}
	}
	if plies == 1 {
		// The enemy has one piece, and it is out of reach.
		return false, zone{board.Row7 | board.AttacksDown(b.Enemy), b.Enemy}
	}
	if known := p.patterns[plies].find(b); known != nil {
		return known.succeeds, known.zone
	}
	slot, first := p.table.slot(b, plies), board.NoMove
	if slot.pieces == b {
		if slot.settles(plies) {
			return slot.succeeds, slot.zone
		}
		first = slot.move
	}
	m, z := p.tryMoves(b, plies, first)
	found := pattern{z, b, m != board.NoMove}
	if !p.spent {
		*slot = entry{found, uint8(plies), m}
		p.patterns[plies].add(found)
	}
	return found.succeeds, z
}

// tryMoves returns a move that succeeds, or NoMove, and the zone of that result.
func (p *Prover) tryMoves(b board.Board, plies int, first board.Move) (board.Move, zone) {
	failure := failure{targets: board.Anywhere}
	passed := attackerMoves(plies) || b.Enemy&board.Row2 != 0
	if passed {
		p.tryPass(b, plies, &failure)
	}
	var queue moveQueue
	p.fill(&queue, b, plies, failure.targets, first)
	for m := queue.next(failure.targets); m != board.NoMove && !p.spent; m = queue.next(failure.targets) {
		refuted, z := p.search(b.Play(m), plies-1)
		if !refuted {
			p.reward(m, plies)
			return m, z.turned().before(m)
		}
		failure.add(b, m, z.turned())
		// A defender's first try usually holds, so it passes only when that fails.
		if !passed && failure.targets == board.Anywhere {
			p.tryPass(b, plies, &failure)
		}
		passed = true
	}
	return board.NoMove, failure.sealed(b, failure.targets)
}

func (p *Prover) tryPass(b board.Board, plies int, f *failure) {
	if refuted, z := p.search(b.Pass(), plies-1); refuted {
		f.narrow(b, z.turned())
	}
}

// failure gathers the refutations of a position's moves. Only moves that land
// on targets can escape all of those found so far.
type failure struct {
	zone
	targets uint64
}

func (f *failure) add(b board.Board, m board.Move, z zone) {
	moved, to := 1<<m.From()|m.ToBit(), m.ToBit()
	if z.own&moved == 0 && z.enemy&b.Enemy&to == 0 && f.narrow(b, z) {
		return
	}
	f.own |= z.own &^ moved
	f.enemy |= z.enemy &^ to
}

// narrow takes in a refutation that also holds if the mover passes. It declines
// one that needs a piece of the mover to stay put, as a zugzwang may.
func (f *failure) narrow(b board.Board, z zone) bool {
	if z.own&b.Own != 0 {
		return false
	}
	f.own |= z.own
	f.enemy |= z.enemy
	f.targets &= z.touched(b)
	return true
}

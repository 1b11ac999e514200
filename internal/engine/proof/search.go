package proof

import (
	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/zone"
)

// search reports whether the mover of an unfinished position succeeds within
// plies, which is at least 1. The attacker succeeds by winning, the defender by
// not losing. The answer means nothing once the budget is spent.
func (p *Prover) search(b board.Board, plies int) (bool, zone.Zone) {
	if !p.visit() {
		return false, zone.Zone{}
	}
	if z, ok := zone.WinInOne(b); ok {
		return true, z
	}
	if plies >= 3 {
		if z, ok := zone.WinInTwo(b); ok {
			return true, z
		}
	}
	if attackerMoves(plies) {
		if z, ok := tooSlow(b, (plies+1)/2); ok {
			return false, z
		}
	}
	if plies == 1 {
		// The enemy has one piece, and it is out of reach.
		return false, zone.Zone{Own: board.Row7 | board.AttacksDown(b.Enemy), Enemy: b.Enemy}
	}
	if known := p.recent[plies].find(b); known != nil {
		return known.succeeds, known.Zone
	}
	slot := p.table.slot(b, plies)
	first := board.NoMove
	if slot.Pieces == b {
		if slot.settles(plies) {
			return slot.succeeds, slot.Zone
		}
		first = slot.move
	}
	m, z := p.tryMoves(b, plies, first)
	found := finding{zone.Pattern{Zone: z, Pieces: b}, m != board.NoMove}
	if !p.spent {
		*slot = entry{found, uint8(plies), m}
		p.recent[plies].add(found)
	}
	return found.succeeds, z
}

// tryMoves returns a move that succeeds, or NoMove, and the zone of that result.
func (p *Prover) tryMoves(b board.Board, plies int, first board.Move) (board.Move, zone.Zone) {
	failure := zone.NewFailure()
	// A defender's first try usually holds, so it passes only when that fails.
	passesFirst := attackerMoves(plies) || b.Enemy&board.Row2 != 0
	if passesFirst {
		p.tryPass(b, plies, &failure)
	}
	passesLater := !passesFirst
	var queue moveQueue
	p.fill(&queue, b, plies, failure.Targets, first)
	for m := queue.next(failure.Targets); m != board.NoMove && !p.spent; m = queue.next(failure.Targets) {
		refuted, z := p.search(b.Play(m), plies-1)
		if !refuted {
			p.reward(m, plies)
			return m, z.Turned().Before(m)
		}
		failure.Add(b, m, z.Turned())
		if passesLater && failure.Targets == board.Anywhere {
			p.tryPass(b, plies, &failure)
		}
		passesLater = false
	}
	return board.NoMove, failure.Zone(b)
}

func (p *Prover) tryPass(b board.Board, plies int, failure *zone.Failure) {
	if refuted, z := p.search(b.Pass(), plies-1); refuted {
		failure.AddPass(b, z.Turned())
	}
}

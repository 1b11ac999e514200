package proof

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/zone"
)

// bestGuards are the b, c, f and g squares of the enemy's home row, which
// between them attack the whole row in front.
const bestGuards uint64 = 0x66 << 56

// rowsWithin returns the rows from which the far row is at most so many steps away.
func rowsWithin(steps int) uint64 { return ^(board.Anywhere >> (8 * min(steps+1, 8))) }

// tooSlow shows that the mover, with no piece on row 7, cannot win in so many moves.
func tooSlow(b board.Board, moves int) (zone.Zone, bool) {
	if z, ok := heldByGuards(b, moves); ok {
		return z, true
	}
	if b.Own&rowsWithin(moves) != 0 || bits.OnesCount64(b.Enemy) <= moves {
		return zone.Zone{}, false
	}
	return zone.Zone{Own: rowsWithin(moves), Enemy: rearmost(b.Enemy, moves+1)}, true
}

// heldByGuards lets the enemy keep its home-row guards still and wait with its
// other pieces, of which it needs enough never to be in zugzwang. The mover must
// then reach a gap on row 7, or give up one piece there and bring a second.
func heldByGuards(b board.Board, moves int) (zone.Zone, bool) {
	// Pieces that are d and e steps away need d-1+e moves together.
	near := rowsWithin((moves + 1) / 2)
	if b.Own&near != 0 {
		leader := bits.Len64(b.Own) - 1
		near = rowsWithin(moves+1-(7-leader/8)) &^ (1 << leader)
		if b.Own&near != 0 {
			return zone.Zone{}, false
		}
	}
	guards := b.Enemy & bestGuards
	guards |= b.Enemy & board.AttacksUp(board.Row7&^board.AttacksDown(guards))
	front := board.Row7 &^ board.AttacksDown(guards)
	for range moves - 1 {
		front = board.AttacksDown(front) | front>>8
		near |= front
	}
	waiting := b.Enemy &^ guards
	if b.Own&near != 0 || guards == 0 || bits.OnesCount64(waiting) < moves {
		return zone.Zone{}, false
	}
	return zone.Zone{Own: near, Enemy: guards | rearmost(waiting, moves)}, true
}

// rearmost returns the count enemy pieces that are nearest their home row.
func rearmost(pieces uint64, count int) uint64 {
	for range bits.OnesCount64(pieces) - count {
		pieces &= pieces - 1
	}
	return pieces
}

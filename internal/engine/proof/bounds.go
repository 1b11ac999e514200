package proof

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// bestGuards are the b, c, f and g squares of the enemy's home row, which
// between them attack the whole row in front.
const bestGuards uint64 = 0x66 << 56

// within returns the rows from which the far row is at most so many steps away.
func within(steps int) uint64 { return ^(board.Anywhere >> (8 * min(steps+1, 8))) }

// winsAtOnce finds the mover's wins that need no search: a piece one step from
// the far row, the capture of the last enemy piece, or a safe step to row 7.
func winsAtOnce(b board.Board, plies int) (zone, bool) {
	if ready := b.Own & board.Row7; ready != 0 {
		return zone{own: ready & -ready}, true
	}
	if b.Enemy&(b.Enemy-1) == 0 && board.AttacksUp(b.Own)&b.Enemy != 0 {
		return zone{board.AttacksDown(b.Enemy) | b.Enemy, board.Anywhere}, true
	}
	if plies < 3 || b.Own&board.Row6 == 0 || b.Enemy&board.Row2 != 0 {
		return zone{}, false
	}
	open := board.Row7 &^ board.AttacksDown(b.Enemy)
	if to := board.AttacksUp(b.Own) & open; to != 0 {
		to &= -to
		from := board.AttacksDown(to) & b.Own
		return zone{from & -from, board.AttacksUp(to) | board.Row2}, true
	}
	if to := b.Own << 8 & open &^ b.Enemy; to != 0 {
		to &= -to
		return zone{to >> 8, to | board.AttacksUp(to) | board.Row2}, true
	}
	return zone{}, false
}

// tooSlow shows that the mover, with no piece on row 7, cannot win in so many moves.
func tooSlow(b board.Board, moves int) (zone, bool) {
	if z, ok := heldByGuards(b, moves); ok {
		return z, true
	}
	if b.Own&within(moves) != 0 || bits.OnesCount64(b.Enemy) <= moves {
		return zone{}, false
	}
	return zone{within(moves), rearmost(b.Enemy, moves+1)}, true
}

// heldByGuards lets the enemy keep its home-row guards still and wait with its
// other pieces, of which it needs enough never to be in zugzwang. The mover must
// then reach a gap on row 7, or give up one piece there and bring a second.
func heldByGuards(b board.Board, moves int) (zone, bool) {
	// Pieces that are d and e steps away need d-1+e moves together.
	near := within((moves + 1) / 2)
	if b.Own&near != 0 {
		leader := bits.Len64(b.Own) - 1
		near = within(moves+1-(7-leader/8)) &^ (1 << leader)
		if b.Own&near != 0 {
			return zone{}, false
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
		return zone{}, false
	}
	return zone{near, guards | rearmost(waiting, moves)}, true
}

// rearmost returns the count enemy pieces that are nearest their home row.
func rearmost(pieces uint64, count int) uint64 {
	for range bits.OnesCount64(pieces) - count {
		pieces &= pieces - 1
	}
	return pieces
}

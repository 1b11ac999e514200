package board

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/rules"
)

// Move is a step on a [Board]: the target square, plus 64 times the direction
// (0 left, 1 straight, 2 right). It indexes tables of [MoveSlots] entries.
type Move uint8

const (
	// NoMove is no step at all: nothing can land on the mover's home row.
	NoMove Move = 0
	// MoveSlots is one more than the largest Move.
	MoveSlots = 3 * 64
	// MaxMoves is the most moves that a position can have.
	MaxMoves = 3 * 16
	// Anywhere puts no limit on where moves may land.
	Anywhere = ^uint64(0)
)

// To returns the square that the piece lands on.
func (m Move) To() uint { return uint(m & 63) }

// ToBit returns the target square as a set.
func (m Move) ToBit() uint64 { return 1 << (m & 63) }

// From returns the square that the piece leaves.
func (m Move) From() uint { return uint(m-7-m>>6) & 63 }

// Mirror returns the move with left and right swapped.
func (m Move) Mirror() Move { return (2-m>>6)<<6 | (m&63 ^ 7) }

// For returns the move in real squares, when side is the one that makes it.
func (m Move) For(side rules.Side) rules.Move {
	flip := uint(side) * 56
	return rules.Move{From: rules.Square(m.From() ^ flip), To: rules.Square(m.To() ^ flip)}
}

// MoveFrom turns a legal move of either side so that it goes up.
func MoveFrom(m rules.Move) Move {
	if m.To < m.From {
		m = rules.Move{From: m.From ^ 56, To: m.To ^ 56}
	}
	return Move(m.To-m.From-7)<<6 | Move(m.To)
}

// Steps returns the squares that the mover can step to, by direction.
func (b Board) Steps() (left, straight, right uint64) {
	return (b.Own &^ fileA) << 7 &^ b.Own, b.Own << 8 &^ (b.Own | b.Enemy), (b.Own &^ fileH) << 9 &^ b.Own
}

// Moves fills list with the moves that land on targets, and returns them.
func (b Board) Moves(list *[MaxMoves]Move, targets uint64) []Move {
	left, straight, right := b.Steps()
	n := 0
	for set := left & targets; set != 0; set &= set - 1 {
		list[n] = Move(bits.TrailingZeros64(set))
		n++
	}
	for set := straight & targets; set != 0; set &= set - 1 {
		list[n] = Move(bits.TrailingZeros64(set)) | 1<<6
		n++
	}
	for set := right & targets; set != 0; set &= set - 1 {
		list[n] = Move(bits.TrailingZeros64(set)) | 2<<6
		n++
	}
	return list[:n]
}

// Allows reports whether the move is legal here.
func (b Board) Allows(m Move) bool {
	left, straight, right := b.Steps()
	return [4]uint64{left, straight, right}[m>>6]&m.ToBit() != 0
}

// Package board is the searchers' view of a position: unchecked, and always
// turned so that the side to move goes up the board. One code path then serves
// both colours.
package board

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/rules"
)

// Rows are counted from the mover's home row, Row1, to its far row, Row8.
const (
	Row1 uint64 = 0xff << (8 * iota)
	Row2
	Row3
	Row4
	Row5
	Row6
	Row7
	Row8
)

const (
	fileA uint64 = 0x0101010101010101
	fileH        = fileA << 7
)

// Board holds the pieces of the side to move and of its enemy, a bit a square.
type Board struct {
	Own, Enemy uint64
}

// From turns a position so that its side to move goes up.
func From(p rules.Position) Board {
	blue, red := uint64(p.Pieces(rules.Blue)), uint64(p.Pieces(rules.Red))
	if p.Turn() == rules.Blue {
		return Board{blue, red}
	}
	return Board{red, blue}.flipped()
}

func (b Board) flipped() Board {
	return Board{bits.ReverseBytes64(b.Own), bits.ReverseBytes64(b.Enemy)}
}

// Play returns the board after a legal move, turned for the next mover.
func (b Board) Play(m Move) Board {
	to := m.ToBit()
	return Board{bits.ReverseBytes64(b.Enemy &^ to), bits.ReverseBytes64(b.Own ^ (1<<m.From() | to))}
}

// Pass returns the same pieces with the enemy to move.
func (b Board) Pass() Board { return Board{b.Enemy, b.Own}.flipped() }

// Mirror returns the board with left and right swapped.
func (b Board) Mirror() Board {
	return Board{bits.Reverse64(b.Own), bits.Reverse64(b.Enemy)}.flipped()
}

// Lost reports whether the enemy's last move won the round.
func (b Board) Lost() bool { return b.Enemy&Row1 != 0 || b.Own == 0 }

// Hash mixes the board into 64 well-spread bits.
func (b Board) Hash() uint64 {
	h := (b.Own ^ b.Own>>31) * 0x9e3779b97f4a7c15
	h = (h ^ h>>29 ^ b.Enemy) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>32) * 0x94d049bb133111eb
	return h ^ h>>31
}

// AttacksUp returns the squares that the mover's pieces on these squares attack.
func AttacksUp(pieces uint64) uint64 { return (pieces&^fileA)<<7 | (pieces&^fileH)<<9 }

// AttacksDown returns the squares that enemy pieces on these squares attack.
func AttacksDown(pieces uint64) uint64 { return (pieces&^fileA)>>9 | (pieces&^fileH)>>7 }

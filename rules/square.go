// Package rules is the game of Breakthrough on an 8×8 board: squares, moves,
// positions and how a round ends.
//
// Blue starts on ranks 1 and 2 and moves first. A piece steps one square
// forward, straight or diagonally, onto an empty square, and captures one
// square diagonally forward. A side wins by reaching the far row or by
// capturing every enemy piece.
package rules

import (
	"iter"
	"math/bits"
)

// Side is one of the two players.
type Side uint8

// The sides. Other programs call Blue "White" and Red "Black".
const (
	Blue Side = iota
	Red
)

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// String returns "Blue" or "Red".
func (s Side) String() string {
	if s == Blue {
		return "Blue"
	}
	return "Red"
}

// Square numbers the board rank by rank: a1 is 0, h1 is 7 and h8 is 63.
type Square uint8

const squareCount = 64

// SquareAt returns the square on a file and rank, both counted from 0, and
// whether they are on the board.
func SquareAt(file, rank int) (Square, bool) {
	if file < 0 || file > 7 || rank < 0 || rank > 7 {
		return 0, false
	}
	return Square(rank*8 + file), true
}

// File returns 0 for the a-file up to 7 for the h-file.
func (s Square) File() int { return int(s % 8) }

// Rank returns 0 for rank 1 up to 7 for rank 8.
func (s Square) Rank() int { return int(s / 8) }

// String returns the square's name, such as "a2", or "??" off the board.
func (s Square) String() string {
	if s >= squareCount {
		return "??"
	}
	return string([]byte{'a' + byte(s%8), '1' + byte(s/8)})
}

// SquareSet is a set of squares: bit n stands for Square n.
type SquareSet uint64

const (
	fileA SquareSet = 0x0101010101010101
	fileH SquareSet = fileA << 7
	rank1 SquareSet = 0xff
	rank8 SquareSet = rank1 << 56
)

// Has reports whether the set holds the square.
func (set SquareSet) Has(s Square) bool { return set>>s&1 != 0 }

// With returns the set with the square added.
func (set SquareSet) With(s Square) SquareSet { return set | 1<<s }

// Count returns the number of squares in the set.
func (set SquareSet) Count() int { return bits.OnesCount64(uint64(set)) }

// All yields the squares from a1 to h8.
func (set SquareSet) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := set; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (set SquareSet) first() Square { return Square(bits.TrailingZeros64(uint64(set))) }

// mirror swaps the a-file with the h-file, b with g, and so on.
func (set SquareSet) mirror() SquareSet {
	return SquareSet(bits.ReverseBytes64(bits.Reverse64(uint64(set))))
}

// forward moves every square one row towards the side's far row.
func (set SquareSet) forward(side Side) SquareSet {
	if side == Blue {
		return set << 8
	}
	return set >> 8
}

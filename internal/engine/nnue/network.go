// Package nnue is the engine's network: quantised, and updated move by move.
//
// Each side's view of the pieces, and of where they are in contact, feeds the
// same hidden layer. The value reads both views, directly and through a small
// second layer, and says who stands better. The policy reads the mover's view
// and says which moves deserve a look.
package nnue

import (
	"math/bits"
	"sync"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// Nearly all weights are one matrix, as wide as the hidden layer. These are the
// first rows of its parts. What reads both views has two rows: for the mover's
// view, then the enemy's. The heads need no biases: a hidden unit that is
// always on serves as one.
const (
	OwnRows     = 0                          // an own piece, by square
	EnemyRows   = OwnRows + 64               // an enemy piece, by square
	ContactRows = EnemyRows + 64             // by plane of [contact] and square
	BiasRow     = ContactRows + contacts     // the hidden layer's bias
	ValueRows   = BiasRow + 1                // by phase
	SecondRows  = ValueRows + 2*Phases       // by unit of the second layer
	PolicyRows  = SecondRows + 2*SecondWidth // see [PolicyRow]
	Rows        = PolicyRows + 2*actions     // the height of the matrix
)

const (
	// Phases is the number of value heads; see [Phase].
	Phases = 16
	// SecondWidth is the number of units in the second layer.
	SecondWidth = 16
	// DoubtUnit is the one of them that has no part in the value. It gives the
	// base-2 logarithm of the value's expected error, as a multiple of UsualError.
	DoubtUnit = 0
	// UsualError is in the value's units.
	UsualError = 1 << 6
	// MaxDoubt is the largest error that the search allows for.
	MaxDoubt = 1 << 9
	// WidthStep divides every width, so that the kernels need no tail loops.
	WidthStep = 64
	// MaxWidth is the widest hidden layer.
	MaxWidth = 1024
)

// Each scale is the integer that stands for 1.0.
const (
	// HiddenScale is for the hidden layer. It is the most whose square fits an int16.
	HiddenScale = 181
	// HeadScale is the scale of the value's rows and of [Mix]. It is one logit in a value or a rating.
	HeadScale = 128
	// SecondScale and PolicyScale are for the rows whose weights must fit a byte.
	SecondScale = 128
	PolicyScale = 32

	// outputShift divides by HiddenScale², to within 0.03%.
	outputShift = 15
	// unitShift leaves 7 bits of an activation, for the rows of bytes to read.
	unitShift = 8
	// dotShift divides by PolicyScale.
	dotShift = 5
	// secondGain is how much finer than HeadScale the second layer's sums are.
	secondGain = SecondScale / PolicyScale
)

// Network is a set of weights. It is read-only, so searches can share it.
type Network struct {
	Width   int
	Weights []int16 // Rows × Width
	Mixes   [Phases]Mix

	tabulating sync.Once
	tabulated  tables
}

// Mix is a phase's part of the second layer.
type Mix [SecondWidth]SecondUnit

// SecondUnit adds Output × max(its sum + Bias, 0) to the value.
type SecondUnit struct{ Bias, Output int16 }

// AppendRows appends a row for each square of a set, counting from first.
func AppendRows(rows []int32, first int32, set uint64) []int32 {
	for ; set != 0; set &= set - 1 {
		rows = append(rows, first+int32(bits.TrailingZeros64(set)))
	}
	return rows
}

// Phase says which head judges this board. The choice depends on how far each
// side's front piece has come, because a race and a slow build-up reward
// different things.
func Phase(b board.Board) int {
	ownFront := (63 - bits.LeadingZeros64(b.Own)) >> 3
	enemyFront := (63 - bits.TrailingZeros64(b.Enemy)) >> 3
	return 4*min(max(ownFront-2, 0), 3) + min(max(enemyFront-2, 0), 3)
}

// PolicyRow returns the row that rates a move on this board. Each action has
// two, because a step onto an attacked square is another kind of move.
func PolicyRow(b board.Board, m board.Move) int32 {
	return PolicyRows + int32(pickRow(m, b.Enemy, board.AttacksDown(b.Enemy)))
}

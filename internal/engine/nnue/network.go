// Package nnue is the engine's network: quantised, and updated move by move.
//
// Each side's view of the pieces feeds the same hidden layer. The value head
// reads both views and says who stands better; the policy head reads the
// mover's view and says which moves deserve a look.
package nnue

import (
	"math/bits"
	"sync"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// All weights are one matrix, as wide as the hidden layer. These are the first
// rows of its parts. The heads need no biases: a hidden unit that is always on
// serves as one.
const (
	OwnRows    = 0                    // an own piece, by square
	EnemyRows  = OwnRows + 64         // an enemy piece, by square
	BiasRow    = EnemyRows + 64       // the hidden layer's bias
	ValueRows  = BiasRow + 1          // by phase: the mover's view, then the enemy's
	PolicyRows = ValueRows + 2*Phases // by action
	Rows       = PolicyRows + actions // the height of the matrix
)

const (
	// Phases is the number of value heads; see [ValueRow].
	Phases = 16
	// HiddenScale is 1.0 in the hidden layer: the most whose square fits an int16.
	HiddenScale = 181
	// HeadScale is 1.0 in the heads' weights, and one logit in their outputs.
	HeadScale = 128
	// WidthStep divides every width, so that the kernels need no tail loops.
	WidthStep = 64
	// MaxWidth is the widest hidden layer.
	MaxWidth = 1024

	// outputShift divides by HiddenScale², to within 0.03%.
	outputShift = 15
	// The policy runs on bytes: an activation keeps 7 bits, and a weight 8.
	policyUnitShift   = 8
	policyWeightShift = 2
	ratingShift       = outputShift - policyUnitShift - policyWeightShift
)

// Network is a set of weights. It is read-only, so searches can share it.
type Network struct {
	Width   int
	Weights []int16 // Rows × Width

	tabulating sync.Once
	tabulated  tables
}

// InputRows appends the rows that add up to the mover's view of the board.
func InputRows(rows []int32, b board.Board) []int32 {
	rows = append(rows, BiasRow)
	for set := b.Own; set != 0; set &= set - 1 {
		rows = append(rows, OwnRows+int32(bits.TrailingZeros64(set)))
	}
	for set := b.Enemy; set != 0; set &= set - 1 {
		rows = append(rows, EnemyRows+int32(bits.TrailingZeros64(set)))
	}
	return rows
}

// ValueRow returns the first of the two rows that judge this board. The choice
// depends on how far each side's front piece has come, because a race and a
// slow build-up reward different things.
func ValueRow(b board.Board) int32 {
	ownFront := (63 - bits.LeadingZeros64(b.Own)) >> 3
	enemyFront := (63 - bits.TrailingZeros64(b.Enemy)) >> 3
	return int32(ValueRows + 2*(4*min(max(ownFront-2, 0), 3)+min(max(enemyFront-2, 0), 3)))
}

// PolicyRow returns the row that rates a move on this board.
func PolicyRow(b board.Board, m board.Move) int32 { return PolicyRows + int32(ActionOf(b, m)) }

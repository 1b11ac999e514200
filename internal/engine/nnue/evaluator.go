package nnue

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// Evaluator runs a network along one line of play. It keeps both views' hidden
// sums for every ply, so that taking a move back costs nothing.
type Evaluator struct {
	tables
	weights []int16
	width   int
	sums    []int16 // by ply: the mover's view, then the enemy's
	scratch []uint8
}

// NewEvaluator returns an evaluator for plies 0 to maxPly.
func NewEvaluator(network *Network, maxPly int) *Evaluator {
	return &Evaluator{
		weights: network.Weights,
		tables:  network.tables(),
		width:   network.Width,
		sums:    make([]int16, 2*(maxPly+1)*network.Width),
		scratch: make([]uint8, network.Width),
	}
}

func (e *Evaluator) row(index int32) *int16 { return &e.weights[int(index)*e.width] }

func (e *Evaluator) change(index int) *int16 { return &e.changes[2*index*e.width] }

func (e *Evaluator) view(ply, side int) *int16 { return &e.sums[(2*ply+side)*e.width] }

// Start makes b the board at ply 0 and returns its value for the mover, in
// units of 1/[HeadScale] logit.
func (e *Evaluator) Start(b board.Board) int32 {
	mover, enemy, head := e.view(0, 0), e.view(0, 1), e.row(ValueRow(b))
	value := update(mover, e.row(BiasRow), e.row(BiasRow), e.change(int(board.NoMove)), head, e.width)
	for side, pieces := range [2]uint64{b.Own, b.Enemy} {
		for ; pieces != 0; pieces &= pieces - 1 {
			value = update(mover, mover, enemy, e.change(placings+64*side+bits.TrailingZeros64(pieces)), head, e.width)
		}
	}
	return value >> outputShift
}

// Advance makes b the board at ply and returns its value. The action led to it
// from the board at ply-1.
func (e *Evaluator) Advance(ply int, b board.Board, action Action) int32 {
	return update(e.view(ply, 0), e.view(ply-1, 1), e.view(ply-1, 0), e.change(int(action)), e.row(ValueRow(b)), e.width) >> outputShift
}

// Rate writes a rating for each of one or more moves of b, the board at ply.
// A move rated [HeadScale] higher is e times as likely to be the best.
// Up to three ratings past the last move's are overwritten.
func (e *Evaluator) Rate(ply int, b board.Board, moves []board.Move, ratings *[board.MaxMoves]int32) {
	rate(ratings, e.view(ply, 0), e.scratch, &e.policy[0], moves, b.Enemy)
}

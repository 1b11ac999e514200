package nnue

import "github.com/breakthrough/breakthrough/internal/engine/board"

// Evaluator runs a network along one line of play. It keeps both views' hidden
// sums for every ply, so that taking a move back costs nothing.
type Evaluator struct {
	weights []int16
	width   int
	sums    []int16 // by ply: the mover's view, then the enemy's
	zeros   []int16 // stands in for a row that a move does not have
	scratch []int16
	rows    [board.MaxMoves]int32
}

// NewEvaluator returns an evaluator for plies 0 to maxPly.
func NewEvaluator(network *Network, maxPly int) *Evaluator {
	return &Evaluator{
		weights: network.Weights,
		width:   network.Width,
		sums:    make([]int16, 2*(maxPly+1)*network.Width),
		zeros:   make([]int16, network.Width),
		scratch: make([]int16, network.Width),
	}
}

func (e *Evaluator) row(index int) *int16 { return &e.weights[index*e.width] }

func (e *Evaluator) view(ply, side int) *int16 { return &e.sums[(2*ply+side)*e.width] }

// Start makes b the board at ply 0 and returns its value for the mover, in
// units of 1/[HeadScale] logit.
func (e *Evaluator) Start(b board.Board) int32 {
	var total int32
	zeros := &e.zeros[0]
	for side, seen := range [2]board.Board{b, b.Pass()} {
		head, sums, before := e.row(int(ValueRow(b))+side), e.view(0, side), zeros
		var value int32
		for _, input := range InputRows(e.rows[:0], seen) {
			value = update(sums, before, e.row(int(input)), zeros, zeros, head, e.width)
			before = sums
		}
		total += value
	}
	return total >> outputShift
}

// Advance makes b the board at ply and returns its value. The move m, a
// capture or not, led to it from the board at ply-1.
func (e *Evaluator) Advance(ply int, b board.Board, m board.Move, captured bool) int32 {
	from, to := int(m.From()), int(m.To())
	lost, taken := &e.zeros[0], &e.zeros[0]
	if captured {
		lost, taken = e.row(OwnRows+(to^56)), e.row(EnemyRows+to)
	}
	head := int(ValueRow(b))
	mover := update(e.view(ply, 0), e.view(ply-1, 1),
		e.row(EnemyRows+(to^56)), e.row(EnemyRows+(from^56)), lost, e.row(head), e.width)
	enemy := update(e.view(ply, 1), e.view(ply-1, 0),
		e.row(OwnRows+to), e.row(OwnRows+from), taken, e.row(head+1), e.width)
	return (mover + enemy) >> outputShift
}

// Pass is Advance for a side that let its enemy move twice.
func (e *Evaluator) Pass(ply int, b board.Board) int32 {
	zeros, head := &e.zeros[0], int(ValueRow(b))
	mover := update(e.view(ply, 0), e.view(ply-1, 1), zeros, zeros, zeros, e.row(head), e.width)
	enemy := update(e.view(ply, 1), e.view(ply-1, 0), zeros, zeros, zeros, e.row(head+1), e.width)
	return (mover + enemy) >> outputShift
}

// Rate writes a rating for each of one or more moves of b, the board at ply.
// A move rated [HeadScale] higher is e times as likely to be the best.
func (e *Evaluator) Rate(ply int, b board.Board, moves []board.Move, ratings *[board.MaxMoves]int32) {
	for i, m := range moves {
		e.rows[i] = PolicyRow(b, m)
	}
	rate(&ratings[0], e.view(ply, 0), &e.scratch[0], &e.weights[0], &e.rows[0], len(moves), e.width)
}

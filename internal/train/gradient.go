package train

import (
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/train/vector"
)

// policyWeight is small because the heads share the hidden layer, and the
// policy's gradient is by far the larger.
const policyWeight = 0.06

var ones = slices.Repeat([]float32{1}, board.MaxMoves)

// Loss is how far the network is from its targets, as cross-entropy per position.
type Loss struct {
	Value, Policy float64
}

// view is the hidden layer for one side's view of a position.
type view struct {
	inputs                 []int32
	heads                  [2]int32
	sums, units, gradients []float32
}

// learner sums the gradient of the loss over samples, on one thread.
type learner struct {
	model    *model
	gradient []float32
	loss     Loss // summed
	views    [2]view
	moves    [board.MaxMoves]board.Move
	rows     [board.MaxMoves]int32
	outputs  [board.MaxMoves]float32
}

func newLearner(m *model) *learner {
	l := &learner{model: m, gradient: make([]float32, len(m.weights))}
	for i := range l.views {
		l.views[i] = view{sums: make([]float32, m.width), units: make([]float32, m.width), gradients: make([]float32, m.width)}
	}
	return l
}

func (l *learner) learn(s sample) {
	chances := 1 / (1 + math.Exp(-float64(l.forward(s.board))))
	target := float64(s.chances)
	l.loss.Value -= target*math.Log(chances+1e-12) + (1-target)*math.Log(1-chances+1e-12)

	l.outputs[0], l.outputs[1] = float32(chances-target), float32(chances-target)
	for i := range l.views {
		v := &l.views[i]
		clear(v.gradients)
		l.backThroughHead(v, v.heads[:])
	}
	l.learnPolicy(s)
	for i := range l.views {
		v := &l.views[i]
		vector.Back(v.gradients, v.sums)
		vector.Scatter(v.gradients, l.gradient, v.inputs, ones)
	}
}

// forward fills both views and returns the value as a logit.
func (l *learner) forward(b board.Board) float32 {
	var logit float32
	for i, seen := range [2]board.Board{b, b.Pass()} {
		v := &l.views[i]
		v.inputs = nnue.InputRows(v.inputs[:0], seen)
		v.heads = [2]int32{nnue.ValueRow(b) + int32(i), sharedValueRows + int32(i)}
		clear(v.sums)
		vector.Gather(v.sums, l.model.weights, v.inputs, ones)
		vector.Activate(v.units, v.sums)
		vector.Dots(v.units, l.model.weights, v.heads[:], l.outputs[:])
		logit += l.outputs[0] + l.outputs[1]
	}
	return logit
}

// learnPolicy fits a softmax over the moves that the search would rate.
func (l *learner) learnPolicy(s sample) {
	_, targets := s.board.Race()
	moves := s.board.Moves(&l.moves, targets)
	best := slices.Index(moves, s.best)
	if best < 0 || len(moves) == 1 {
		return
	}
	rows, outputs := l.rows[:len(moves)], l.outputs[:len(moves)]
	for i, m := range moves {
		rows[i] = nnue.PolicyRow(s.board, m)
	}
	vector.Dots(l.views[0].units, l.model.weights, rows, outputs)

	top, total := slices.Max(outputs), float32(0)
	for i, logit := range outputs {
		// The floor keeps the arithmetic out of slow denormal numbers.
		outputs[i] = float32(math.Exp(float64(max(logit-top, -20))))
		total += outputs[i]
	}
	l.loss.Policy -= math.Log(float64(outputs[best] / total))
	for i := range outputs {
		outputs[i] *= policyWeight / total
	}
	outputs[best] -= policyWeight
	l.backThroughHead(&l.views[0], rows)
}

// backThroughHead passes l.outputs, the loss's slope at these rows' outputs,
// to the rows' weights and to the view's units.
func (l *learner) backThroughHead(v *view, rows []int32) {
	vector.Scatter(v.units, l.gradient, rows, l.outputs[:])
	vector.Gather(v.gradients, l.model.weights, rows, l.outputs[:])
}

package train

import (
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/train/vector"
)

const (
	// policyWeight is small because the heads share the hidden layer, and the
	// policy's gradient is by far the larger.
	policyWeight = 0.06
	doubtWeight  = 0.012
	// negligibleShare is the policy's share for a move below which its gradient is not worth the time.
	negligibleShare = 0.002
)

// What reads both views is fitted as rows of twice the width, counted from nnue.ValueRows.
const (
	firstSecondPair = (nnue.SecondRows - nnue.ValueRows) / 2
	sharedValuePair = (sharedValueRows - nnue.ValueRows) / 2
)

var ones = slices.Repeat([]float32{1}, nnue.ValueRows)

// learner sums the gradient of the loss over samples, on one thread.
type learner struct {
	*ledger
	model *model
	loss  Loss // summed
	// These are fields so that a test can compare the gradient with the slope of the loss.
	negligible, doubtWeight float32

	inputs [2][]int32
	// These span the mover's view, then the enemy's. slopes is the loss's gradient at the units.
	sums, units, slopes []float32
	phase               int
	// pairs lists the second layer's rows and then the two value heads, and pairSums has their sums.
	pairs    [nnue.SecondWidth + 2]int32
	pairSums [nnue.SecondWidth + 2]float32

	moves  [board.MaxMoves]board.Move
	logits [board.MaxMoves]float32
	// rows and rowSlopes list what the gradient goes back through next.
	rows      []int32
	rowSlopes []float32
}

func newLearner(m *model) *learner {
	l := &learner{ledger: newLedger(m.width), model: m, sums: make([]float32, 2*m.width), negligible: negligibleShare, doubtWeight: doubtWeight}
	for i := range nnue.SecondWidth {
		l.pairs[i] = int32(firstSecondPair + i)
	}
	l.pairs[nnue.SecondWidth] = sharedValuePair
	return l
}

func (l *learner) view(both []float32, side int) []float32 {
	return both[side*l.model.width:][:l.model.width]
}

func (l *learner) learn(s sample) {
	logit := l.forward(s.board)
	chances := sigmoid(float64(logit))
	l.loss.Value += crossEntropy(float64(s.chances), chances)
	clear(l.slopes)
	l.learnValue(float32(chances)-s.chances, l.doubtWeight*doubtSlope(l.pairSums[nnue.DoubtUnit], logit, s.chances))
	l.learnPolicy(s)
	vector.Back(l.slopes, l.sums)
	for side, inputs := range l.inputs {
		for _, row := range inputs {
			l.owe(row, slopeVectors+side, 1)
		}
	}
	l.nextSample()
}

// forward fills both views and returns the value as a logit.
func (l *learner) forward(b board.Board) float32 {
	l.units = l.both(unitVectors)
	l.slopes = l.both(slopeVectors)
	clear(l.sums)
	for side, seen := range [2]board.Board{b, b.Pass()} {
		inputs := nnue.AppendRows(append(l.inputs[side][:0], nnue.BiasRow), nnue.OwnRows, seen.Own^board.Row1) // see invertHomeRows
		inputs = nnue.AppendRows(inputs, nnue.EnemyRows, seen.Enemy^board.Row8)
		l.inputs[side] = nnue.AppendContactRows(inputs, seen)
		vector.Gather(l.view(l.sums, side), l.model.weights, l.inputs[side], ones)
	}
	vector.Activate(l.units, l.sums)

	l.phase = nnue.Phase(b)
	l.pairs[nnue.SecondWidth+1] = int32(l.phase)
	vector.Dots(l.units, l.model.rows(nnue.ValueRows, modelRows), l.pairs[:], l.pairSums[:])
	logit := l.pairSums[nnue.SecondWidth] + l.pairSums[nnue.SecondWidth+1]
	for _, phase := range [2]int{l.phase, sharedPhase} {
		biases, _ := l.model.mix(phase)
		for i, bias := range biases {
			l.pairSums[i] += bias
		}
	}
	for i, sum := range l.pairSums[:nnue.SecondWidth] {
		if i != nnue.DoubtUnit {
			logit += max(sum, 0) * l.output(i)
		}
	}
	return logit
}

// output is the weight in the value of a unit of the second layer.
func (l *learner) output(unit int) float32 {
	_, own := l.model.mix(l.phase)
	_, shared := l.model.mix(sharedPhase)
	return own[unit] + shared[unit]
}

// learnValue takes the loss's slopes at the value's logit and at the doubt.
func (l *learner) learnValue(slope, atDoubt float32) {
	l.rows = append(append(l.rows[:0], l.pairs[nnue.SecondWidth:]...), l.pairs[nnue.DoubtUnit])
	l.rowSlopes = append(l.rowSlopes[:0], slope, slope, atDoubt)
	biases, _ := l.gradient.mix(l.phase)
	biases[nnue.DoubtUnit] += atDoubt
	for i, sum := range l.pairSums[:nnue.SecondWidth] {
		if sum <= 0 || i == nnue.DoubtUnit {
			continue
		}
		inner := slope * l.output(i)
		l.rows = append(l.rows, l.pairs[i])
		l.rowSlopes = append(l.rowSlopes, inner)
		for _, phase := range [2]int{l.phase, sharedPhase} {
			biases, outputs := l.gradient.mix(phase)
			biases[i] += inner
			outputs[i] += slope * sum
		}
	}
	for i, pair := range l.rows {
		l.owe(nnue.ValueRows+2*pair, unitVectors, l.rowSlopes[i])
		l.owe(nnue.ValueRows+2*pair+1, unitVectors+1, l.rowSlopes[i])
	}
	vector.Gather(l.slopes, l.model.rows(nnue.ValueRows, modelRows), l.rows, l.rowSlopes)
}

// learnPolicy fits a softmax over the moves that the search would rate.
func (l *learner) learnPolicy(s sample) {
	moves, best := s.choices(&l.moves)
	if best < 0 {
		return
	}
	l.rows = l.rows[:0]
	for _, m := range moves {
		l.rows = append(l.rows, nnue.PolicyRow(s.board, m))
	}
	shares := l.logits[:len(moves)]
	vector.Dots(l.view(l.units, 0), l.model.weights, l.rows, shares)
	softmax(shares)
	l.loss.Policy -= math.Log(float64(shares[best]))

	shares[best]--
	all := l.rows
	l.rows = l.rows[:0]
	l.rowSlopes = l.rowSlopes[:0]
	for i, miss := range shares {
		if i == best || miss > l.negligible {
			l.rows = append(l.rows, all[i])
			l.rowSlopes = append(l.rowSlopes, policyWeight*miss)
			l.owe(all[i], unitVectors, policyWeight*miss)
		}
	}
	vector.Gather(l.view(l.slopes, 0), l.model.weights, l.rows, l.rowSlopes)
}

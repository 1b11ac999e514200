package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/train/vector"
)

// The model has one phase more than the network. Its weights are added to every
// other's, so that a rare phase learns from the common ones.
const (
	sharedPhase     = nnue.Phases
	sharedValueRows = nnue.Rows
	modelRows       = nnue.Rows + 2
	// A mix is the second layer's biases, then its outputs.
	mixSize = 2 * nnue.SecondWidth
)

// model is the network in floating point, as it is fitted.
type model struct {
	width   int
	weights []float32 // modelRows × width, then a mix for each phase
}

func emptyModel(width int) *model {
	return &model{width, make([]float32, modelRows*width+(sharedPhase+1)*mixSize)}
}

func (m *model) rows(first, end int) []float32 { return m.weights[first*m.width : end*m.width] }

func (m *model) row(index int) []float32 { return m.rows(index, index+1) }

func (m *model) mixes() []float32 { return m.weights[modelRows*m.width:] }

func (m *model) mix(phase int) (biases, outputs []float32) {
	mix := m.mixes()[phase*mixSize:][:mixSize]
	return mix[:nnue.SecondWidth], mix[nnue.SecondWidth:]
}

// newModel returns a model that knows nothing: its heads are all zero.
func newModel(width int, random *rand.Rand) *model {
	m := emptyModel(width)
	scatter(m.rows(nnue.OwnRows, nnue.ContactRows), 0.06, random)
	bias := m.row(nnue.BiasRow)
	for i := range bias {
		bias[i] = 0.1
	}
	bias[0] = 3 // always on: the heads' bias
	return m
}

func scatter(weights []float32, spread float32, random *rand.Rand) {
	for i := range weights {
		weights[i] = float32(random.NormFloat64()) * spread
	}
}

// wake starts afresh each unit of the second layer that is hardly ever on, and
// so could never learn. Its outputs start at zero, so the model judges as before.
func (m *model) wake(window []sample, random *rand.Rand) {
	const (
		tries  = 2000
		fewest = 10
	)
	var timesOn [nnue.SecondWidth]int
	l := newLearner(m)
	for range tries {
		l.forward(window[random.IntN(len(window))].board)
		for unit := range timesOn {
			if l.pairSums[unit] > 0 {
				timesOn[unit]++
			}
		}
	}
	for unit, times := range timesOn {
		if times >= fewest || unit == nnue.DoubtUnit {
			continue
		}
		scatter(m.rows(nnue.SecondRows+2*unit, nnue.SecondRows+2*unit+2), 0.08, random)
		for phase := range sharedPhase + 1 {
			biases, outputs := m.mix(phase)
			biases[unit] = 0
			outputs[unit] = 0
		}
	}
}

// allowForRounding shifts the second layer's biases by what its sums lose on
// average in the engine, which rounds activations down to 7 bits.
func (m *model) allowForRounding(window []sample, random *rand.Rand) {
	const (
		tries = 2000
		steps = 128
	)
	l := newLearner(m)
	lost := make([]float32, 2*m.width)
	for range tries {
		l.forward(window[random.IntN(len(window))].board)
		for i, unit := range l.units {
			lost[i] += (unit - float32(min(int(unit*steps), steps-1))/steps) / tries
		}
	}
	vector.Dots(lost, m.rows(nnue.ValueRows, modelRows), l.pairs[:nnue.SecondWidth], l.pairSums[:])
	biases, _ := m.mix(sharedPhase)
	for i := range biases {
		biases[i] += l.pairSums[i]
	}
}

// resized returns a model of another width. A wider one plays as m does, since
// the heads ignore its new units; a narrower one knows nothing.
func (m *model) resized(width int, random *rand.Rand) *model {
	resized := newModel(width, random)
	if width > m.width {
		for row := range modelRows {
			copy(resized.row(row), m.row(row))
		}
		copy(resized.mixes(), m.mixes())
	}
	return resized
}

// part is how a row is stored and fitted.
type part struct {
	// scale is the network's integer for 1.0, and limit keeps a weight within its type.
	scale, limit float32
	// pace is the part's share of the learning rate.
	pace float32
}

func partOf(row int) part {
	switch {
	case row < nnue.ValueRows:
		return part{nnue.HiddenScale, 16, 1}
	case row < nnue.SecondRows || row >= nnue.Rows:
		return part{nnue.HeadScale, 16, 1}
	case row < nnue.PolicyRows:
		// Its inputs are many and never negative, so full steps would switch its units off for good.
		return part{nnue.SecondScale, math.MaxInt8 / float32(nnue.SecondScale), 0.25}
	}
	return part{nnue.PolicyScale, math.MaxInt8 / float32(nnue.PolicyScale), 1}
}

// invertHomeRows goes between the network, whose inputs are pieces, and the
// model, whose inputs on the home rows are gaps, in either direction. Gaps are
// fewer, which makes fitting faster.
func invertHomeRows(weights []int16, width int) {
	bias := weights[nnue.BiasRow*width:][:width]
	for file := range 8 {
		for _, row := range []int{nnue.OwnRows + file, nnue.EnemyRows + 56 + file} {
			for unit, weight := range weights[row*width:][:width] {
				bias[unit] += weight
				weights[row*width+unit] = -weight
			}
		}
	}
}

func modelOf(network *nnue.Network) *model {
	m := emptyModel(network.Width)
	weights := slices.Clone(network.Weights)
	invertHomeRows(weights, m.width)
	for i, weight := range weights {
		m.weights[i] = float32(weight) / partOf(i/m.width).scale
	}
	for phase, mix := range network.Mixes {
		biases, outputs := m.mix(phase)
		for i, unit := range mix {
			biases[i] = float32(unit.Bias) / nnue.HeadScale
			outputs[i] = float32(unit.Output) / nnue.HeadScale
		}
	}
	return m
}

// network rounds the model to integers.
func (m *model) network() *nnue.Network {
	round := func(weight, scale float32) int16 { return int16(math.Round(float64(weight * scale))) }
	n := &nnue.Network{Width: m.width}
	for row := range nnue.Rows {
		for unit, weight := range m.row(row) {
			if row >= nnue.ValueRows && row < nnue.SecondRows {
				weight += m.row(sharedValueRows + (row-nnue.ValueRows)%2)[unit]
			}
			n.Weights = append(n.Weights, round(weight, partOf(row).scale))
		}
	}
	invertHomeRows(n.Weights, m.width)
	sharedBiases, sharedOutputs := m.mix(sharedPhase)
	for phase := range n.Mixes {
		biases, outputs := m.mix(phase)
		for i := range biases {
			n.Mixes[phase][i].Bias = round(biases[i]+sharedBiases[i], nnue.HeadScale)
			n.Mixes[phase][i].Output = round(outputs[i]+sharedOutputs[i], nnue.HeadScale)
		}
	}
	return n
}

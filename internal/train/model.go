package train

import (
	"math"
	"math/rand/v2"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// The model has two rows more than the network: a value head that is added to
// every phase's own, so that a rare phase learns from the common ones.
const (
	sharedValueRows = nnue.Rows
	modelRows       = nnue.Rows + 2
)

// maxWeight keeps the quantised sums within their integer types, and the policy's weights within a byte.
const maxWeight = 4

// model is the network in floating point, as it is fitted.
type model struct {
	width   int
	weights []float32 // modelRows × width
}

// newModel returns a model that knows nothing: its heads are all zero.
func newModel(width int, random *rand.Rand) *model {
	m := &model{width, make([]float32, modelRows*width)}
	for i := range m.weights[:nnue.BiasRow*width] {
		m.weights[i] = float32(random.NormFloat64()) * 0.06
	}
	bias := m.row(nnue.BiasRow)
	for i := range bias {
		bias[i] = 0.1
	}
	bias[0] = 3 // always on: the heads' bias
	return m
}

func modelOf(network *nnue.Network) *model {
	m := &model{network.Width, make([]float32, modelRows*network.Width)}
	for i, weight := range network.Weights {
		m.weights[i] = float32(weight) / scaleOf(i/m.width)
	}
	return m
}

// resized returns a model of another width. A wider one plays as m does, since
// the heads ignore its new units; a narrower one knows nothing.
func (m *model) resized(width int, random *rand.Rand) *model {
	resized := newModel(width, random)
	if width > m.width {
		for row := range modelRows {
			copy(resized.row(row), m.row(row))
		}
	}
	return resized
}

func (m *model) row(index int) []float32 { return m.weights[index*m.width:][:m.width] }

func scaleOf(row int) float32 {
	if row < nnue.ValueRows {
		return nnue.HiddenScale
	}
	return nnue.HeadScale
}

// network rounds the model to integers.
func (m *model) network() *nnue.Network {
	weights := make([]int16, 0, nnue.Rows*m.width)
	for row := range nnue.Rows {
		for unit, weight := range m.row(row) {
			if row >= nnue.ValueRows && row < nnue.PolicyRows {
				weight += m.row(sharedValueRows + (row-nnue.ValueRows)%2)[unit]
			}
			weights = append(weights, int16(math.Round(float64(weight*scaleOf(row)))))
		}
	}
	return &nnue.Network{Width: m.width, Weights: weights}
}

package train

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/engine/train/vector"
)

// matrix is rows of floats, whose length suits package vector.
type matrix struct {
	height, width int
	values        []float32
	// numbers counts the rows.
	numbers []int32
}

func newMatrix(height, width int) matrix {
	m := matrix{height, width, make([]float32, height*width), make([]int32, height)}
	for i := range m.numbers {
		m.numbers[i] = int32(i)
	}
	return m
}

func identity(size int) matrix {
	m := newMatrix(size, size)
	for i := range size {
		m.row(i)[i] = 1
	}
	return m
}

func (m matrix) row(i int) []float32 { return m.values[i*m.width:][:m.width] }

// addProduct adds a × b to m.
func (m matrix) addProduct(a, b matrix) {
	// A band of b's rows stays in the processor's cache while every row of m uses it.
	const bandFloats = 1 << 13
	band := max(bandFloats/b.width, 8)
	for first := 0; first < b.height; first += band {
		end := min(first+band, b.height)
		for i := range m.height {
			vector.Gather(m.row(i), b.values, b.numbers[first:end], a.row(i)[first:end])
		}
	}
}

func (m matrix) setProduct(a, b matrix) {
	clear(m.values)
	m.addProduct(a, b)
}

func (m matrix) setTransposed(a matrix) {
	for i := range a.height {
		for j, value := range a.row(i) {
			m.values[j*m.width+i] = value
		}
	}
}

func scale(values []float32, factor float32) {
	for i := range values {
		values[i] *= factor
	}
}

// orthonormalise is Gram and Schmidt's process, done twice to make up for rounding.
func (m matrix) orthonormalise() {
	overlaps := make([]float32, m.height)
	for i := range m.height {
		row := m.row(i)
		for range 2 {
			vector.Dots(row, m.values, m.numbers[:i], overlaps)
			scale(overlaps[:i], -1)
			vector.Gather(row, m.values, m.numbers[:i], overlaps)
			vector.Dots(row, m.values, m.numbers[i:i+1], overlaps)
			scale(row, float32(1/math.Sqrt(float64(overlaps[0]))))
		}
	}
}

package vector

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestFastVersionsAgreeWithPlainOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	floats := func(n int) []float32 {
		values := make([]float32, n)
		for i := range values {
			values[i] = float32(random.NormFloat64())
		}
		return values
	}
	type operation func(vector, matrix []float32, rows []int32, each []float32)
	elementwise := func(f func(a, b []float32)) operation {
		return func(vector, matrix []float32, _ []int32, _ []float32) { f(vector, matrix[:len(vector)]) }
	}
	stepping := func(adam func(weights, gradients, momentum, variance []float32, step *AdamStep)) operation {
		return func(weights, matrix []float32, _ []int32, _ []float32) {
			size := len(weights)
			gradients, variance := matrix[:size], matrix[2*size:3*size]
			clear(gradients[3:9])
			for i := range variance {
				variance[i] *= variance[i]
			}
			adam(weights, gradients, matrix[size:2*size], variance, &AdamStep{0.1, 0.05, 0.9, 1.5, 0.3, 0.2})
		}
	}
	for name, versions := range map[string][2]operation{
		"Gather":   {Gather, gatherPlain},
		"Adam":     {stepping(Adam), stepping(adamPlain)},
		"Dots":     {Dots, dotsPlain},
		"Activate": {elementwise(Activate), elementwise(activatePlain)},
		"Back":     {elementwise(Back), elementwise(backPlain)},
	} {
		for count, width := range []int{64, 128, 320, 192, 512} {
			rows := []int32{7, 0, 7, 3}[:count]
			got := floats(9*width + count)
			want := slices.Clone(got)
			for i, memory := range [][]float32{got, want} {
				versions[i](memory[:width], memory[width:9*width], rows, memory[9*width:])
			}
			if !slices.EqualFunc(got, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }) {
				t.Errorf("%s differs with %d rows of %d", name, count, width)
			}
		}
	}
}

package human

import (
	_ "embed"
	"fmt"
	"sync"
)

const (
	// Units is the width of the model's one hidden layer.
	Units = 48
	// WeightScale is the integer that stands for a weight of 1.
	WeightScale = 64
)

// Weights has a row for each input, and a last row that weighs the units' outputs.
type Weights [Inputs + 1][Units]int8

// OutputRow is the last row of [Weights].
const OutputRow = Inputs

//go:embed shipped.weights
var shippedFile []byte

var shipped = sync.OnceValue(func() *Weights {
	weights, err := Decode(shippedFile)
	if err != nil {
		panic("the embedded model is unusable: " + err.Error())
	}
	return weights
})

// Decode reads a file of weights, which holds a byte for each, row by row.
func Decode(file []byte) (*Weights, error) {
	weights := new(Weights)
	if size := len(weights) * Units; len(file) != size {
		return nil, fmt.Errorf("the model has %d weights, and its inputs need %d: run tools/fithuman", len(file), size)
	}
	for i, weight := range file {
		weights[i/Units][i%Units] = int8(weight)
	}
	return weights, nil
}

// Encode returns the file that [Decode] reads.
func (w *Weights) Encode() []byte {
	var file []byte
	for _, row := range w {
		for _, weight := range row {
			file = append(file, byte(weight))
		}
	}
	return file
}

// appeal adds up the rows of a move's inputs, and weighs the units that come out above zero.
func (w *Weights) appeal(inputs []Input) int32 {
	var sums [Units]int32
	for _, input := range inputs {
		for unit, weight := range &w[input] {
			sums[unit] += int32(weight)
		}
	}
	var total int32
	for unit, weight := range &w[OutputRow] {
		total += max(sums[unit], 0) * int32(weight)
	}
	return total / (WeightScale * WeightScale / Scale)
}

// Package vector is the float32 arithmetic that fitting spends its time in.
// A matrix is a slice of rows, each as long as the vector it is used with, and
// that length is a multiple of 64. The plain versions are here; amd64 has
// faster ones, which round differently.
package vector

import "math"

func gatherPlain(dst, matrix []float32, rows []int32, scales []float32) {
	for i, row := range rows {
		for j, weight := range matrix[int(row)*len(dst):][:len(dst)] {
			dst[j] += scales[i] * weight
		}
	}
}

func dotsPlain(src, matrix []float32, rows []int32, products []float32) {
	for i, row := range rows {
		var sum float32
		for j, weight := range matrix[int(row)*len(src):][:len(src)] {
			sum += src[j] * weight
		}
		products[i] = sum
	}
}

func activatePlain(dst, sums []float32) {
	for i, sum := range sums {
		clamped := min(max(sum, 0), 1)
		dst[i] = clamped * clamped
	}
}

func backPlain(gradient, sums []float32) {
	for i, sum := range sums {
		if sum >= 1 {
			sum = 0
		}
		gradient[i] *= 2 * max(sum, 0)
	}
}

// AdamStep holds the numbers for one step of AdamW.
type AdamStep struct {
	// MomentumGain and VarianceGain are the new gradient's share in the two averages.
	MomentumGain, VarianceGain float32
	// Kept is what decay leaves of a weight, and Limit the most that it may be.
	Kept, Limit float32
	// A weight moves by Stride × momentum / (√variance + Steadying).
	Stride, Steadying float32
}

func adamPlain(weights, gradients, momentum, variance []float32, step *AdamStep) {
	for i, gradient := range gradients {
		if gradient == 0 {
			continue
		}
		momentum[i] += step.MomentumGain * (gradient - momentum[i])
		variance[i] += step.VarianceGain * (gradient*gradient - variance[i])
		weight := weights[i]*step.Kept - step.Stride*momentum[i]/(float32(math.Sqrt(float64(variance[i])))+step.Steadying)
		weights[i] = min(max(weight, -step.Limit), step.Limit)
	}
}

// The operations, each set to the fastest version that the processor runs.
var (
	// Gather adds scales[i] times row rows[i] of the matrix to dst, for every i.
	Gather = gatherPlain
	// Dots sets products[i] to the dot product of src and row rows[i].
	Dots = dotsPlain
	// Activate sets dst to the network's activation of sums: clamp(x, 0, 1)².
	Activate = activatePlain
	// Back multiplies gradient by the slope of the activation at sums.
	Back = backPlain
	// Adam takes a step for each weight whose gradient is not 0. Their number is a multiple of 16.
	Adam = adamPlain
)

// Package vector is the float32 arithmetic that fitting spends its time in.
// A matrix is a slice of rows, each as long as the vector it is used with, and
// that length is a multiple of 64. The plain versions are here; amd64 has
// faster ones, which round differently.
package vector

func gatherPlain(dst, matrix []float32, rows []int32, scales []float32) {
	for i, row := range rows {
		for j, weight := range matrix[int(row)*len(dst):][:len(dst)] {
			dst[j] += scales[i] * weight
		}
	}
}

func scatterPlain(src, matrix []float32, rows []int32, scales []float32) {
	for i, row := range rows {
		target := matrix[int(row)*len(src):][:len(src)]
		for j, value := range src {
			target[j] += scales[i] * value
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

// The operations, each set to the fastest version that the processor runs.
var (
	// Gather adds scales[i] times row rows[i] of the matrix to dst, for every i.
	Gather = gatherPlain
	// Scatter adds scales[i] times src to row rows[i] of the matrix, for every i.
	Scatter = scatterPlain
	// Dots sets products[i] to the dot product of src and row rows[i].
	Dots = dotsPlain
	// Activate sets dst to the network's activation of sums: clamp(x, 0, 1)².
	Activate = activatePlain
	// Back multiplies gradient by the slope of the activation at sums.
	Back = backPlain
)

package nnue

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

// eachKernel runs a test with the portable kernels, and with this machine's SIMD ones.
func eachKernel(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	hasSIMD := useSIMD
	defer func() { useSIMD = hasSIMD }()
	for _, useSIMD = range slices.Compact([]bool{false, hasSIMD}) {
		t.Run(Kernel(), test)
	}
}

// The WebAssembly run of these tests names its kernel, so that it can't pass without SIMD.
func TestExpectedKernel(t *testing.T) {
	want := os.Getenv("BREAKTHROUGH_EXPECT_KERNEL")
	if want == "" {
		t.Skip("no kernel is expected")
	}
	if Kernel() != want {
		t.Errorf("the kernel is %s, want %s", Kernel(), want)
	}
}

// randomVector spans either a trained network's range or all of int16, where sums wrap.
func randomVector(random *rand.Rand, length, limit int) []int16 {
	vector := make([]int16, length)
	for i := range vector {
		vector[i] = int16(random.IntN(2*limit) - limit)
	}
	return vector
}

func plainDot(sums, weights []int16) (total int32) {
	for i, sum := range sums {
		switch {
		case sum > HiddenScale:
			total += HiddenScale * HiddenScale * int32(weights[i])
		case sum > 0:
			total += int32(sum) * int32(sum) * int32(weights[i])
		}
	}
	return total
}

func TestUpdateAgreesWithPlainArithmetic(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 1))
		for trial := range 300 {
			width, limit := WidthStep*(1+trial%5), []int{150, 1 << 15}[trial%2]
			var in [5][]int16
			for i := range in {
				in[i] = randomVector(random, width, limit)
			}
			want, sums := make([]int16, width), make([]int16, width)
			for i := range want {
				want[i] = in[0][i] + in[1][i] - in[2][i] - in[3][i]
			}
			total := update(&sums[0], &in[0][0], &in[1][0], &in[2][0], &in[3][0], &in[4][0], width)
			if !slices.Equal(sums, want) || total != plainDot(want, in[4]) {
				t.Fatalf("trial %d: got %d from %v, want %d from %v", trial, total, sums, plainDot(want, in[4]), want)
			}
		}
	})
}

func TestRateAgreesWithPlainArithmetic(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		for trial := range 48 {
			width, limit := WidthStep*(1+trial%3), []int{250, 1 << 15}[trial%2]
			sums, weights, scratch := randomVector(random, width, limit), randomVector(random, Rows*width, limit), make([]int16, width)
			rows, want := make([]int32, 1+trial), make([]int32, 1+trial)
			for i := range rows {
				rows[i] = random.Int32N(Rows)
				want[i] = plainDot(sums, weights[int(rows[i])*width:]) >> outputShift
			}
			got := make([]int32, len(rows))
			rate(&got[0], &sums[0], &scratch[0], &weights[0], &rows[0], len(rows), width)
			if !slices.Equal(got, want) {
				t.Fatalf("trial %d: got %v, want %v", trial, got, want)
			}
		}
	})
}

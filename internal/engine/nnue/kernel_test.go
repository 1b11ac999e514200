package nnue

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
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

func plainRating(sums []int16, row []int8) (total int32) {
	for i := range sums {
		total += plainDot(sums[i:i+1], []int16{1}) / 256 * int32(row[i])
	}
	return total >> 5
}

func TestUpdateAgreesWithPlainArithmetic(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 1))
		for trial := range 300 {
			width, limit := WidthStep*(1+trial%5), []int{150, 1 << 15}[trial%2]
			mover, enemy := randomVector(random, width, limit), randomVector(random, width, limit)
			change, head := randomVector(random, 2*width, limit), randomVector(random, 2*width, limit)
			want, sums := slices.Concat(mover, enemy), make([]int16, 2*width)
			for i := range want {
				want[i] += change[i]
			}
			total := update(&sums[0], &mover[0], &enemy[0], &change[0], &head[0], width)
			if !slices.Equal(sums, want) || total != plainDot(want, head) {
				t.Fatalf("trial %d: got %d from %v, want %d from %v", trial, total, sums, plainDot(want, head), want)
			}
		}
	})
}

func TestRateAgreesWithPlainArithmetic(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		for trial := range 48 {
			width, limit := WidthStep*(1+trial%3), []int{250, 1 << 15}[trial%2]
			sums, policy, enemy := randomVector(random, width, limit), make([]int8, actions*width), random.Uint64()
			for i := range policy {
				policy[i] = int8(random.Uint32())
			}
			moves, want := make([]board.Move, 1+trial), make([]int32, 1+trial)
			for i := range moves {
				row := random.IntN(board.MoveSlots)
				moves[i] = board.Move(row)
				if enemy&moves[i].ToBit() != 0 {
					row += board.MoveSlots
				}
				want[i] = plainRating(sums, policy[row*width:])
			}
			var got [board.MaxMoves]int32
			rate(&got, &sums[0], make([]uint8, width), &policy[0], moves, enemy)
			if !slices.Equal(got[:len(moves)], want) {
				t.Fatalf("trial %d: got %v, want %v", trial, got, want)
			}
		}
	})
}

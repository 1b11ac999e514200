package nnue

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// eachKernel runs a test with the portable kernels, and with each of this machine's SIMD ones.
func eachKernel(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	best := tier
	defer func() { tier = best }()
	for tier = range best + 1 {
		t.Run(Kernel(), test)
	}
}

// The runs for WebAssembly and ARM name their kernel, so that they can't pass without SIMD.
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

func plainUnits(sums []int16) []uint8 {
	units := make([]uint8, len(sums))
	for i := range sums {
		units[i] = uint8(plainDot(sums[i:i+1], []int16{1}) / 256)
	}
	return units
}

func plainProduct[Weight int8 | int16](units []uint8, row []Weight) (total int32) {
	for i, unit := range units {
		total += int32(unit) * int32(row[i])
	}
	return total >> 5
}

func TestUpdateAgreesWithPlainArithmetic(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		const rows = 8
		random := rand.New(rand.NewPCG(1, 1))
		for trial := range 210 {
			width, limit := WidthStep*(1+trial%5), []int{100, 1 << 15}[trial%2]
			mover, enemy := randomVector(random, width, limit), randomVector(random, width, limit)
			changes, head := randomVector(random, rows*2*width, limit), randomVector(random, 2*width, limit)
			want, terms := slices.Concat(mover, enemy), make([]term, 1+trial%7)
			for i := range terms {
				terms[i] = term{uint16(random.IntN(rows)), int16(2*random.IntN(2) - 1)}
				for unit := range want {
					want[unit] += terms[i].sign * changes[int(terms[i].index)*2*width+unit]
				}
			}
			sums, units := make([]int16, 2*width), slices.Repeat([]uint8{0xff}, 2*width)
			total := update(&sums[0], &units[0], &mover[0], &enemy[0], &changes[0], &head[0], &terms[0], int32(len(terms)), int32(width))
			if !slices.Equal(sums, want) || total != plainDot(want, head) || !slices.Equal(units, plainUnits(want)) {
				t.Fatalf("trial %d: got %d and %v from %v, want %d from %v", trial, total, units, sums, plainDot(want, head), want)
			}
		}
	})
}

func TestDotsAgreeWithPlainArithmetic(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 2))
		for trial := range board.MaxMoves {
			width, limit := WidthStep*(1+trial%3), []int{250, 1 << 15}[trial%2]
			units, matrix := plainUnits(randomVector(random, width, limit)), make([]int8, 4*board.MoveSlots*width)
			for i := range matrix {
				matrix[i] = int8(random.Uint32())
				if trial%5 == 0 {
					matrix[i] = 127 + matrix[i]&1 // the extremes, which would saturate first
				}
			}
			captures, attacked := random.Uint64(), random.Uint64()
			moves, want := make([]board.Move, 1+trial), make([]int32, 1+trial)
			for i := range moves {
				row := random.IntN(board.MoveSlots)
				moves[i] = board.Move(row)
				if captures&moves[i].ToBit() != 0 {
					row += board.MoveSlots
				}
				if attacked&moves[i].ToBit() != 0 {
					row += 2 * board.MoveSlots
				}
				want[i] = plainProduct(units, matrix[row*width:])
			}
			raiseEvenWeights(matrix)
			var got [board.MaxMoves]int32
			dots(&got[0], &units[0], &matrix[0], &moves[0], captures, attacked, int32(len(moves)), int32(width))
			if !slices.Equal(got[:len(moves)], want) {
				t.Fatalf("trial %d: got %v, want %v", trial, got, want)
			}
		}
	})
}

// A kernel that keeps partial sums in narrow or scaled lanes would overflow here first.
func TestDotsHoldTheLargestProducts(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		const width = 2 * MaxWidth
		units := slices.Repeat([]uint8{127}, width)
		for _, weight := range []int8{-128, 127} {
			row := slices.Repeat([]int8{weight}, width)
			want := plainProduct(units, row)
			raiseEvenWeights(row)
			var got [4]int32
			dots(&got[0], &units[0], &row[0], new(board.Move), 0, 0, 1, width)
			if got[0] != want {
				t.Errorf("with weights of %d, got %d, want %d", weight, got[0], want)
			}
		}
	})
}

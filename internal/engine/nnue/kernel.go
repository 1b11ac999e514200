package nnue

import (
	"unsafe"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// Every platform has these two kernels. Their arithmetic wraps, so that all
// versions agree bit for bit on any input. With act(x) = clamp(x, 0, HiddenScale)²:
//
//	update: sums = (mover, enemy) + change; returns act(sums) · head
//	rate:   ratings[i] = (act(sums) >> policyUnitShift) · policy[action of moves[i]] >> ratingShift
//
// In update, sums, change and head span both views. Vectors are passed as
// pointers, because WebAssembly imports take no slices. This file is the
// portable version.

// Kernel names the kernels in use: "avx2", "simd128", "relaxed-simd" or "portable".
func Kernel() string {
	if useSIMD {
		return simdName()
	}
	return "portable"
}

// laneSigns marks the sign bits of four int16 packed in a uint64.
const laneSigns = 0x8000_8000_8000_8000

func addLanes(a, b uint64) uint64 { return (a&^laneSigns + b&^laneSigns) ^ (a^b)&laneSigns }

func packed(vector *int16, width int) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(vector)), width/4)
}

func activation(sum int16) int32 {
	clamped := min(max(int32(sum), 0), HiddenScale)
	return clamped * clamped
}

// updateView is the portable update for one view.
func updateView(sums, before, change, head *int16, width int) int32 {
	out, in, plus := packed(sums, width), packed(before, width), packed(change, width)
	units, weights := unsafe.Slice(sums, width), unsafe.Slice(head, width)
	var total int32
	for i := range out {
		lanes := addLanes(in[i], plus[i])
		out[i] = lanes
		if lanes&laneSigns == laneSigns {
			continue // most units are off
		}
		u, w := (*[4]int16)(units[4*i:]), (*[4]int16)(weights[4*i:])
		total += activation(u[0])*int32(w[0]) + activation(u[1])*int32(w[1]) +
			activation(u[2])*int32(w[2]) + activation(u[3])*int32(w[3])
	}
	return total
}

func updatePortable(sums, mover, enemy, change, head *int16, width int) int32 {
	second := func(views *int16) *int16 { return &unsafe.Slice(views, 2*width)[width] }
	return updateView(sums, mover, change, head, width) + updateView(second(sums), enemy, second(change), second(head), width)
}

func ratePortable(ratings []int32, sums []int16, policy []int8, moves []board.Move, enemy uint64) {
	var starts [board.MaxMoves]int
	for i, m := range moves {
		ratings[i], starts[i] = 0, int(ActionOf(board.Board{Enemy: enemy}, m))*len(sums)
	}
	for unit, sum := range sums {
		active := activation(sum) >> policyUnitShift
		if active == 0 {
			continue
		}
		column := policy[unit:]
		for i, start := range starts[:len(moves)] {
			ratings[i] += active * int32(column[start])
		}
	}
	for i := range moves {
		ratings[i] >>= ratingShift
	}
}

func update(sums, mover, enemy, change, head *int16, width int) int32 {
	if useSIMD {
		return updateSIMD(sums, mover, enemy, change, head, int32(width))
	}
	return updatePortable(sums, mover, enemy, change, head, width)
}

// rate takes the width from scratch. The SIMD versions rate four moves at a
// time, and fill up the last four by repeating a move.
func rate(ratings *[board.MaxMoves]int32, sums *int16, scratch []uint8, policy *int8, moves []board.Move, enemy uint64) {
	width := len(scratch)
	if useSIMD {
		rateSIMD(&ratings[0], sums, &scratch[0], policy, (*uint8)(&moves[0]), enemy, int32(len(moves)), int32(width))
		return
	}
	ratePortable(ratings[:], unsafe.Slice(sums, width), unsafe.Slice(policy, actions*width), moves, enemy)
}

package nnue

import "unsafe"

// Every platform has these two kernels. Their arithmetic wraps, so that all
// versions agree bit for bit on any input. With act(x) = clamp(x, 0, HiddenScale)²:
//
//	update: sums = before + add - sub1 - sub2; returns act(sums) · head
//	rate:   ratings[i] = act(sums) · weights[rows[i]] >> outputShift, for i < count
//
// Vectors are passed as pointers to width elements, because assembly and
// WebAssembly imports take no slices. This file is the portable version.

// Kernel names the kernels in use: "avx2", "simd128" or "portable".
func Kernel() string {
	if useSIMD {
		return simdName
	}
	return "portable"
}

// laneSigns marks the sign bits of four int16 packed in a uint64.
const laneSigns = 0x8000_8000_8000_8000

func addLanes(a, b uint64) uint64 { return (a&^laneSigns + b&^laneSigns) ^ (a^b)&laneSigns }

func subLanes(a, b uint64) uint64 { return ((a | laneSigns) - b&^laneSigns) ^ (a^^b)&laneSigns }

func packed(vector *int16, width int) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(vector)), width/4)
}

func activation(sum int16) int32 {
	clamped := min(max(int32(sum), 0), HiddenScale)
	return clamped * clamped
}

func updatePortable(sums, before, add, sub1, sub2, head *int16, width int) int32 {
	out, in := packed(sums, width), packed(before, width)
	plus, minus1, minus2 := packed(add, width), packed(sub1, width), packed(sub2, width)
	units, weights := unsafe.Slice(sums, width), unsafe.Slice(head, width)
	var total int32
	for i := range out {
		lanes := subLanes(addLanes(in[i], plus[i]), addLanes(minus1[i], minus2[i]))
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

func ratePortable(ratings *int32, sums, weights *int16, rows *int32, count, width int) {
	totals, matrix := unsafe.Slice(ratings, count), unsafe.Slice(weights, Rows*width)
	clear(totals)
	for unit, sum := range unsafe.Slice(sums, width) {
		if sum <= 0 {
			continue
		}
		active, column := activation(sum), matrix[unit:]
		for i, row := range unsafe.Slice(rows, count) {
			totals[i] += active * int32(column[int(row)*width])
		}
	}
	for i := range totals {
		totals[i] >>= outputShift
	}
}

func update(sums, before, add, sub1, sub2, head *int16, width int) int32 {
	if useSIMD {
		return updateSIMD(sums, before, add, sub1, sub2, head, int32(width))
	}
	return updatePortable(sums, before, add, sub1, sub2, head, width)
}

func rate(ratings *int32, sums, scratch, weights *int16, rows *int32, count, width int) {
	if useSIMD {
		rateSIMD(ratings, sums, scratch, weights, rows, int32(count), int32(width))
		return
	}
	ratePortable(ratings, sums, weights, rows, count, width)
}

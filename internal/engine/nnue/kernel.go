package nnue

import (
	"unsafe"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// Every platform has these two kernels. Their arithmetic wraps, so that all
// versions agree bit for bit on any input. With act(x) = clamp(x, 0, HiddenScale)²:
//
//	update: sums = (mover, enemy) + Σ term.sign × changes[term.index]
//	        units = act(sums) >> unitShift
//	        returns act(sums) · head
//	dots:   products[i] = units · matrix[pickRow(moves[i], captures, attacked)] >> dotShift
//
// In update, all but mover and enemy span both views. Both kernels need a count
// of at least 1, and dots may round it up to a multiple of four by repeating the
// last move. Vectors are passed as pointers, because WebAssembly imports take no
// slices. This file is the portable version.

// term is a row of the table of changes, to add or to take away.
type term struct {
	index uint16
	sign  int16
}

// tier picks the kernels: 0 for the portable ones, or else one of simdNames,
// which lists those that this machine runs from the slowest to the fastest.
var tier = uint8(len(simdNames))

// Kernel names the kernels in use, such as "avx2" or "portable".
func Kernel() string {
	if tier == 0 {
		return "portable"
	}
	return simdNames[tier-1]
}

func update(sums *int16, units *uint8, mover, enemy, changes, head *int16, terms *term, count, width int32) int32 {
	if tier > 0 {
		return updateSIMD(sums, units, mover, enemy, changes, head, &terms.index, count, width)
	}
	return updatePortable(unsafe.Slice(sums, 2*width), unsafe.Slice(units, 2*width), mover, enemy, changes, head, unsafe.Slice(terms, count))
}

func dots(products *int32, units *uint8, matrix *int8, moves *board.Move, captures, attacked uint64, count, width int32) {
	if tier > 0 {
		dotsSIMD(products, units, matrix, (*uint8)(moves), captures, attacked, count, width)
		return
	}
	dotsPortable(unsafe.Slice(products, count), unsafe.Slice(units, width), matrix, unsafe.Slice(moves, count), captures, attacked)
}

// raiseEvenWeights puts a matrix into the form in which dots reads it. Only the
// kernel "simd128" needs a change, which simd.wat explains.
func raiseEvenWeights(matrix []int8) {
	if Kernel() != "simd128" {
		return
	}
	for i := 0; i < len(matrix); i += 2 {
		matrix[i] = int8(uint8(matrix[i]) + 128)
	}
}

// pickRow gives a move one of four rows, by the sets that its target is in.
func pickRow(m board.Move, captures, attacked uint64) int {
	return int(m) + int(captures>>m.To()&1+2*(attacked>>m.To()&1))*board.MoveSlots
}

// laneSigns marks the sign bits of four int16 packed in a uint64.
const laneSigns = 0x8000_8000_8000_8000

func packed(vector []int16) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(&vector[0])), len(vector)/4)
}

// addLanes adds change to sums, or subtracts it, which is the same between two inversions.
func addLanes(sums, change []uint64, sign int16) {
	invert := uint64(int64(sign) >> 1)
	for i, b := range change[:len(sums)] {
		a := sums[i] ^ invert
		sums[i] = (a&^laneSigns + b&^laneSigns) ^ (a^b)&laneSigns ^ invert
	}
}

func updatePortable(sums []int16, units []uint8, mover, enemy, changes, head *int16, terms []term) int32 {
	width := len(sums) / 2
	copy(sums, unsafe.Slice(mover, width))
	copy(sums[width:], unsafe.Slice(enemy, width))
	for _, t := range terms {
		start := int(t.index) * len(sums)
		addLanes(packed(sums), packed(unsafe.Slice(changes, start+len(sums))[start:]), t.sign)
	}
	clear(units)
	weights := unsafe.Slice(head, len(sums))
	var total int32
	for i, lanes := range packed(sums) {
		if lanes&laneSigns == laneSigns {
			continue // all four units are off
		}
		for unit := 4 * i; unit < 4*i+4; unit++ {
			clamped := min(max(int32(sums[unit]), 0), HiddenScale)
			units[unit] = uint8(clamped * clamped >> unitShift)
			total += clamped * clamped * int32(weights[unit])
		}
	}
	return total
}

func dotsPortable(products []int32, units []uint8, matrix *int8, moves []board.Move, captures, attacked uint64) {
	var store [2 * MaxWidth]uint16
	count := 0
	for unit, active := range units {
		store[count] = uint16(unit)
		count += int(-uint32(active) >> 31) // only a unit that is on stays listed
	}
	for i, m := range moves {
		start := pickRow(m, captures, attacked) * len(units)
		row := unsafe.Slice(matrix, start+len(units))[start:]
		var total int32
		for _, unit := range store[:count] {
			total += int32(units[unit]) * int32(row[unit])
		}
		products[i] = total >> dotShift
	}
}

package nnue

// The host supplies these imports from web/src/kernel. They work on Go's own memory.

const simdName = "simd128"

var useSIMD = simdAvailable()

//go:wasmimport kernel available
func simdAvailable() bool

//go:wasmimport kernel update
//go:noescape
func updateSIMD(sums, before, add, sub1, sub2, head *int16, width int32) int32

//go:wasmimport kernel rate
//go:noescape
func rateSIMD(ratings *int32, sums, scratch, weights *int16, rows *int32, count, width int32)

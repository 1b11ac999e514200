package nnue

// The host supplies these imports from web/src/kernel. They work on Go's own memory.

const simdName = "simd128"

var useSIMD = simdAvailable()

//go:wasmimport kernel available
func simdAvailable() bool

//go:wasmimport kernel update
//go:noescape
func updateSIMD(sums, mover, enemy, change, head *int16, width int32) int32

//go:wasmimport kernel rate
//go:noescape
func rateSIMD(ratings *int32, sums, scratch, policy *int16, moves *uint8, enemy uint64, count, width int32)

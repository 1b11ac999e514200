//go:build !amd64 && !js

package nnue

func simdName() string { return "" }

var useSIMD = false

func updateSIMD(_, _, _, _, _ *int16, _ int32) int32 { panic("this platform has no SIMD kernel") }

func rateSIMD(_ *int32, _ *int16, _ *uint8, _ *int8, _ *uint8, _ uint64, _, _ int32) {
	panic("this platform has no SIMD kernel")
}

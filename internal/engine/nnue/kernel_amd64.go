package nnue

import "golang.org/x/sys/cpu"

func simdName() string { return "avx2" }

var useSIMD = cpu.X86.HasAVX2

//go:noescape
func updateSIMD(sums, mover, enemy, change, head *int16, width int32) int32

//go:noescape
func rateSIMD(ratings *int32, sums *int16, scratch *uint8, policy *int8, moves *uint8, enemy uint64, count, width int32)

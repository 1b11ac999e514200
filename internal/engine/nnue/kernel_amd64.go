package nnue

import "golang.org/x/sys/cpu"

const simdName = "avx2"

var useSIMD = cpu.X86.HasAVX2

//go:noescape
func updateSIMD(sums, mover, enemy, change, head *int16, width int32) int32

//go:noescape
func rateSIMD(ratings *int32, sums, scratch, policy *int16, moves *uint8, enemy uint64, count, width int32)

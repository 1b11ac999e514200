package nnue

import "golang.org/x/sys/cpu"

const simdName = "avx2"

var useSIMD = cpu.X86.HasAVX2

//go:noescape
func updateSIMD(sums, before, add, sub1, sub2, head *int16, width int32) int32

//go:noescape
func rateSIMD(ratings *int32, sums, scratch, weights *int16, rows *int32, count, width int32)

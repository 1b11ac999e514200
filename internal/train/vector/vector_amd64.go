package vector

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		Gather, Scatter, Dots, Activate, Back = gatherAVX2, scatterAVX2, dotsAVX2, activateAVX2, backAVX2
	}
}

//go:noescape
func gatherAVX2(dst, matrix []float32, rows []int32, scales []float32)

//go:noescape
func scatterAVX2(src, matrix []float32, rows []int32, scales []float32)

//go:noescape
func dotsAVX2(src, matrix []float32, rows []int32, products []float32)

//go:noescape
func activateAVX2(dst, sums []float32)

//go:noescape
func backAVX2(gradient, sums []float32)

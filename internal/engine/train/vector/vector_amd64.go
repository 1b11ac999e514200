package vector

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		Gather = gatherAVX2
		Dots = dotsAVX2
		Activate = activateAVX2
		Back = backAVX2
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512VL {
		Gather = gatherAVX512
		Dots = dotsAVX512
		Adam = adamAVX512
	}
}

func dotsAVX512(src, matrix []float32, rows []int32, products []float32) {
	clear(products[:len(rows)])
	addDotsAVX512(src, matrix, rows, products)
}

//go:noescape
func gatherAVX2(dst, matrix []float32, rows []int32, scales []float32)

//go:noescape
func dotsAVX2(src, matrix []float32, rows []int32, products []float32)

//go:noescape
func activateAVX2(dst, sums []float32)

//go:noescape
func backAVX2(gradient, sums []float32)

//go:noescape
func gatherAVX512(vector, matrix []float32, rows []int32, floats []float32)

//go:noescape
func addDotsAVX512(vector, matrix []float32, rows []int32, floats []float32)

//go:noescape
func adamAVX512(weights, gradients, momentum, variance []float32, step *AdamStep)

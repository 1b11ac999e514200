package nnue

import "golang.org/x/sys/cpu"

var simdNames = func() []string {
	x := &cpu.X86
	switch {
	case x.HasAVX2 && x.HasAVX512BW && x.HasAVX512VNNI:
		return []string{"avx2", "avx512"}
	case x.HasAVX2:
		return []string{"avx2"}
	}
	return nil
}()

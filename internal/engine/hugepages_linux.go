package engine

import (
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// preferHugePages asks for pages of 2 MB, with which a random slot is found sooner.
func preferHugePages(slots []atomic.Uint64) {
	// A refusal costs only speed.
	_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&slots[0])), 8*len(slots)), unix.MADV_HUGEPAGE)
}

//go:build !linux

package engine

import "sync/atomic"

func preferHugePages([]atomic.Uint64) {}

//go:build !js

package nnue

import (
	_ "embed"
	"sync"
)

//go:embed narrow.nnue
var narrowFile []byte

//go:embed wide.nnue
var wideFile []byte

// Wide returns the strong one of the two networks that ship, for the top level,
// analysis and the solver. It does not exist in WebAssembly: the page's worker
// is given the file when it first needs it.
func Wide() *Network { return wide() }

var wide = sync.OnceValue(func() *Network { return mustDecode(wideFile) })

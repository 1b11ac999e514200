//go:build !js

package puzzle

import (
	_ "embed"
	"sync"
)

//go:embed puzzles.tsv
var shipped string

// Shipped returns the puzzles that come with the game. The page fetches them as a file instead.
var Shipped = sync.OnceValues(func() (Set, error) { return Parse(shipped) })

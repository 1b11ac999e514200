//go:build !js

package book

import (
	_ "embed"
	"sync"
)

//go:embed book.txt
var shipped string

// Shipped returns the book that comes with the game. The page fetches it as a file instead.
var Shipped = sync.OnceValues(func() (Book, error) { return Parse(shipped) })

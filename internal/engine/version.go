package engine

import (
	"fmt"
	"hash/crc32"
	"sync"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// searchVersion goes up with every change to what the search finds with the narrow network.
const searchVersion = 2

// Version names the search and the narrow network, like "1-9f3c20ab". A stored review records it.
func Version() string { return version() }

var version = sync.OnceValue(func() string {
	return fmt.Sprintf("%d-%08x", searchVersion, crc32.ChecksumIEEE(nnue.Narrow().Encode()))
})

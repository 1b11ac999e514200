package solver

import (
	"math/bits"
	"sync"
	"unsafe"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// passSlot follows the slots of a position's moves.
const passSlot = board.MaxMoves

// A forecast is what the search expects of a position that it has not proved.
// Its slots follow the order in which the moves are generated. It only steers
// the search, so a wrong one, as after a hash collision, cannot forge a proof.
type forecast struct {
	hash uint64
	// spent is the number of nodes that have been searched below the position.
	spent uint64
	costs [passSlot + 1]packedCost
	// reluctance multiplies the cost of an attacking move for good. It keeps the
	// search from trying every one of many moves that are about as good.
	reluctance [board.MaxMoves]packedFactor
}

// A bucket keeps the forecast that took the most work, and the latest other one.
type bucket struct {
	sync.Mutex
	dearest, latest forecast
}

// A forecastTable is shared by all threads.
type forecastTable []bucket

func newForecastTable(bytes int) forecastTable {
	return make(forecastTable, bytes/int(unsafe.Sizeof(bucket{})))
}

func (t forecastTable) bucket(hash uint64) *bucket {
	index, _ := bits.Mul64(hash, uint64(len(t)))
	return &t[index]
}

func (b *bucket) find(hash uint64) *forecast {
	switch hash {
	case b.dearest.hash:
		return &b.dearest
	case b.latest.hash:
		return &b.latest
	}
	return nil
}

// load fills in a forecast from its hash, and reports whether the table has one.
func (t forecastTable) load(f *forecast) bool {
	b := t.bucket(f.hash)
	b.Lock()
	defer b.Unlock()
	stored := b.find(f.hash)
	if stored != nil {
		*f = *stored
	}
	return stored != nil
}

// store records a visit that took some nodes and revised a set of slots. The other
// slots stay as they are, since another thread may have revised them meanwhile.
func (t forecastTable) store(f *forecast, revised, nodes uint64) {
	b := t.bucket(f.hash)
	b.Lock()
	defer b.Unlock()
	stored := b.find(f.hash)
	if stored == nil {
		stored = &b.latest
		*stored = *f
	}
	for ; revised != 0; revised &= revised - 1 {
		slot := bits.TrailingZeros64(revised)
		stored.costs[slot] = f.costs[slot]
	}
	stored.spent += nodes
	if b.latest.spent > b.dearest.spent {
		b.dearest, b.latest = b.latest, b.dearest
	}
}

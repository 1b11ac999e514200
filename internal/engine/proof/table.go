package proof

import (
	"math/bits"
	"unsafe"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/zone"
)

// A finding says whether the mover succeeds wherever a pattern matches.
type finding struct {
	zone.Pattern
	succeeds bool
}

// recentFindings holds the latest findings for one number of plies. Positions
// that are searched one after another differ little, so these often settle the next.
type recentFindings struct {
	ring  [32]finding
	count int
}

func (r *recentFindings) find(b board.Board) *finding {
	for i := range r.ring[:min(r.count, len(r.ring))] {
		if r.ring[i].Matches(b) {
			return &r.ring[i]
		}
	}
	return nil
}

func (r *recentFindings) add(f finding) {
	r.ring[r.count%len(r.ring)] = f
	r.count++
}

// An entry keeps the whole board, so a hash collision can never forge a proof.
type entry struct {
	finding
	plies uint8
	move  board.Move
}

// settles reports whether the entry also holds for another number of plies: a
// win stands with more time, and a defence with less.
func (e *entry) settles(plies int) bool {
	if e.succeeds == attackerMoves(plies) {
		return plies >= int(e.plies)
	}
	return plies <= int(e.plies)
}

type table []entry

func newTable(megabytes int) table {
	entries := uint(max(megabytes, 1)) << 20 / uint(unsafe.Sizeof(entry{}))
	return make(table, 1<<(bits.Len(entries)-1))
}

// slot keeps attackers and defenders apart: their indexes differ in parity.
func (t table) slot(b board.Board, plies int) *entry {
	return &t[(b.Hash()<<1|uint64(plies&1))&uint64(len(t)-1)]
}

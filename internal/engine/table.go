package engine

import (
	"math/bits"
	"sync/atomic"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// bound says on which side of a stored score the true one lies.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// entry is what is known of one position. It fits one word, so threads share
// the table without locks and never see half an entry. From the lowest bit:
// move 8, score 16, depth 6, bound 2, age 2, and the top 30 bits of the hash.
type entry uint64

const (
	maxDepth   = 1<<6 - 1
	checkShift = 34
)

func (e entry) move() board.Move { return board.Move(e) }
func (e entry) depth() int       { return int(e >> 24 & maxDepth) }
func (e entry) bound() bound     { return bound(e >> 30 & 3) }
func (e entry) age() uint8       { return uint8(e >> 32 & 3) }

func (e entry) score(ply int) Score { return shifted(Score(int16(e>>8)), -ply) }

// shifted moves a forced result's origin by some plies. The table counts from
// the position itself, because it may be met again at another ply.
func shifted(s Score, plies int) Score {
	switch {
	case s >= slowestWin:
		return s + Score(plies)
	case s <= -slowestWin:
		return s - Score(plies)
	}
	return s
}

// table is the hash table: a fixed number of slots, an entry each.
type table struct {
	slots []atomic.Uint64
	age   uint8
}

// newTable returns the largest table of a power of two slots that fits.
func newTable(megabytes int) *table {
	const slotsPerMegabyte = 1 << 17
	slots := make([]atomic.Uint64, slotsPerMegabyte<<(bits.Len(uint(megabytes))-1))
	preferHugePages(slots)
	return &table{slots: slots}
}

func (t *table) clear() {
	clear(t.slots)
	t.age = 0
}

// beginSearch lets the coming search overwrite even the deep entries of earlier ones.
func (t *table) beginSearch() { t.age = (t.age + 1) & 3 }

func (t *table) slot(hash uint64) *atomic.Uint64 { return &t.slots[hash&uint64(len(t.slots)-1)] }

// find returns the position's entry, or 0, which has no move and no bound.
func (t *table) find(hash uint64) entry {
	stored := t.slot(hash).Load()
	if (stored^hash)>>checkShift != 0 {
		return 0
	}
	return entry(stored)
}

func (t *table) store(hash uint64, m board.Move, score Score, kind bound, depth, ply int) {
	slot := t.slot(hash)
	old := entry(slot.Load())
	if old.age() == t.age && old.depth() > depth+3 && kind != exactly {
		return
	}
	slot.Store(hash>>checkShift<<checkShift | uint64(t.age)<<32 | uint64(kind)<<30 |
		uint64(depth)<<24 | uint64(uint16(shifted(score, ply)))<<8 | uint64(m))
}

// answeredBy reports whether a table entry makes a scouting search needless.
// A proven result does so at any depth.
func (n *node) answeredBy(known entry) bool {
	score := known.score(n.ply)
	kind := known.bound()
	// Only one exhaustive search can answer for another.
	deepEnough := known.depth() >= n.depth && (!n.exhaustive || score.inReach(n.ply, known.depth()))
	if score >= n.beta {
		return kind&atLeast != 0 && (deepEnough || score >= slowestWin)
	}
	return kind&atMost != 0 && (deepEnough || score <= -slowestWin)
}

// remember stores a node's result; alpha is as it was before the moves raised it.
func (s *searcher) remember(n *node, alpha Score) {
	kind := exactly
	score := n.best
	switch {
	case score >= n.beta:
		kind = atLeast
	case score <= alpha:
		kind = atMost
	// A search that skips moves can prove a result, but not that nothing is faster.
	case !n.exhaustive && score >= slowestWin:
		kind = atLeast
	case !n.exhaustive && score <= -slowestWin:
		kind = atMost
	}
	// An exhaustive search that fails has proved "no win this fast", but not the score
	// that it returns. Only the window's edge is stored, so that the next one can trust it.
	proven := kind == atLeast && score >= slowestWin || kind == atMost && score <= -slowestWin
	if n.exhaustive && !proven {
		score = min(max(score, alpha), n.beta)
	}
	s.table.store(n.hash, n.bestMove, score, kind, n.depth, n.ply)
}

package solver

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/zone"
)

// A Lemma is a proven fact about every unfinished position that matches its
// pattern: the mover wins by playing Move, or loses if that is NoMove. It is
// plain data, and holds for either colour.
type Lemma struct {
	zone.Pattern
	Move board.Move
	// Worth is the number of binary digits in the count of nodes that the proof took.
	Worth uint8
	// Plies is the most that the round can last. A faster win may exist.
	Plies uint16
}

// moverWins rests on the rule that the winner makes the last move.
func (l *Lemma) moverWins() bool { return l.Plies%2 == 1 }

const (
	leafSize = 16
	// bytesPerLeaf includes a fork, since a tree has as many forks as leaves.
	bytesPerLeaf = int(unsafe.Sizeof(leaf{}) + unsafe.Sizeof(fork{}))
)

// A lemmaTree finds a lemma that matches a board, among all that it holds. It
// compares squares and never hashes, so no collision can forge a proof.
//
// Readers take no lock. One that meets a writer may miss a lemma, which costs
// only time.
type lemmaTree struct {
	root branch

	writing   sync.Mutex
	leaves    int
	maxLeaves int
}

// A branch holds either a leaf or a fork. It knows what all the lemmas below it
// demand, so that a board which differs from that can skip them all.
type branch struct {
	pieces             board.Board
	ownZone, enemyZone atomic.Uint64
	leaf               atomic.Pointer[leaf]
	fork               atomic.Pointer[fork]
}

// A fork parts the lemmas that make a demand on one square from those that don't.
type fork struct {
	with, without branch
	demand        zone.Pattern
}

// A leaf never changes a lemma that it has counted.
type leaf struct {
	count atomic.Int32
	slots [leafSize]Lemma
}

func newLemmaTree(bytes int) *lemmaTree {
	tree := &lemmaTree{leaves: 1, maxLeaves: bytes / bytesPerLeaf}
	tree.root.leaf.Store(&leaf{})
	return tree
}

// find returns a lemma that matches b, or nil.
func (t *lemmaTree) find(b board.Board) *Lemma { return t.root.find(b) }

func (t *lemmaTree) add(lemma Lemma) {
	t.writing.Lock()
	defer t.writing.Unlock()
	if t.leaves >= t.maxLeaves {
		t.makeRoom()
	}
	at := &t.root
	for f := at.fork.Load(); f != nil; f = at.fork.Load() {
		at = f.sideOf(lemma.Pattern)
		at.admit(lemma.Pattern)
	}
	l := at.leaf.Load()
	l.slots[l.count.Load()] = lemma
	if l.count.Add(1) == leafSize {
		t.leaves += at.split() - 1
	}
}

// makeRoom forgets the lemmas that are the cheapest to prove again.
func (t *lemmaTree) makeRoom() {
	for worth := uint8(2); t.leaves > t.maxLeaves*2/3; worth++ {
		t.leaves = t.root.forgetBelow(worth)
	}
}

// appendAll appends all of the tree's lemmas to list.
func (t *lemmaTree) appendAll(list []Lemma) []Lemma {
	t.writing.Lock()
	defer t.writing.Unlock()
	return t.root.appendAll(list)
}

func (br *branch) common() zone.Pattern {
	return zone.Pattern{Zone: zone.Zone{Own: br.ownZone.Load(), Enemy: br.enemyZone.Load()}, Pieces: br.pieces}
}

func (br *branch) mayMatch(b board.Board) bool {
	return (b.Own^br.pieces.Own)&br.ownZone.Load()|(b.Enemy^br.pieces.Enemy)&br.enemyZone.Load() == 0
}

func (br *branch) find(b board.Board) *Lemma {
	f := br.fork.Load()
	if f == nil {
		return br.leaf.Load().find(b)
	}
	// The side with one demand fewer comes first, because smaller zones make smaller proofs.
	if f.without.mayMatch(b) {
		if found := f.without.find(b); found != nil {
			return found
		}
	}
	if f.with.mayMatch(b) {
		return f.with.find(b)
	}
	return nil
}

// admit drops those of the branch's common demands that p does not make.
func (br *branch) admit(p zone.Pattern) {
	common := br.common()
	if shared := sharedZone(common, p); shared != common.Zone {
		br.ownZone.Store(shared.Own)
		br.enemyZone.Store(shared.Enemy)
	}
}

// plant fills a new branch with one or more lemmas.
func (br *branch) plant(lemmas []Lemma) {
	common := commonPattern(lemmas)
	br.pieces = common.Pieces
	br.ownZone.Store(common.Zone.Own)
	br.enemyZone.Store(common.Zone.Enemy)
	br.leaf.Store(newLeaf(lemmas))
}

// split makes room in a full leaf, and returns the number of leaves in its place.
func (br *branch) split() int {
	lemmas := br.leaf.Load().lemmas()
	demand, differ := bestDemand(lemmas)
	if !differ {
		br.leaf.Store(newLeaf(lemmas[:1]))
		return 1
	}
	with := make([]Lemma, 0, leafSize)
	without := make([]Lemma, 0, leafSize)
	for _, lemma := range lemmas {
		if makesDemand(lemma.Pattern, demand) {
			with = append(with, lemma)
		} else {
			without = append(without, lemma)
		}
	}
	f := &fork{demand: demand}
	f.with.plant(with)
	f.without.plant(without)
	br.fork.Store(f)
	br.leaf.Store(nil)
	return 2
}

// forgetBelow drops the lemmas of less than some worth, and returns the number of leaves left.
func (br *branch) forgetBelow(worth uint8) int {
	if f := br.fork.Load(); f != nil {
		leaves := f.with.forgetBelow(worth) + f.without.forgetBelow(worth)
		if br.countUpTo(leafSize) >= leafSize {
			return leaves
		}
	}
	kept := br.appendAll(make([]Lemma, 0, leafSize))
	kept = slices.DeleteFunc(kept, func(lemma Lemma) bool { return lemma.Worth < worth })
	br.leaf.Store(newLeaf(kept))
	br.fork.Store(nil)
	return 1
}

// countUpTo counts the branch's lemmas, but may stop once it has reached limit.
func (br *branch) countUpTo(limit int) int {
	f := br.fork.Load()
	if f == nil {
		return len(br.leaf.Load().lemmas())
	}
	count := f.with.countUpTo(limit)
	if count < limit {
		count += f.without.countUpTo(limit - count)
	}
	return count
}

func (br *branch) appendAll(list []Lemma) []Lemma {
	if f := br.fork.Load(); f != nil {
		return f.without.appendAll(f.with.appendAll(list))
	}
	return append(list, br.leaf.Load().lemmas()...)
}

func (f *fork) sideOf(p zone.Pattern) *branch {
	if makesDemand(p, f.demand) {
		return &f.with
	}
	return &f.without
}

func newLeaf(lemmas []Lemma) *leaf {
	l := &leaf{}
	l.count.Store(int32(copy(l.slots[:], lemmas)))
	return l
}

func (l *leaf) lemmas() []Lemma { return l.slots[:l.count.Load()] }

// find prefers the newest lemma. The leaf is nil if it has just been split.
func (l *leaf) find(b board.Board) *Lemma {
	if l == nil {
		return nil
	}
	lemmas := l.lemmas()
	for i := len(lemmas) - 1; i >= 0; i-- {
		if lemmas[i].Matches(b) {
			return &lemmas[i]
		}
	}
	return nil
}

// sharedZone returns the squares on which two patterns demand the same.
func sharedZone(p, q zone.Pattern) zone.Zone {
	return zone.Zone{
		Own:   p.Zone.Own & q.Zone.Own &^ (p.Pieces.Own ^ q.Pieces.Own),
		Enemy: p.Zone.Enemy & q.Zone.Enemy &^ (p.Pieces.Enemy ^ q.Pieces.Enemy),
	}
}

func makesDemand(p, demand zone.Pattern) bool { return sharedZone(p, demand) == demand.Zone }

func commonPattern(lemmas []Lemma) zone.Pattern {
	common := lemmas[0].Pattern
	for i := range lemmas {
		common.Zone = sharedZone(common, lemmas[i].Pattern)
	}
	return common
}

// bestDemand chooses a demand on one square that some of the lemmas make and
// others don't. It reports false if all of them are the same.
func bestDemand(lemmas []Lemma) (best zone.Pattern, found bool) {
	var demanded zone.Zone
	for i := range lemmas {
		demanded.Own |= lemmas[i].Zone.Own
		demanded.Enemy |= lemmas[i].Zone.Enemy
	}
	common := commonPattern(lemmas).Zone
	bestMerit := 0
	consider := func(square zone.Zone) {
		for _, pieces := range [2]board.Board{{}, board.Board(square)} {
			demand := zone.Pattern{Zone: square, Pieces: pieces}
			if merit := meritOf(demand, lemmas); merit > bestMerit {
				best = demand
				bestMerit = merit
			}
		}
	}
	for squares := demanded.Own &^ common.Own; squares != 0; squares &= squares - 1 {
		consider(zone.Zone{Own: 1 << bits.TrailingZeros64(squares)})
	}
	for squares := demanded.Enemy &^ common.Enemy; squares != 0; squares &= squares - 1 {
		consider(zone.Zone{Enemy: 1 << bits.TrailingZeros64(squares)})
	}
	return best, bestMerit > 0
}

// meritOf is high for a demand that many lemmas make and many boards fail. The
// boards on which the lemmas were proved stand in for those that will be looked up.
func meritOf(demand zone.Pattern, lemmas []Lemma) int {
	makers, failures := 0, 0
	for i := range lemmas {
		if !demand.Matches(lemmas[i].Pieces) {
			failures++
		} else if lemmas[i].Zone.Own&demand.Zone.Own|lemmas[i].Zone.Enemy&demand.Zone.Enemy != 0 {
			makers++
		}
	}
	return min(makers, len(lemmas)-makers/2) * (2*failures + 1)
}

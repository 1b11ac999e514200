package solver

import (
	"sync/atomic"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// maxPly is more than any line can last: each of the attacker's 16 pieces has at most 7 steps.
const maxPly = 2 * 16 * 7

// pollInterval is the number of nodes between looks at the limits. Timers never
// fire inside a busy loop in WebAssembly, so the search has to ask.
const pollInterval = 256

// A thread is the state of one goroutine's search.
type thread struct {
	solver    *Solver
	evaluator *nnue.Evaluator
	frames    [maxPly + 1]frame
	ratings   [board.MaxMoves]int32
	// wins counts the wins that this thread has proved, and lastWin holds that count as of each move's latest.
	wins    int
	lastWin [board.MoveSlots]int
	// claims shows the other threads which defence this one is refuting at each ply.
	claims [maxPly]atomic.Uint64

	nodes uint64
	// pauseAt is the count of nodes at which the search returns to the root.
	pauseAt uint64
	// mustStop is asked every pollInterval nodes.
	mustStop func() bool
}

// A frame is one ply of the line being searched.
type frame struct {
	board  board.Board
	action nnue.Action
	// followed says whether the network has been brought to this board.
	followed bool

	moveStore [board.MaxMoves]board.Move
	moves     []board.Move
	forecast  forecast
	// revised is the set of the forecast's slots that this visit has changed.
	revised uint64
	// enteredAt is the thread's count of nodes when this visit began.
	enteredAt uint64
}

func (t *thread) setRoot(b board.Board) {
	t.frames[0].board = b
	t.frames[0].followed = false
}

// play sets up the frame after ply. NoMove is a pass.
func (t *thread) play(ply int, m board.Move) {
	b := t.frames[ply].board
	next := &t.frames[ply+1]
	if m == board.NoMove {
		next.board = b.Pass()
		next.action = nnue.Pass
	} else {
		next.board = b.Play(m)
		next.action = nnue.ActionOf(b, m)
	}
	next.followed = false
	t.nodes++
	if t.nodes%pollInterval == 0 && !t.paused() && t.mustStop() {
		t.pauseAt = 0
	}
}

// follow brings the network along the line as far as ply. It is put off until
// now because a lemma or a stored forecast often makes it needless.
func (t *thread) follow(ply int) {
	f := &t.frames[ply]
	switch {
	case f.followed:
		return
	case ply == 0:
		t.evaluator.Start(f.board)
	default:
		t.follow(ply - 1)
		t.evaluator.Advance(ply, f.board, f.action)
	}
	f.followed = true
}

// lead returns the network's opinion of the mover's chances, in logits.
func (t *thread) lead(ply int) float64 {
	t.follow(ply)
	return logits(t.evaluator.Value(ply))
}

// rate returns the network's rating for each of the frame's moves.
func (t *thread) rate(ply int) []int32 {
	f := &t.frames[ply]
	t.follow(ply)
	t.evaluator.Rate(ply, f.board, f.moves, &t.ratings)
	return t.ratings[:len(f.moves)]
}

// enter begins a visit to the moves that land on targets, and reports whether
// an earlier visit has left a forecast. The salt keeps the two roles apart.
func (t *thread) enter(f *frame, targets, salt uint64) bool {
	f.moves = f.board.Moves(&f.moveStore, targets)
	f.revised = 0
	f.enteredAt = t.nodes
	f.forecast.hash = f.board.Hash() ^ salt
	f.forecast.spent = 0
	return t.solver.forecasts.load(&f.forecast)
}

// leave ends a visit that has not proved its position, and returns the cost
// that is left. Whatever the forecast said, that cannot be taken for a proof.
func (t *thread) leave(f *frame, left cost) cost {
	t.solver.forecasts.store(&f.forecast, f.revised, t.nodes-f.enteredAt)
	return max(left, leastCost)
}

// spent returns the number of nodes searched below a frame, in all visits.
func (t *thread) spent(f *frame) uint64 { return f.forecast.spent + t.nodes - f.enteredAt }

func (t *thread) paused() bool { return t.nodes >= t.pauseAt }

func (f *frame) revise(slot int, c cost) {
	f.forecast.costs[slot] = pack(c)
	f.revised |= 1 << slot
}

// slotMask is the part of a claim that holds the slot. The rest is from the position's hash.
const slotMask = 63

func (t *thread) claim(ply, slot int) {
	t.claims[ply].Store(t.frames[ply].forecast.hash&^slotMask | uint64(slot))
}

func (t *thread) release(ply int) { t.claims[ply].Store(0) }

// claimedByOthers returns the set of slots that other threads are working on at this position.
func (t *thread) claimedByOthers(ply int) uint64 {
	var slots uint64
	hash := t.frames[ply].forecast.hash
	for _, other := range t.solver.threads {
		if claim := other.claims[ply].Load(); claim^hash <= slotMask {
			slots |= 1 << (claim & slotMask)
		}
	}
	return slots
}

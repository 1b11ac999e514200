package solver

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/zone"
)

// The salts give a position one forecast for each role of its mover.
const (
	attackSalt  uint64 = 0
	defenceSalt        = ^attackSalt
)

// attack tries to prove that the mover at ply wins. It works on the cheapest move
// for as long as that costs no more than limit, and returns the cost that is left.
// If that is [proved], it also returns the lemma.
func (t *thread) attack(ply int, limit cost) (Lemma, cost) {
	f := &t.frames[ply]
	if lemma, ok := winAtOnce(f.board); ok {
		return lemma, proved
	}
	plies, targets := f.board.Race()
	if plies < 0 {
		return Lemma{}, hopeless
	}
	if lemma := t.solver.wins.find(f.board); lemma != nil {
		return *lemma, proved
	}
	if !t.enter(f, targets, attackSalt) {
		guess := guessCost(f.board, t.lead(ply), 0)
		if guess > limit {
			return Lemma{}, guess
		}
		t.forecastAttack(ply, guess)
	}
	for {
		slot, cheapest, runnerUp := f.cheapestAttacks()
		if cheapest > limit || cheapest == hopeless || t.paused() {
			return Lemma{}, t.leave(f, cheapest)
		}
		m := f.moves[slot]
		reluctance := f.forecast.reluctance[slot].unpack()
		t.play(ply, m)
		loss, c := t.defend(ply+1, min(limit, runnerUp*patience)*slack/reluctance)
		if c == proved {
			t.wins++
			t.lastWin[m] = t.wins
			return t.conclude(f, loss.Zone.Turned().Before(m), m, loss.Plies), proved
		}
		f.revise(slot, c*reluctance)
	}
}

// slack widens a limit that is handed down, so that rounding cannot make a
// search return with its cost still within the caller's limit.
const slack = 1.001

// winAtOnce finds the wins that need no search. Their lemmas name no move, and are not kept.
func winAtOnce(b board.Board) (Lemma, bool) {
	if z, ok := zone.WinInOne(b); ok {
		return Lemma{Pattern: zone.Pattern{Zone: z, Pieces: b}, Plies: 1}, true
	}
	z, ok := zone.WinInTwo(b)
	return Lemma{Pattern: zone.Pattern{Zone: z, Pieces: b}, Plies: 3}, ok
}

// moveThatWinsAtOnce returns the move of a win that winAtOnce has found.
func moveThatWinsAtOnce(b board.Board) board.Move {
	var list [board.MaxMoves]board.Move
	unstoppable := board.NoMove
	for _, m := range b.Moves(&list, board.Anywhere) {
		next := b.Play(m)
		if next.Lost() {
			return m
		}
		if plies, _ := next.Race(); plies == -2 {
			unstoppable = m
		}
	}
	return unstoppable
}

// cheapestAttacks returns the slot of the cheapest move, its cost, and the next cheapest's.
func (f *frame) cheapestAttacks() (slot int, cheapest, runnerUp cost) {
	first := pack(hopeless)
	second := first
	for i, c := range f.forecast.costs[:len(f.moves)] {
		second = min(second, max(first, c))
		if c < first {
			slot = i
			first = c
		}
	}
	return slot, first.unpack(), second.unpack()
}

// A defence is the state of one visit to a position in which the defender moves.
type defence struct {
	zone.Failure
	// refuted is the set of slots whose lemmas the failure has taken in.
	refuted uint64
	// longest is the most plies that any of those lemmas needs.
	longest uint16
}

// defend is attack for a mover who is to be proved lost. It has to refute every
// move, but the zone of one refutation often covers many others.
func (t *thread) defend(ply int, limit cost) (Lemma, cost) {
	f := &t.frames[ply]
	plies, answers := f.board.Race()
	if plies > 0 {
		return Lemma{}, hopeless
	}
	if lemma := t.solver.losses.find(f.board); lemma != nil {
		return *lemma, proved
	}
	d := defence{Failure: zone.NewFailure()}
	forTurn := forFreeDefender
	if answers != board.Anywhere {
		// Under a threat a pass loses at once, and its zone leaves only the answers.
		forTurn = forThreatenedDefender
		t.refute(ply, &d, passSlot, proved)
	}
	if !t.enter(f, d.Targets, defenceSalt) && len(f.moves) > 0 {
		guess := guessCost(f.board.Pass(), -t.lead(ply), forTurn)
		if guess > limit {
			return Lemma{}, guess
		}
		t.forecastDefence(ply, guess)
	}
	for {
		open, total := f.openDefences(&d)
		if open == 0 {
			return t.conclude(f, d.Zone(f.board), board.NoMove, d.longest), proved
		}
		if slot, ok := f.refutedEarlier(&d, open); ok {
			f.revise(slot, t.refute(ply, &d, slot, proved))
			continue
		}
		setback := setbackAfter(t.spent(f))
		if total*setback > limit || total == hopeless || t.paused() {
			return Lemma{}, t.leave(f, total*setback)
		}
		slot, share := t.chooseDefence(ply, &d, open, limit/setback-total)
		t.claim(ply, slot)
		f.revise(slot, t.refute(ply, &d, slot, share*slack))
		t.release(ply)
	}
}

// refute attacks after the move in a slot. It returns the cost that is left, and adds a proof to d.
func (t *thread) refute(ply int, d *defence, slot int, limit cost) cost {
	f := &t.frames[ply]
	m := board.NoMove
	if slot != passSlot {
		m = f.moves[slot]
	}
	t.play(ply, m)
	win, c := t.attack(ply+1, limit)
	if c != proved {
		return c
	}
	if slot == passSlot {
		d.AddPass(f.board, win.Zone.Turned())
	} else {
		d.Add(f.board, m, win.Zone.Turned())
	}
	d.refuted |= 1 << slot
	d.longest = max(d.longest, win.Plies)
	return proved
}

// openDefences returns the set of slots whose moves d does not refute yet, and their total cost.
func (f *frame) openDefences(d *defence) (open uint64, total cost) {
	for slot, m := range f.moves {
		if m.ToBit()&d.Targets != 0 && d.refuted&(1<<slot) == 0 {
			open |= 1 << slot
			total += f.forecast.costs[slot].unpack()
		}
	}
	return open, total
}

// refutedEarlier finds a slot that an earlier visit has proved. A forecast is
// never trusted, so each visit has to fetch the lemma again.
func (f *frame) refutedEarlier(d *defence, open uint64) (slot int, ok bool) {
	if d.refuted&(1<<passSlot) == 0 && f.forecast.costs[passSlot] == pack(proved) {
		return passSlot, true
	}
	for ; open != 0; open &= open - 1 {
		if slot := bits.TrailingZeros64(open); f.forecast.costs[slot] == pack(proved) {
			return slot, true
		}
	}
	return 0, false
}

// nodesBeforeSharing is the work after which a position is worth dividing among threads.
const nodesBeforeSharing = 16

// chooseDefence returns the slot to work on next and the limit for it, given by how
// much the total may still grow. The dearest move comes first, because it is the
// likeliest to show that the attack is a poor one. Before that comes a pass, if it is
// cheap: its zone spares the search every move that plays no part. A move that
// another thread is refuting is left to it, unless no other is open.
func (t *thread) chooseDefence(ply int, d *defence, open uint64, room cost) (slot int, limit cost) {
	f := &t.frames[ply]
	var claimed uint64
	if t.spent(f) >= nodesBeforeSharing {
		claimed = t.claimedByOthers(ply)
	}
	if open&^claimed != 0 {
		open &^= claimed
	}
	slot = bits.TrailingZeros64(open)
	for ; open != 0; open &= open - 1 {
		if next := bits.TrailingZeros64(open); f.forecast.costs[next] > f.forecast.costs[slot] {
			slot = next
		}
	}
	dearest := f.forecast.costs[slot].unpack()
	mayPass := d.Targets == board.Anywhere && (d.refuted|claimed)&(1<<passSlot) == 0
	if worthwhile := dearest * passShare; mayPass && f.forecast.costs[passSlot].unpack() <= worthwhile {
		return passSlot, worthwhile * passPatience
	}
	return slot, dearest + room
}

// conclude keeps and returns the lemma for a frame, whose round lasts at most pliesAfter beyond the next move.
func (t *thread) conclude(f *frame, z zone.Zone, m board.Move, pliesAfter uint16) Lemma {
	lemma := Lemma{
		Pattern: zone.Pattern{Zone: z, Pieces: f.board},
		Move:    m,
		Worth:   uint8(bits.Len64(t.spent(f))),
		Plies:   pliesAfter + 1,
	}
	t.solver.keep(lemma)
	return lemma
}

// Package zone works out which squares a proven result depends on. The prover
// and the solver use it to leave far-away pieces out of a proof without a guess.
//
// If the mover fails after passing, it fails after every move that leaves the
// zone of that failure alone. In zugzwang passing does not fail, and so every
// move has to be searched.
package zone

import "github.com/breakthrough/breakthrough/internal/engine/board"

// A Zone is what a result depends on: the squares where it matters whether the
// mover has a piece, and those where it matters whether the enemy has one.
// Every unfinished position that agrees on them has the same result.
//
// A zone always holds a piece of the side that succeeds, so no position that
// agrees with it has lost that side's last piece.
type Zone struct {
	Own, Enemy uint64
}

// Turned returns the zone as the other side sees it.
func (z Zone) Turned() Zone { return Zone(board.Board(z).Pass()) }

// Before returns the zone of a success by m, given the zone after m.
func (z Zone) Before(m board.Move) Zone {
	to := m.ToBit()
	z.Own |= 1<<m.From() | to
	if m.From()+8 == m.To() {
		z.Enemy |= to
	} else {
		z.Enemy &^= to // A diagonal step is open whether or not an enemy stands there.
	}
	return z
}

// A Pattern is a zone together with a board that shows what stands in it.
type Pattern struct {
	Zone   Zone
	Pieces board.Board
}

// Matches reports whether b agrees with the pattern throughout its zone.
func (p *Pattern) Matches(b board.Board) bool {
	return (b.Own^p.Pieces.Own)&p.Zone.Own|(b.Enemy^p.Pieces.Enemy)&p.Zone.Enemy == 0
}

// A Failure gathers the refutations of a position's moves. It takes their zones
// as the mover of that position sees them.
type Failure struct {
	// Targets is where a move must land to escape all refutations so far.
	Targets uint64
	zone    Zone
}

// NewFailure returns a failure in which no move has been refuted yet.
func NewFailure() Failure { return Failure{Targets: board.Anywhere} }

// Add takes in the refutation of the move m on b.
func (f *Failure) Add(b board.Board, m board.Move, refutation Zone) {
	to := m.ToBit()
	moved := 1<<m.From() | to
	ignoresMove := refutation.Own&moved == 0 && refutation.Enemy&b.Enemy&to == 0
	if ignoresMove && refutation.Own&b.Own == 0 {
		f.AddPass(b, refutation)
		return
	}
	f.zone.Own |= refutation.Own &^ moved
	f.zone.Enemy |= refutation.Enemy &^ to
}

// AddPass takes in the refutation of a pass on b, which also refutes every move
// that lands outside it. It declines one that needs a piece of the mover to stay
// put, as a zugzwang may.
func (f *Failure) AddPass(b board.Board, refutation Zone) {
	if refutation.Own&b.Own != 0 {
		return
	}
	f.zone.Own |= refutation.Own
	f.zone.Enemy |= refutation.Enemy
	f.Targets &= refutation.Own | refutation.Enemy&b.Enemy
}

// Zone returns the zone of the failure, once every move onto Targets has been
// refuted. It adds what rules out any further move onto them, or a win at once.
func (f *Failure) Zone(b board.Board) Zone {
	blocked := f.Targets & b.Enemy & (f.zone.Enemy | b.Own<<8)
	sources := board.AttacksDown(f.Targets) | (f.Targets&^blocked)>>8
	return Zone{
		Own:   f.zone.Own | sources&^b.Own | f.Targets&b.Own | board.Row7,
		Enemy: f.zone.Enemy | blocked,
	}
}

// WinInOne finds a piece of the mover that is one step from the far row, or the
// capture of the last enemy piece.
func WinInOne(b board.Board) (Zone, bool) {
	if ready := b.Own & board.Row7; ready != 0 {
		return Zone{Own: lowest(ready)}, true
	}
	if b.Enemy == lowest(b.Enemy) && board.AttacksUp(b.Own)&b.Enemy != 0 {
		return Zone{board.AttacksDown(b.Enemy) | b.Enemy, board.Anywhere}, true
	}
	return Zone{}, false
}

// WinInTwo finds a step to row 7 that the enemy can neither capture nor outrun.
func WinInTwo(b board.Board) (Zone, bool) {
	if b.Own&board.Row6 == 0 || b.Enemy&board.Row2 != 0 {
		return Zone{}, false
	}
	safe := board.Row7 &^ board.AttacksDown(b.Enemy)
	if to := lowest(board.AttacksUp(b.Own) & safe); to != 0 {
		return Zone{lowest(board.AttacksDown(to) & b.Own), board.AttacksUp(to) | board.Row2}, true
	}
	if to := lowest(b.Own << 8 & safe &^ b.Enemy); to != 0 {
		return Zone{to >> 8, to | board.AttacksUp(to) | board.Row2}, true
	}
	return Zone{}, false
}

func lowest(squares uint64) uint64 { return squares & -squares }

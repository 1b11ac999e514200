package proof

import "github.com/breakthrough/breakthrough/internal/engine/board"

// A zone is what a result depends on: the squares where it matters whether the
// mover has a piece, and those where it matters whether the enemy has one.
// Every unfinished position that agrees on them has the same result.
//
// This is how far-away pieces drop out of the search without a guess. If the
// mover fails after passing, it fails after every move that leaves that zone
// alone. In zugzwang passing does not fail, and so every move is searched.
//
// A zone always holds a piece of the side that succeeds, so no position that
// agrees with it has lost that side's last piece.
type zone struct {
	own, enemy uint64
}

// turned returns the zone as the other side sees it.
func (z zone) turned() zone {
	b := board.Board{Own: z.own, Enemy: z.enemy}.Pass()
	return zone{b.Own, b.Enemy}
}

// before returns the zone of a success by m, given the zone after m.
func (z zone) before(m board.Move) zone {
	to := m.ToBit()
	z.own |= 1<<m.From() | to
	if m.From()+8 == m.To() {
		z.enemy |= to
	} else {
		z.enemy &^= to // a diagonal step is open either way
	}
	return z
}

// touched returns the squares on which a move must land to disturb the zone.
func (z zone) touched(b board.Board) uint64 { return z.own | z.enemy&b.Enemy }

// sealed returns the zone of a failure in which every move onto targets was
// tried. It adds what rules out any further move onto them, or a win at once.
func (z zone) sealed(b board.Board, targets uint64) zone {
	blocked := targets & b.Enemy & (z.enemy | b.Own<<8)
	sources := board.AttacksDown(targets) | (targets&^blocked)>>8
	return zone{
		own:   z.own | sources&^b.Own | targets&b.Own | board.Row7,
		enemy: z.enemy | blocked,
	}
}

// A pattern is a zone with its contents, and whether the mover succeeds there.
type pattern struct {
	zone
	pieces   board.Board
	succeeds bool
}

// patterns holds the latest results for one number of plies. Positions that are
// searched one after another differ little, so these often settle the next.
type patterns struct {
	recent [32]pattern
	count  int
}

func (ps *patterns) find(b board.Board) *pattern {
	for i := range ps.recent[:min(ps.count, len(ps.recent))] {
		p := &ps.recent[i]
		if (b.Own^p.pieces.Own)&p.own|(b.Enemy^p.pieces.Enemy)&p.enemy == 0 {
			return p
		}
	}
	return nil
}

func (ps *patterns) add(p pattern) {
	ps.recent[ps.count%len(ps.recent)] = p
	ps.count++
}

package engine

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/human"
)

// habit says how much more an animal likes a move than a person would, in the
// units of [human.Rated]. The message "opponent.style" tells players of each
// habit, and tools/benchengine counts them.
type habit func(b board.Board, m board.Move) int32

// These likings make a move about 7, 55 and 400 times as likely.
const (
	mild   = 2 * human.Scale
	strong = 4 * human.Scale
	fierce = 6 * human.Scale
)

const (
	enemyHalf          = board.Row5 | board.Row6 | board.Row7 | board.Row8
	filesFToH   uint64 = 0xe0e0e0e0e0e0e0e0
	middleFiles uint64 = 0x1818181818181818
)

// marches steps straight ahead, unless there is something to capture.
func marches(b board.Board, m board.Move) int32 {
	return likedIf(isStraight(m) || captures(b, m), mild)
}

// hopsAslant steps diagonally.
func hopsAslant(_ board.Board, m board.Move) int32 {
	return likedIf(!isStraight(m), strong)
}

// rushes sends pieces into the enemy's half before the others are ready.
func rushes(b board.Board, m board.Move) int32 {
	if captures(b, m) {
		return fierce
	}
	if landsUnderAttack(b, m) {
		return 0
	}
	return likedIf(m.ToBit()&board.Row4 != 0, strong) + likedIf(m.ToBit()&enemyHalf != 0, fierce)
}

// trades captures when it can. Otherwise it brings up guarded pieces, and offers them in exchange.
func trades(b board.Board, m board.Move) int32 {
	switch {
	case captures(b, m):
		return 3 * fierce
	case !landsGuarded(b, m):
		return 0
	case landsUnderAttack(b, m):
		return 2 * fierce
	}
	return likedIf(m.To()/8 >= 3, fierce)
}

// buildsAWall fills its third row, and leaves those pieces there.
func buildsAWall(b board.Board, m board.Move) int32 {
	if captures(b, m) || m.ToBit()&board.Row3 != 0 {
		return fierce
	}
	return likedIf(leaves(m, board.Row3), -fierce)
}

// baits walks a piece up to the enemy and leaves it to be captured, which draws
// the captor out of its place. It gives nothing while it is behind, or late in a round.
func baits(b board.Board, m board.Move) int32 {
	const fewestToSpare = 14
	own, enemy := bits.OnesCount64(b.Own), bits.OnesCount64(b.Enemy)
	switch {
	case own < max(enemy, fewestToSpare) || captures(b, m):
		return 0
	case landsUnderAttack(b, m):
		return likedIf(!landsGuarded(b, m), 2*fierce)
	}
	return likedIf(int(m.To()/8) > human.FrontRow(b), mild)
}

// stormsTheWing moves on the files f to h, whichever side it plays.
func stormsTheWing(_ board.Board, m board.Move) int32 {
	return likedIf(m.ToBit()&filesFToH != 0, strong)
}

// keepsHomeRow moves any other piece first.
func keepsHomeRow(_ board.Board, m board.Move) int32 {
	return likedIf(!leaves(m, board.Row1), fierce)
}

// takesTheMiddle moves onto the files d and e.
func takesTheMiddle(_ board.Board, m board.Move) int32 {
	return likedIf(m.ToBit()&middleFiles != 0, strong)
}

func likedIf(fits bool, liking int32) int32 {
	if fits {
		return liking
	}
	return 0
}

func isStraight(m board.Move) bool { return m.To()-m.From() == 8 }

func leaves(m board.Move, squares uint64) bool { return 1<<m.From()&squares != 0 }

func captures(b board.Board, m board.Move) bool { return b.Enemy&m.ToBit() != 0 }

func landsUnderAttack(b board.Board, m board.Move) bool {
	return board.AttacksDown(b.Enemy)&m.ToBit() != 0
}

func landsGuarded(b board.Board, m board.Move) bool {
	return board.AttacksUp(b.Own&^(1<<m.From()))&m.ToBit() != 0
}

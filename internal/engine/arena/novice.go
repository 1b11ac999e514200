package arena

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

// NoviceMoves returns the moves that a novice picks from at random: the wins,
// else the captures of a piece that is about to win, else any captures, else all.
func NoviceMoves(pos rules.Position) []rules.Move {
	wins := func(m rules.Move) bool {
		next, _ := pos.Play(m)
		return next.Over()
	}
	defends := func(m rules.Move) bool { return pos.IsCapture(m) && board.MoveFrom(m).ToBit()&board.Row2 != 0 }
	for _, liked := range []func(rules.Move) bool{wins, defends, pos.IsCapture} {
		if moves := slices.DeleteFunc(pos.Moves(), func(m rules.Move) bool { return !liked(m) }); len(moves) > 0 {
			return moves
		}
	}
	return pos.Moves()
}

package engine

import "github.com/breakthrough/breakthrough/internal/engine/board"

// history corrects the policy with what has worked in this search: by side and
// move, and by the move that it answered.
type history struct {
	bySide  [2][board.MoveSlots]int16
	byReply [board.MoveSlots][board.MoveSlots]int16
}

const historyLimit = 1 << 13

// reward credits the last of the tried moves with a cut-off, at the others' cost.
func (h *history) reward(ply int, answered board.Move, tried []board.Move, depth int) {
	bonus := int32(min(depth*256, historyLimit/4))
	for i, m := range tried {
		change := -bonus
		if i == len(tried)-1 {
			change = bonus
		}
		nudge(&h.bySide[ply&1][m], change, bonus)
		nudge(&h.byReply[answered][m], change, bonus)
	}
}

// nudge lets old evidence fade as new comes in, which keeps a value within historyLimit.
func nudge(value *int16, change, size int32) {
	*value += int16(change - int32(*value)*size/historyLimit)
}

// rate rates the frame's moves, and returns the best rating of all.
func (s *searcher) rate(ply int, moves []board.Move) int32 {
	f := &s.frames[ply]
	s.evaluator.Rate(ply, f.board, moves, &f.ratings)
	bySide, byReply := &s.history.bySide[ply&1], &s.history.byReply[f.arrival]
	top := int32(-1 << 31)
	for i, m := range moves {
		f.ratings[i] += (int32(bySide[m])*s.tune.sideHistory + int32(byReply[m])*s.tune.replyHistory) / historyLimit
		top = max(top, f.ratings[i])
	}
	return top
}

// putFirst moves m to the front of the frame's moves, if it is among them.
func (f *frame) putFirst(m board.Move, moves []board.Move) bool {
	if m == board.NoMove {
		return false
	}
	for i := range moves {
		if moves[i] == m {
			moves[0], moves[i] = m, moves[0]
			return true
		}
	}
	return false
}

// bringBestForward swaps the best-rated of the moves from first on to first.
// Most nodes try only a few moves, so a full sort would be wasted.
func (f *frame) bringBestForward(first, count int) {
	best, top := first, f.ratings[first]
	for i, rating := range f.ratings[first:count] {
		if rating > top {
			best, top = first+i, rating
		}
	}
	f.moves[first], f.moves[best] = f.moves[best], f.moves[first]
	f.ratings[first], f.ratings[best] = top, f.ratings[first]
}

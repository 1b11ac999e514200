package engine

import "github.com/breakthrough/breakthrough/internal/engine/board"

// history corrects the policy with what has worked in this search: by side and
// move, and by the move that it answered. Rows span a whole byte, which spares
// the bounds checks.
type history struct {
	bySide  [2][256]int16
	byReply [board.MoveSlots][256]int16
}

const (
	historyBits  = 13
	historyLimit = 1 << historyBits
)

// reward raises the last of the tried moves, which beat the others, and lowers those.
// If it was also the first, the order was right and there is nothing to correct.
func (h *history) reward(ply int, answered board.Move, tried []board.Move, depth int) {
	if len(tried) == 1 {
		return
	}
	bonus := int32(min(200+500*depth, historyLimit/5))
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

// candidate is a move and its rating in one number, which sorts by the rating.
type candidate int32

const noCandidate candidate = -1 << 31

func (c candidate) move() board.Move { return board.Move(c) }
func (c candidate) rating() int32    { return int32(c >> 8) }

// rate fills the frame's candidates from its moves, and returns the best one.
func (s *searcher) rate(ply int, moves []board.Move) candidate {
	f := &s.frames[ply]
	s.follow(ply)
	s.evaluator.Rate(ply, f.board, moves, &f.ratings)
	bySide := &s.history.bySide[ply&1]
	byReply := &s.history.byReply[f.arrival]
	top := noCandidate
	weight := s.margins.HistoryWeight
	for i, m := range moves {
		rating := f.ratings[i] + (int32(bySide[m])+int32(byReply[m]))*weight>>historyBits
		f.candidates[i] = candidate(rating<<8 | int32(m))
		top = max(top, f.candidates[i])
	}
	return top
}

// nextBest returns the best candidate that is worse than last. Most nodes try
// only a few moves, so a sort would be wasted.
func nextBest(candidates []candidate, last candidate) candidate {
	// Unsigned, the gap to a candidate that is no worse wraps round to a huge
	// one, so the loop has no branch to mispredict.
	gap := ^uint32(0)
	for _, c := range candidates {
		gap = min(gap, uint32(last-1-c))
	}
	return last - 1 - candidate(gap)
}

package engine

// estimateSlots is the size of a searcher's memory of estimates. Iterations and
// transpositions meet about half of the boards again, but a larger memory would
// fall out of the processor's cache.
const estimateSlots = 1 << 14

// A slot holds, from the lowest bit, the estimate in 16 bits, the doubt in 10 and the top 38 of the hash.
const (
	doubtShift         = 16
	doubtMask          = 1<<10 - 1
	estimateCheckShift = 26
)

// evaluate returns the network's estimate of the board at ply, and notes it and its doubt in the frame.
func (s *searcher) evaluate(ply int) Score {
	f := &s.frames[ply]
	slot := &s.estimates[f.hash%estimateSlots]
	if (*slot^f.hash)>>estimateCheckShift != 0 {
		s.follow(ply)
		value := estimate(s.evaluator.Value(ply))
		check := f.hash >> estimateCheckShift << estimateCheckShift
		*slot = check | uint64(s.evaluator.Doubt(ply))<<doubtShift | uint64(uint16(value))
	}
	f.estimate = Score(int16(*slot))
	f.doubt = int32(*slot >> doubtShift & doubtMask)
	return f.estimate
}

// follow brings the network up to date with the moves that lead to ply.
func (s *searcher) follow(ply int) {
	first := ply + 1
	for first > 1 && !s.frames[first-1].followed {
		first--
	}
	for ; first <= ply; first++ {
		f := &s.frames[first]
		s.evaluator.Advance(first, f.board, f.action)
		f.followed = true
	}
}

package rules

// Perft counts the sequences of exactly depth legal moves from the position,
// the usual check of one move generator against another. A finished round has
// no moves, and a depth of 0 or less counts 1.
func (p Position) Perft(depth int) uint64 {
	switch {
	case depth <= 0:
		return 1
	case p.Over():
		return 0
	case depth == 1:
		left, straight, right := p.steps(p.pieces[p.turn])
		return uint64(left.Count() + straight.Count() + right.Count())
	}
	var buffer [3 * piecesPerSide]Move
	var count uint64
	for _, m := range p.appendMoves(buffer[:0]) {
		count += p.after(m).Perft(depth - 1)
	}
	return count
}

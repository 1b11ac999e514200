package human

import "math/rand/v2"

// Scale is the lead in appeal that makes a move e times as likely as another.
const Scale = 128

// Draw picks one of some moves, each as often as its appeal says, and returns its index.
func Draw(moves []Rated, random *rand.Rand) int {
	odds, total := oddsOf(moves)
	ticket := random.Uint64N(total)
	index := 0
	for ticket >= odds[index] {
		ticket -= odds[index]
		index++
	}
	return index
}

// oddsOf turns appeals into whole numbers that are in proportion to the moves' chances.
func oddsOf(moves []Rated) (odds []uint64, total uint64) {
	top := moves[0].Appeal
	for _, move := range moves {
		top = max(top, move.Appeal)
	}
	odds = make([]uint64, len(moves))
	for i, move := range moves {
		odds[i] = decay(top - move.Appeal)
		total += odds[i]
	}
	return odds, total
}

// decay returns e to the power of -shortfall/Scale, in units of 2⁻³¹, by repeated
// squaring. math.Exp would do, but its last bit differs between processors.
func decay(shortfall int32) uint64 {
	const (
		fractionBits = 31
		oneStep      = 2_130_771_798 // e to the power of -1/Scale
	)
	result := uint64(1) << fractionBits
	for factor := uint64(oneStep); shortfall > 0; shortfall >>= 1 {
		if shortfall&1 != 0 {
			result = result * factor >> fractionBits
		}
		factor = factor * factor >> fractionBits
	}
	return result
}

package solver

import (
	"math"
	"math/bits"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// A cost is a guess at the work that a proof still needs. Only its ratio to
// other costs has a meaning.
type cost = float64

const (
	proved cost = 0
	// leastCost is the least that an unproved position can cost.
	leastCost cost = math.SmallestNonzeroFloat64
)

// hopeless is the cost of a win that does not exist.
var hopeless = math.Inf(1)

// The weights below were tuned for the fewest nodes on positions from real games,
// and have no bearing on what is true. Leads and ratings are in logits.

// These add to the logarithm of a new position's cost.
const (
	perLead = -0.12
	// A lead counts for more below each of these two, where the win itself is in doubt.
	clearLead, perLeadBelowClear   = 7, 0.17
	narrowLead, perLeadBelowNarrow = 3, 0.62
	// These are for each of the attacker's pieces on a row.
	perPieceOnRow4, perPieceOnRow5, perPieceOnRow6 = 0.27, -0.12, -0.57
	// The defender's turn is dear, unless a threat leaves it few moves.
	forFreeDefender, forThreatenedDefender = 1.6, -0.4
)

// An attacking move's shortfall is how far its rating lies below the best.
const (
	// A move that lands beyond pivotRow has less shortfall, as quick wins have small zones.
	pivotRow, bonusPerRow = 5, 0.55
	// So has a move that has lately won elsewhere, as proofs that are alike share their
	// lemmas. Half of that bonus is gone after so many other wins.
	bonusForLateWin, halfLife = 2.5, 50
	leastShortfall            = -1.35
	// The first of these raises a move's cost until it is tried, and the second for good.
	untriedPerShortfall, reluctancePerShortfall = 0.78, 0.36
)

const (
	// sharePerRating divides a position's cost among the defender's moves.
	sharePerRating = 0.26
	// setbackPower raises the cost of a position with the work that it has already swallowed.
	setbackPower = 0.075
	// patience is how much dearer than the next best a move may get before the search turns from it.
	patience = 1.55
	// A pass is tried while it costs at most this share of the dearest move, and a little beyond.
	passShare, passPatience = 0.03, 1.2
)

// guessCost judges a position that has not been searched. The attacker's pieces are b.Own.
func guessCost(b board.Board, lead, forTurn float64) cost {
	const greatestLead = 100 // This keeps the exponent in range with any network.
	lead = min(max(lead, -greatestLead), greatestLead)
	piecesOn := func(row uint64) float64 { return float64(bits.OnesCount64(b.Own & row)) }
	forLead := perLead*lead + perLeadBelowClear*max(clearLead-lead, 0) + perLeadBelowNarrow*max(narrowLead-lead, 0)
	forRows := perPieceOnRow4*piecesOn(board.Row4) + perPieceOnRow5*piecesOn(board.Row5) + perPieceOnRow6*piecesOn(board.Row6)
	return roughExp(forLead + forRows + forTurn)
}

// forecastAttack gives each of the attacker's moves a cost, given the position's.
func (t *thread) forecastAttack(ply int, guess cost) {
	f := &t.frames[ply]
	ratings := t.rate(ply)
	top := slices.Max(ratings)
	for slot, m := range f.moves {
		row := float64(m.To() / 8)
		winsSince := float64(t.wins - t.lastWin[m])
		bonus := bonusPerRow*(row-pivotRow) + bonusForLateWin*halfLife/(halfLife+winsSince)
		shortfall := max(logits(top-ratings[slot])-bonus, leastShortfall)
		f.forecast.reluctance[slot] = packFactor(reluctancePerShortfall * shortfall)
		f.forecast.costs[slot] = pack(guess * roughExp((untriedPerShortfall+reluctancePerShortfall)*shortfall))
	}
}

// forecastDefence divides a position's cost among the defender's moves.
func (t *thread) forecastDefence(ply int, guess cost) {
	f := &t.frames[ply]
	var shares [board.MaxMoves]float64
	var total float64
	for slot, rating := range t.rate(ply) {
		shares[slot] = roughExp(sharePerRating * logits(rating))
		total += shares[slot]
	}
	for slot := range f.moves {
		f.forecast.costs[slot] = pack(guess * shares[slot] / total)
	}
	f.forecast.costs[passSlot] = pack(leastCost) // A pass always deserves a first look.
}

// setbackAfter returns the factor by which a position's cost has grown after some nodes.
func setbackAfter(spent uint64) float64 { return roughExp(setbackPower * roughLog(1+float64(spent))) }

// logits converts one of the network's values or ratings.
func logits(output int32) float64 { return float64(output) / nnue.HeadScale }

// A packedCost is a cost's exponent and its five leading binary digits. Packed
// costs compare as the costs do.
type packedCost uint16

const droppedBits = 47

// pack rounds up, so that a cost which exceeded a limit still does.
func pack(c cost) packedCost {
	return packedCost((math.Float64bits(c) + 1<<droppedBits - 1) >> droppedBits)
}

func (p packedCost) unpack() cost { return math.Float64frombits(uint64(p) << droppedBits) }

// A packedFactor is a factor's logarithm, in eighths.
type packedFactor int8

func packFactor(logarithm float64) packedFactor { return packedFactor(min(8*logarithm, math.MaxInt8)) }

func (p packedFactor) unpack() float64 { return roughExp(float64(p) / 8) }

// The bits of a float64, read as an integer, are close to its logarithm in base 2.
const exponentBias, bitsPerDoubling = 1023, 1 << 52

// roughExp is within 7% of math.Exp, which is ample for a guess, and far faster.
func roughExp(x float64) float64 {
	return math.Float64frombits(uint64(int64((x*math.Log2E + exponentBias) * bitsPerDoubling)))
}

// roughLog is the inverse of roughExp.
func roughLog(x float64) float64 {
	return (float64(int64(math.Float64bits(x)))/bitsPerDoubling - exponentBias) * math.Ln2
}

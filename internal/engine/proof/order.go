package proof

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// moveQueue hands out moves best first. Each item is a rank above a move's byte.
type moveQueue struct {
	items [board.MaxMoves]int32
	count int
}

// orderWeights says which moves to try first. It was tuned for the fewest nodes on
// positions from real games, and has no bearing on any answer.
type orderWeights struct {
	perRow, capture, perCapturedRow, unattacked, killer, fromHome int32
	// historyShift scales down the count of a move's past successes.
	historyShift uint8
}

// orderWeightsByRole holds the defender's weights, then the attacker's. A defender does best to
// advance: its own threats use up the attacker's moves.
var orderWeightsByRole = [2]orderWeights{
	{perRow: 330, capture: 500, perCapturedRow: 100, killer: 200, fromHome: -500, historyShift: 7},
	{perRow: 64, capture: 96, unattacked: 96, killer: 96, historyShift: 10},
}

// fill queues the moves of b that land on targets, with first at their head.
func (p *Prover) fill(q *moveQueue, b board.Board, plies int, targets uint64, first board.Move) {
	const firstRank = 1 << 20
	var list [board.MaxMoves]board.Move
	attacked := board.AttacksDown(b.Enemy)
	history := &p.history[plies&1]
	weights := &orderWeightsByRole[plies&1]
	for i, m := range b.Moves(&list, targets) {
		row := int32(m.To() / 8)
		to := m.ToBit()
		rank := history[m]>>weights.historyShift + row*weights.perRow
		if to&b.Enemy != 0 {
			rank += weights.capture + (7-row)*weights.perCapturedRow
		}
		if to&attacked == 0 {
			rank += weights.unattacked
		}
		if row == 1 {
			rank += weights.fromHome
		}
		switch m {
		case first:
			rank = firstRank
		case p.killers[plies]:
			rank += weights.killer
		}
		q.items[i] = rank<<8 | int32(m)
		q.count++
	}
}

// next returns the best remaining move onto targets, or NoMove.
func (q *moveQueue) next(targets uint64) board.Move {
	for q.count > 0 {
		best := 0
		for i, item := range q.items[:q.count] {
			if item > q.items[best] {
				best = i
			}
		}
		m := board.Move(q.items[best])
		q.count--
		q.items[best] = q.items[q.count]
		if m.ToBit()&targets != 0 {
			return m
		}
	}
	return board.NoMove
}

// reward brings a move that succeeded forward in later searches.
func (p *Prover) reward(m board.Move, plies int) {
	const historyLimit = 1 << 15
	p.killers[plies] = m
	count := &p.history[plies&1][m]
	*count += int32(plies)
	if *count > historyLimit {
		p.ageHistory()
	}
}

func (p *Prover) ageHistory() {
	for side := range p.history {
		for m := range p.history[side] {
			p.history[side][m] /= 2
		}
	}
}

// sortByAppeal puts first the moves that a person would try: captures, above all
// of advanced pieces, then the boldest steps. It picks among equally good moves
// of a line, and ignores earlier searches so that the line is always the same.
func sortByAppeal(b board.Board, moves []board.Move) {
	appeal := func(m board.Move) int {
		row := int(m.To() / 8)
		if m.ToBit()&b.Enemy != 0 {
			return 16 - row
		}
		return row
	}
	slices.SortStableFunc(moves, func(x, y board.Move) int { return appeal(y) - appeal(x) })
}

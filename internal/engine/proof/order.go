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

// taste says which moves to try first. It was tuned for the fewest nodes on
// positions from real games, and has no bearing on any answer.
type taste struct {
	perRow, capture, perCapturedRow, unattacked, killer, fromHome int32
	// historyShift scales down the count of a move's past successes.
	historyShift uint8
}

// tastes holds the defender's, then the attacker's. A defender does best to
// advance: its own threats use up the attacker's moves.
var tastes = [2]taste{
	{perRow: 330, capture: 500, perCapturedRow: 100, killer: 200, fromHome: -500, historyShift: 7},
	{perRow: 64, capture: 96, unattacked: 96, killer: 96, historyShift: 10},
}

func (p *Prover) fill(q *moveQueue, b board.Board, plies int, targets uint64, first board.Move) {
	const firstRank = 1 << 20
	var list [board.MaxMoves]board.Move
	attacked, history, taste := board.AttacksDown(b.Enemy), &p.history[plies&1], &tastes[plies&1]
	for i, m := range b.Moves(&list, targets) {
		row, to := int32(m.To()/8), m.ToBit()
		rank := history[m]>>taste.historyShift + row*taste.perRow
		if to&b.Enemy != 0 {
			rank += taste.capture + (7-row)*taste.perCapturedRow
		}
		if to&attacked == 0 {
			rank += taste.unattacked
		}
		if row == 1 {
			rank += taste.fromHome
		}
		switch m {
		case first:
			rank = firstRank
		case p.killers[plies]:
			rank += taste.killer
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

func (p *Prover) reward(m board.Move, plies int) {
	const historyLimit = 1 << 15
	p.killers[plies] = m
	count := &p.history[plies&1][m]
	if *count += int32(plies); *count > historyLimit {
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

// sortByLooks puts first the moves that a person would try: captures, above all
// of advanced pieces, then the boldest steps. It picks among equally good moves
// of a line, and ignores earlier searches so that the line is always the same.
func sortByLooks(b board.Board, moves []board.Move) {
	looks := func(m board.Move) int {
		row := int(m.To() / 8)
		if m.ToBit()&b.Enemy != 0 {
			return 16 - row
		}
		return row
	}
	slices.SortStableFunc(moves, func(x, y board.Move) int { return looks(y) - looks(x) })
}

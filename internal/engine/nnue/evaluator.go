package nnue

import (
	"math/bits"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// Evaluator runs a network along one line of play. It keeps the hidden layer of
// every ply, so that taking a move back costs nothing.
type Evaluator struct {
	tables
	network *Network
	width   int
	plies   []plyState
	// terms has room for an action and every input.
	terms  [1 + BiasRow]term
	second [board.MaxMoves]int32
}

type plyState struct {
	// sums and units span the mover's view, then the enemy's.
	sums, enemySums *int16
	units           *uint8
	// contact is as ply 0's mover sees it, so that two plies compare directly.
	contact contact
	phase   int
	// direct is the part of the value that bypasses the second layer.
	direct int32
	// doubt is the sum of DoubtUnit.
	doubt int32
}

// contactChanges gives the row in the table of changes for each bit of plyState.contact.
// Odd plies have a table of their own, because their mover sees the board from the other side.
var contactChanges = func() (changes [2][planes][64]uint16) {
	for i := range contacts {
		changes[0][i/64][i%64] = uint16(inputChanges + ContactRows + i)
		changes[1][i/64][i%64] = uint16(inputChanges + turned(ContactRows+i))
	}
	return changes
}()

// secondRows lists the second layer's rows for the kernel that rates moves.
var secondRows = [SecondWidth]board.Move{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}

// NewEvaluator returns an evaluator for plies 0 to maxPly.
func NewEvaluator(network *Network, maxPly int) *Evaluator {
	width := network.Width
	e := &Evaluator{tables: network.tables(), network: network, width: width, plies: make([]plyState, maxPly+1)}
	sums := make([]int16, 2*width*len(e.plies))
	units := make([]uint8, 2*width*len(e.plies))
	for ply := range e.plies {
		at := 2 * width * ply
		e.plies[ply] = plyState{sums: &sums[at], enemySums: &sums[at+width], units: &units[at]}
	}
	return e
}

// Start makes b the board at ply 0 and returns its [Evaluator.Value].
func (e *Evaluator) Start(b board.Board) int32 {
	var store [BiasRow]int32
	rows := AppendContactRows(AppendRows(AppendRows(store[:0], OwnRows, b.Own), EnemyRows, b.Enemy), b)
	e.terms[0] = term{uint16(Pass), 1}
	for i, row := range rows {
		e.terms[1+i] = term{uint16(inputChanges + row), 1}
	}
	e.plies[0].contact.read(b)
	bias := &e.network.Weights[BiasRow*e.width]
	e.plies[0].phase = Phase(b)
	e.add(&e.plies[0], bias, bias, 1+len(rows))
	return e.Value(0)
}

// Advance makes b the board at ply. The action led to it from the board at ply-1.
func (e *Evaluator) Advance(ply int, b board.Board, action Action) {
	before, now := &e.plies[ply-1], &e.plies[ply]
	now.phase = Phase(b)
	if ply&1 != 0 {
		b = b.Pass()
	}
	now.contact.read(b)
	e.terms[0] = term{uint16(action), 1}
	count := 1
	changes := &contactChanges[ply&1]
	for plane := range planes {
		set := now.contact[plane]
		for changed := set ^ before.contact[plane]; changed != 0; changed &= changed - 1 {
			square := bits.TrailingZeros64(changed) & 63
			e.terms[count] = term{changes[plane][square], int16(set>>square&1)*2 - 1}
			count++
		}
	}
	e.add(now, before.enemySums, before.sums, count)
}

// add makes a ply's hidden layer from two views' sums and the first count terms.
func (e *Evaluator) add(now *plyState, mover, enemy *int16, count int) {
	head := &e.network.Weights[(ValueRows+2*now.phase)*e.width]
	now.direct = update(now.sums, now.units, mover, enemy, &e.changes[0], head, &e.terms[0], int32(count), int32(e.width))
}

// Value returns what the board at ply is worth to its mover, in units of 1/[HeadScale] logit.
func (e *Evaluator) Value(ply int) int32 {
	now := &e.plies[ply]
	dots(&e.second[0], now.units, &e.tables.second[0], &secondRows[0], 0, 0, SecondWidth, int32(2*e.width))
	// A loop would be slow in WebAssembly, where Go pays for each round.
	m := &e.network.Mixes[now.phase]
	sums := &e.second
	now.doubt = sums[DoubtUnit] + secondGain*int32(m[DoubtUnit].Bias)
	mixed := m[1].of(sums[1]) + m[2].of(sums[2]) + m[3].of(sums[3]) +
		m[4].of(sums[4]) + m[5].of(sums[5]) + m[6].of(sums[6]) + m[7].of(sums[7]) +
		m[8].of(sums[8]) + m[9].of(sums[9]) + m[10].of(sums[10]) + m[11].of(sums[11]) +
		m[12].of(sums[12]) + m[13].of(sums[13]) + m[14].of(sums[14]) + m[15].of(sums[15])
	return now.direct>>outputShift + mixed/(secondGain*HeadScale)
}

// Doubt returns by how much the last [Evaluator.Value] at ply is likely to be
// wrong, from 2 to [MaxDoubt]. Calm openings and wild races lie at the two ends.
func (e *Evaluator) Doubt(ply int) int32 {
	// The doubt's logarithm is counted in sixteenths of a doubling.
	const (
		sixteenth = secondGain * HeadScale / 16
		least     = 16 * 1
		usual     = 16 * 6
		most      = 16 * 9
	)
	log := uint32(min(max(usual*sixteenth+e.plies[ply].doubt, least*sixteenth), most*sixteenth)) / sixteenth
	// Between two whole doublings, a straight line is close enough.
	return int32((16 + log&15) << (log >> 4 & 15) >> 4)
}

// of returns what the unit adds to the value. The shift and mask are max(sum, 0) without a branch.
func (u *SecondUnit) of(sum int32) int32 {
	sum += secondGain * int32(u.Bias)
	return sum &^ (sum >> 31) * int32(u.Output)
}

// Rate writes a rating for each of one or more moves of b, the board at ply.
// A move rated [HeadScale] higher is e times as likely to be the best.
// Up to three ratings past the last move's are overwritten.
func (e *Evaluator) Rate(ply int, b board.Board, moves []board.Move, ratings *[board.MaxMoves]int32) {
	dots(&ratings[0], e.plies[ply].units, &e.policy[0], &moves[0], b.Enemy, board.AttacksDown(b.Enemy), int32(len(moves)), int32(e.width))
}

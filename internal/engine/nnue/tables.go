package nnue

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// Action is a move and whether it captures: all that the network needs to know of it.
type Action int32

// Pass lets the enemy move twice.
const Pass = Action(board.NoMove)

const (
	actions = 2 * board.MoveSlots
	// placings follow the actions in the table of changes: an own piece by square, then an enemy one.
	placings = actions
)

// ActionOf returns what a move does on this board.
func ActionOf(b board.Board, m board.Move) Action {
	return Action(m) + Action(b.Enemy>>m.To()&1)*board.MoveSlots
}

// tables holds the weights in the forms that the kernels read fastest.
type tables struct {
	// changes has what each action and placing adds to the next mover's view,
	// followed by what it adds to the other. A move then costs one addition a unit.
	changes []int16
	// policy is the policy's rows in bytes, because reading them is a search's largest cost.
	policy []int8
}

func (n *Network) tables() tables {
	n.tabulating.Do(func() { n.tabulated = tables{n.changes(), n.policy()} })
	return n.tabulated
}

func (n *Network) policy() []int8 {
	policy := make([]int8, actions*n.Width)
	for i, weight := range n.Weights[PolicyRows*n.Width:] {
		const half = 1 << (policyWeightShift - 1)
		policy[i] = int8(min(max((int(weight)+half)>>policyWeightShift, math.MinInt8), math.MaxInt8))
	}
	return policy
}

func (n *Network) changes() []int16 {
	changes := make([]int16, (placings+2*64)*2*n.Width)
	at := func(index int) []int16 { return changes[2*index*n.Width:] }
	for square := range 64 {
		n.addPiece(at(placings+square), OwnRows, square, 1)
		n.addPiece(at(placings+64+square), EnemyRows, square, 1)
	}
	for action := range actions {
		m := board.Move(action % board.MoveSlots)
		if m.ToBit()&board.Row1 != 0 {
			continue // no move lands there, and a pass changes nothing
		}
		// The board has turned, and the piece that moved is now an enemy.
		from, to := int(m.From())^56, int(m.To())^56
		n.addPiece(at(action), EnemyRows, to, 1)
		n.addPiece(at(action), EnemyRows, from, -1)
		if action >= board.MoveSlots {
			n.addPiece(at(action), OwnRows, to, -1)
		}
	}
	return changes
}

// addPiece adds a piece to both views, or with count -1 takes it away. rows and
// square are as the mover sees them.
func (n *Network) addPiece(views []int16, rows, square int, count int16) {
	for side, row := range [2]int{rows + square, OwnRows + EnemyRows - rows + (square ^ 56)} {
		sums := views[side*n.Width:][:n.Width]
		for unit, weight := range n.Weights[row*n.Width:][:n.Width] {
			sums[unit] += count * weight
		}
	}
}

package nnue

import "github.com/breakthrough/breakthrough/internal/engine/board"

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

// changes returns what each action and placing adds to the next mover's view,
// followed by what it adds to the other. A move then costs one addition a unit.
func (n *Network) changes() []int16 {
	n.tabulating.Do(func() {
		n.changeTable = make([]int16, (placings+2*64)*2*n.Width)
		for square := range 64 {
			n.addPiece(placings+square, OwnRows, square, 1)
			n.addPiece(placings+64+square, EnemyRows, square, 1)
		}
		for action := range actions {
			m := board.Move(action % board.MoveSlots)
			if m.ToBit()&board.Row1 != 0 {
				continue
			}
			// The board has turned, and the piece that moved is now an enemy.
			from, to := int(m.From())^56, int(m.To())^56
			n.addPiece(action, EnemyRows, to, 1)
			n.addPiece(action, EnemyRows, from, -1)
			if action >= board.MoveSlots {
				n.addPiece(action, OwnRows, to, -1)
			}
		}
	})
	return n.changeTable
}

// addPiece adds a piece to a change, or with count -1 takes it away. rows and
// square are as the mover sees them.
func (n *Network) addPiece(change, rows, square int, count int16) {
	for side, row := range [2]int{rows + square, OwnRows + EnemyRows - rows + (square ^ 56)} {
		sums := n.changeTable[(2*change+side)*n.Width:][:n.Width]
		for unit, weight := range n.Weights[row*n.Width:][:n.Width] {
			sums[unit] += count * weight
		}
	}
}

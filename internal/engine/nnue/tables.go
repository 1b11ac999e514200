package nnue

import "github.com/breakthrough/breakthrough/internal/engine/board"

// Action is a move and whether it captures: all that the network needs to know of it.
type Action int32

// Pass lets the enemy move twice.
const Pass = Action(board.NoMove)

const (
	actions = 2 * board.MoveSlots
	// inputChanges follow the actions in the table of changes, one for each input row.
	inputChanges = actions
)

// ActionOf returns what a move does on this board.
func ActionOf(b board.Board, m board.Move) Action { return Action(pickRow(m, b.Enemy, 0)) }

// tables holds the weights in the forms that the kernels read fastest.
type tables struct {
	// changes has what each action and input adds to the mover's view, followed
	// by what it adds to the other. An action is seen from the board after it.
	changes        []int16
	second, policy []int8
}

func (n *Network) tables() tables {
	n.tabulating.Do(func() {
		n.tabulated = tables{n.changes(), n.bytes(SecondRows, PolicyRows), n.bytes(PolicyRows, Rows)}
	})
	return n.tabulated
}

func (n *Network) rows(first, end int) []int16 { return n.Weights[first*n.Width : end*n.Width] }

func (n *Network) bytes(first, end int) []int8 {
	bytes := make([]int8, (end-first)*n.Width)
	for i, weight := range n.rows(first, end) {
		bytes[i] = int8(weight)
	}
	raiseEvenWeights(bytes)
	return bytes
}

func (n *Network) changes() []int16 {
	changes := make([]int16, (inputChanges+BiasRow)*2*n.Width)
	add := func(index, row int, count int16) {
		for side, seen := range [2]int{row, turned(row)} {
			sums := changes[(2*index+side)*n.Width:][:n.Width]
			for unit, weight := range n.rows(seen, seen+1) {
				sums[unit] += count * weight
			}
		}
	}
	for row := range BiasRow {
		add(inputChanges+row, row, 1)
	}
	for action := range actions {
		m := board.Move(action % board.MoveSlots)
		if m.ToBit()&board.Row1 != 0 {
			continue // no move lands there, and a pass changes nothing
		}
		// The board has turned, and the piece that moved is now an enemy.
		from, to := int(m.From())^56, int(m.To())^56
		add(action, EnemyRows+to, 1)
		add(action, EnemyRows+from, -1)
		if action >= board.MoveSlots {
			add(action, OwnRows+to, -1)
		}
	}
	return changes
}

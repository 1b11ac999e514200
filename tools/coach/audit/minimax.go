package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/rules"
)

// minimaxNodes is the work that a second opinion may take.
const minimaxNodes = 1500

// minimax answers the prover's question by playing moves out with the rules
// alone. The course's judge is the prover, so its word is not enough there.
type minimax struct {
	known map[minimaxQuestion]bool
	left  int
	// asked counts the questions, and settled those that it answered within its budget.
	asked, settled int
}

type minimaxQuestion struct {
	pos    rules.Position
	side   rules.Side
	within int
}

// forces is [claim.wins], and fails the check if the plain search disagrees.
func (c *claim) forces(pos rules.Position, side rules.Side, within int) bool {
	proven, m := c.wins(pos, side, within), c.minimax
	m.left = minimaxNodes
	found := m.wins(minimaxQuestion{pos, side, within})
	m.asked++
	if m.left < 0 {
		return proven // the plain search ran out of nodes
	}
	m.settled++
	if found != proven {
		panic("the prover and the plain search disagree")
	}
	return proven
}

func (m *minimax) wins(q minimaxQuestion) bool {
	if q.pos.Over() {
		return hasWon(q.pos, q.side)
	}
	attacking := q.pos.Turn() == q.side
	// Too few moves are left to reach the far row, or to capture everything.
	if needs(q.pos, q.side) > q.within && q.pos.Pieces(q.side.Other()).Count() > q.within {
		return false
	}
	if answer, known := m.known[q]; known {
		return answer
	}
	m.left--
	if m.left < 0 {
		return false
	}
	next, moves := q, q.pos.Moves()
	if attacking {
		next.within--
	}
	slices.SortStableFunc(moves, func(a, b rules.Move) int { return stepsLeft(q.pos.Turn(), a.To) - stepsLeft(q.pos.Turn(), b.To) })
	// The attacker needs one move that wins, and the defender one that does not lose.
	moverSucceeds := slices.ContainsFunc(moves, func(move rules.Move) bool {
		next.pos = play(q.pos, move)
		return m.wins(next) == attacking || m.left < 0
	})
	answer := moverSucceeds == attacking
	if m.left >= 0 {
		m.known[q] = answer
	}
	return answer
}

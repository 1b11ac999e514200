// Package human predicts the moves that people make. A small model, fitted to
// real games by tools/fithuman, rates each legal move by what a player sees at
// a glance. It uses only integers, so it gives the same answers on every machine.
package human

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/rules"
)

// Model rates moves as people would. It serves one goroutine at a time.
type Model struct {
	weights   *Weights
	evaluator *nnue.Evaluator
}

// New returns the shipped model. It sees the board through a network, which
// should be the one that it was fitted with: [nnue.Narrow].
func New(network *nnue.Network) *Model { return NewWith(shipped(), network) }

// NewWith returns a model with other weights.
func NewWith(weights *Weights, network *nnue.Network) *Model {
	return &Model{weights: weights, evaluator: nnue.NewEvaluator(network, longestExchange)}
}

// Rated is a legal move and how much people like it.
type Rated struct {
	Move board.Move
	// Appeal is the logarithm of the move's chance, plus a constant, in units of 1/[Scale].
	Appeal int32
}

// Question is an unfinished round in which a person must move.
type Question struct {
	Position rules.Position
	// Played holds the moves that led to Position, of which the last two count. It may be empty.
	Played []rules.Move
	// Hasty withholds the network's opinion and the last moves. The model then goes by
	// the look of the board alone, and likes natural moves that a moment's thought would refute.
	Hasty bool
}

// Rate rates every legal move.
func (m *Model) Rate(question Question) []Rated {
	var rated []Rated
	for _, option := range m.Describe(question) {
		rated = append(rated, Rated{option.Move, m.weights.appeal(option.Inputs)})
	}
	return rated
}

// Chance is how likely a person is to make a move.
type Chance struct {
	Move rules.Move
	// Share is from 0 to 1. The shares of a position add up to 1.
	Share float64
}

// Chances returns the chance of every legal move, the likeliest first. Its arguments
// are as in a [Question], and it returns nothing if the round is over.
func (m *Model) Chances(position rules.Position, played []rules.Move) []Chance {
	if position.Over() {
		return nil
	}
	rated := m.Rate(Question{Position: position, Played: played})
	slices.SortStableFunc(rated, func(a, b Rated) int { return cmp.Compare(b.Appeal, a.Appeal) })
	odds, total := oddsOf(rated)
	chances := make([]Chance, len(rated))
	for i, r := range rated {
		chances[i] = Chance{r.Move.For(position.Turn()), float64(odds[i]) / float64(total)}
	}
	return chances
}

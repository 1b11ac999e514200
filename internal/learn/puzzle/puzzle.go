// Package puzzle holds the shipped puzzles, chooses one for a solver, and judges
// the solver's tries.
package puzzle

import (
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Kind is what a puzzle asks for.
type Kind string

const (
	// Win asks for a forced win in Moves, which only one first move achieves,
	// unless Moves is 1.
	Win Kind = "win"
	// Defend asks for the one move that is not lost within Moves + [Margin].
	// Every other move is lost within Moves.
	Defend Kind = "defend"
)

// Margin is how many moves beyond the threat an only defence is proven to hold.
const Margin = 2

// Theme is the idea of a puzzle's win, or of the threat that it defends against.
type Theme string

// The themes.
const (
	Runner     Theme = "runner"
	Sacrifice  Theme = "sacrifice"
	Deflection Theme = "deflection"
	TwoThreats Theme = "two-threats"
	Race       Theme = "race"
	Zugzwang   Theme = "zugzwang"
)

// Themes lists every theme.
func Themes() []Theme { return []Theme{Runner, Race, Sacrifice, Deflection, TwoThreats, Zugzwang} }

// Puzzle is a position with a proven task for the side to move.
type Puzzle struct {
	// ID is how addresses and a solver's progress name the puzzle. It never changes.
	ID       string
	Position rules.Position
	// Last is the opponent's move that led to the position.
	Last  rules.Move
	Kind  Kind
	Moves int
	Best  rules.Move
	Theme Theme
	// Rating is the difficulty, on the scale of a solver's rating.
	Rating int
	// Game is the seed of the self-play game that the position comes from.
	Game uint64
}

// Task says what the side to move is asked to do.
func (p Puzzle) Task() message.Message {
	switch {
	case p.Topic() == StopRunner:
		return message.New("puzzle.task.stop", nil)
	case p.Kind == Defend:
		return message.New("puzzle.task.defend", nil)
	}
	return message.New("puzzle.task.win", message.Values{"moves": p.Moves})
}

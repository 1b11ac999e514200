// Package puzzle holds the shipped puzzles, chooses one for a solver, and judges
// the solver's tries.
package puzzle

import (
	"fmt"
	"math/bits"
	"strings"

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

// NewID names a puzzle that has no ID yet: one that was just mined, or is in a
// file with no id column. A position gets the same name as its mirror image,
// and as itself with the colours swapped.
func NewID(pos rules.Position) string {
	return fmt.Sprintf("%08x", min(digest(pos), digest(pos.Mirror())))
}

// digest must never change: it gives a file with no id column the same IDs in every release.
func digest(pos rules.Position) uint32 {
	own := uint64(pos.Pieces(pos.Turn()))
	enemy := uint64(pos.Pieces(pos.Turn().Other()))
	if pos.Turn() == rules.Red {
		own = bits.ReverseBytes64(own)
		enemy = bits.ReverseBytes64(enemy)
	}
	mixed := (own ^ own>>31) * 0x9e3779b97f4a7c15
	mixed = (mixed ^ mixed>>29 ^ enemy) * 0xbf58476d1ce4e5b9
	mixed = (mixed ^ mixed>>32) * 0x94d049bb133111eb
	return uint32(mixed ^ mixed>>31)
}

// isID keeps IDs safe in an address, where "daily" has a meaning of its own.
func isID(text string) bool { return len(text) == 8 && strings.Trim(text, "0123456789abcdef") == "" }

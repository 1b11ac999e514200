package engine

import (
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/rules"
)

// Level is how strongly Play plays.
type Level = level.Level

// The range of levels, and the page's first opponent.
const (
	MinLevel     = level.Min
	DefaultLevel = level.Default
	MaxLevel     = level.Max
)

// Play returns the level's move, or false if the round is over. Below MaxLevel
// the move depends on the position and the seed alone. stop may be nil.
func (e *Engine) Play(position rules.Position, strength Level, seed uint64, stop func() bool) (rules.Move, bool) {
	if position.Over() {
		return rules.Move{}, false
	}
	if strength >= MaxLevel {
		return e.Search(position, Limits{MoveTime: 2 * time.Second, Stop: stop}).Lines[0].Moves[0], true
	}
	e.Clear()
	lines := e.Search(position, Limits{Depth: max(int(strength), 1), MultiPV: 3, Stop: stop}).Lines
	if pick := lines[seed%uint64(len(lines))]; !lines[0].Score.decisive() && !pick.Score.decisive() {
		return pick.Moves[0], true
	}
	return lines[0].Moves[0], true
}

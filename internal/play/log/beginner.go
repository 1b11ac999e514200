package log

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/level"
)

// seasoned is the level from which its conquerors are taken to read the names of squares.
const seasoned level.Level = 4

// IsBeginner reports whether the coach should point at squares, and not name them.
// Someone who has imported games of their own is no beginner, whatever they have played here.
func (a Account) IsBeginner() bool {
	hasWon := slices.Contains(a.Ladder[seasoned-level.Min:], BeatenAlone)
	return !hasWon && a.Rating.Shown() < int(seasoned.Elo()) && len(a.Aliases) == 0
}

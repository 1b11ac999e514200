package main

import (
	"fmt"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/tools/coach/audit"
)

type accuracyCommand struct {
	Games int `default:"20" help:"How many games each level plays against itself."`
}

// Run fails unless every level is more accurate than the one two below it. Neighbours are too close for so few games.
func (c *accuracyCommand) Run() error {
	var levels []engine.Level
	// Level 10 thinks by the clock, so its games cannot be repeated.
	for level := engine.MinLevel; level < engine.MaxLevel; level++ {
		levels = append(levels, level)
	}
	means, err := onEveryCore(levels, func(level engine.Level) (float64, error) {
		return audit.MeanAccuracy(newCoach(), level, c.Games)
	})
	if err != nil {
		return err
	}
	for i, mean := range means {
		fmt.Printf("level %d: %.1f%%\n", levels[i], mean)
		if i >= 2 && mean <= means[i-2] {
			err = fmt.Errorf("level %d is no more accurate than level %d", levels[i], levels[i-2])
		}
	}
	return err
}

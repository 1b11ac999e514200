package main

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/level"
)

// ladder holds the scores that lead to each level from the one below.
type ladder [engine.MaxLevel + 1][]arena.Score

// rungs bridge the gap above level 9, which is too wide for one match to measure.
var rungs = []struct {
	elo   engine.Elo
	games int
}{{2880, 400}, {3130, 200}, {3400, 100}, {level.MaxElo, 40}}

func rungsRow() row {
	return row{"rungs", "From level 9 to level 10, in steps along the scale", "none", func(ctx context.Context, s *setup) (finding, error) {
		var scores []arena.Score
		var figures []string
		below := s.level(engine.MaxLevel - 1)
		for _, rung := range rungs {
			above := s.at(rung.elo)
			result, found, err := s.play(ctx, above, below, goal{games: rung.games}, 1)
			if err != nil {
				return finding{}, err
			}
			scores = append(scores, result.Score)
			figures = append(figures, above.Name+": "+found.figure)
			below = above
		}
		s.ladder[engine.MaxLevel] = scores
		return finding{figure: strings.Join(figures, "; ")}, nil
	}}
}

// table adds up the steps from level 1, as far as they were measured. The
// steps are independent, so their margins add in squares. Above a clean sweep
// only the lower bound is known.
func (l ladder) table() string {
	var rows strings.Builder
	var elo, below, above float64
levels:
	for level := engine.MinLevel + 1; level <= engine.MaxLevel && len(l[level]) > 0; level++ {
		for _, score := range l[level] {
			step := score.Elo()
			low, high := score.Interval()
			if math.IsInf(step, 0) {
				fmt.Fprintf(&rows, "| %d | not known | %.0f to %.0f |\n", level, elo+low-below, elo+high+above)
				break levels
			}
			elo += step
			below = math.Hypot(below, step-low)
			above = math.Hypot(above, high-step)
		}
		fmt.Fprintf(&rows, "| %d | %.0f | %.0f to %.0f |\n", level, elo, elo-below, elo+above)
	}
	if rows.Len() == 0 {
		return ""
	}
	return "\n| Level | Elo above level 1 | 95% interval |\n|---|---|---|\n" + rows.String()
}

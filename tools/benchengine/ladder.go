package main

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/breakthrough/breakthrough/internal/arena"
	"github.com/breakthrough/breakthrough/internal/engine"
)

// ladder holds the scores that lead to each level from the one below.
type ladder [engine.MaxLevel + 1][]arena.Score

// rungs bridge the gap above level 9, which is too wide for one match to
// measure. The last is about what level 10 searches in Chromium at a million nodes/s.
var rungs = []struct {
	nodes uint64
	games int
}{{12_000, 400}, {70_000, 200}, {400_000, 100}, {2_000_000, 40}}

func rungsRow() row {
	return row{"rungs", "From level 9 to level 10, by searches of more and more nodes", "none", func(ctx context.Context, s *setup) (finding, error) {
		var scores []arena.Score
		var figures []string
		below := s.level(engine.MaxLevel - 1)
		for _, rung := range rungs {
			above := searching(rung.nodes)
			result, found, err := s.play(ctx, above, below, goal{games: rung.games}, 1)
			if err != nil {
				return finding{}, err
			}
			scores, figures, below = append(scores, result.Score), append(figures, above.Name+": "+found.figure), above
		}
		s.ladder[engine.MaxLevel] = scores
		return finding{figure: strings.Join(figures, "; ")}, nil
	}}
}

func searching(nodes uint64) arena.Entrant {
	return arena.Entrant{Name: fmt.Sprint(nodes, " nodes"), Launch: func(context.Context) (arena.Player, error) {
		return searcher{engine.New(engine.Options{}), nodes}, nil
	}}
}

// searcher plays at full strength, but spends no nodes on shortening a forced result.
type searcher struct {
	engine *engine.Engine
	nodes  uint64
}

func (s searcher) NewGame(context.Context) error {
	s.engine.Clear()
	return nil
}

func (s searcher) Move(ctx context.Context, turn arena.Turn) (arena.Reply, error) {
	forced := false
	found := s.engine.Search(turn.Position, engine.Limits{
		Nodes:  s.nodes,
		Report: func(r engine.Result) { _, forced = r.Lines[0].Score.Forced() },
		Stop:   func() bool { return forced || ctx.Err() != nil },
	})
	return arena.Reply{Move: found.Lines[0].Moves[0], Nodes: found.Nodes}, ctx.Err()
}

func (searcher) Close() {}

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
			elo, below, above = elo+step, math.Hypot(below, step-low), math.Hypot(above, high-step)
		}
		fmt.Fprintf(&rows, "| %d | %.0f | %.0f to %.0f |\n", level, elo, elo-below, elo+above)
	}
	if rows.Len() == 0 {
		return ""
	}
	return "\n| Level | Elo above level 1 | 95% interval |\n|---|---|---|\n" + rows.String()
}

package main

import (
	"context"
	"fmt"
	"time"

	"github.com/breakthrough/breakthrough/internal/arena"
	"github.com/breakthrough/breakthrough/internal/engine/bench"
)

// speedTime is how long each of the bench's positions is searched.
const speedTime = 500 * time.Millisecond

func speedRow() row {
	const factor = 10
	return row{"speed", "Native nodes/s, beside FSF", "10× or more", func(ctx context.Context, s *setup) (finding, error) {
		speed, err := nodesPerSecond(ctx, s.native(speedTime, 1))
		if err != nil {
			return finding{}, err
		}
		return s.besideRival(ctx, speed, factor)
	}}
}

func (s *setup) besideRival(ctx context.Context, speed, factor float64) (finding, error) {
	if s.rivalSpeed == 0 {
		var err error
		if s.rivalSpeed, err = nodesPerSecond(ctx, s.rival(speedTime)); err != nil {
			return finding{}, err
		}
	}
	figure := fmt.Sprintf("%.2f M against %.3f M: %.2f×", speed/1e6, s.rivalSpeed/1e6, speed/s.rivalSpeed)
	return finding{figure, metIf(speed >= factor*s.rivalSpeed)}, nil
}

// nodesPerSecond times an engine on the bench's positions, by our clock and its count.
func nodesPerSecond(ctx context.Context, entrant arena.Entrant) (float64, error) {
	player, err := entrant.Launch(ctx)
	if err != nil {
		return 0, err
	}
	defer player.Close()
	var total arena.Effort
	for _, pos := range bench.Positions() {
		if err := player.NewGame(ctx); err != nil {
			return 0, err
		}
		began := time.Now()
		reply, err := player.Move(ctx, arena.Turn{Start: pos, Position: pos})
		if err != nil {
			return 0, err
		}
		total.Nodes += reply.Nodes
		total.Time += time.Since(began)
	}
	if total.Nodes == 0 {
		return 0, fmt.Errorf("%s reports no nodes", entrant.Name)
	}
	return total.NodesPerSecond(), nil
}

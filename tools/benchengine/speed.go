package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/bench"
)

// speedTime is how long each of the bench's positions is searched.
const speedTime = 500 * time.Millisecond

func speedRow() row {
	return row{"speed", "Native nodes/s, beside the release's", "none", func(ctx context.Context, s *setup) (finding, error) {
		now, before := natively(s, speedTime)
		speed, errNow := nodesPerSecond(ctx, now)
		released, errBefore := nodesPerSecond(ctx, before)
		return finding{figure: fmt.Sprintf("%.2f M against %.2f M", speed/1e6, released/1e6)}, errors.Join(errNow, errBefore)
	}}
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

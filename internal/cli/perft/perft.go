// Package perft runs the long move counts of the command line and of UCI.
package perft

import (
	"context"

	"github.com/breakthrough/breakthrough/rules"
)

// quickDepth is counted in a few milliseconds, with no need to look up.
const quickDepth = 4

// Divide is [rules.Position.Perft] that reports the count under each first move
// as it is known, and gives up soon after ctx ends.
func Divide(ctx context.Context, pos rules.Position, depth int, report func(rules.Move, uint64)) (uint64, error) {
	if depth <= 0 {
		return pos.Perft(depth), nil
	}
	var total uint64
	for _, m := range pos.Moves() {
		next, _ := pos.Play(m)
		count, err := interruptibly(ctx, next, depth-1)
		if err != nil {
			return 0, err
		}
		report(m, count)
		total += count
	}
	return total, nil
}

func interruptibly(ctx context.Context, pos rules.Position, depth int) (uint64, error) {
	if depth <= quickDepth {
		return pos.Perft(depth), ctx.Err()
	}
	return Divide(ctx, pos, depth, func(rules.Move, uint64) {})
}

// Package perft runs the long move counts of the command line and of UCI.
package perft

import (
	"context"

	"github.com/breakthrough/breakthrough/rules"
)

// A count to quickDepth takes a few milliseconds, so it need not look whether it was cancelled.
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
		leaves, err := count(ctx, next, depth-1)
		if err != nil {
			return 0, err
		}
		report(m, leaves)
		total += leaves
	}
	return total, nil
}

// count looks at ctx at the end of every line. In a deep count, lines end with the round and not at the depth.
func count(ctx context.Context, pos rules.Position, depth int) (uint64, error) {
	if depth <= quickDepth || pos.Over() {
		return pos.Perft(depth), ctx.Err()
	}
	return Divide(ctx, pos, depth, func(rules.Move, uint64) {})
}

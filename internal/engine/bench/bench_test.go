package bench_test

import (
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/bench"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

func TestRunRepeatsExactly(t *testing.T) {
	e := engine.New(engine.Options{HashMB: 1})
	first, second := bench.Run(e, engine.Limits{Depth: 6}), bench.Run(e, engine.Limits{Depth: 6})
	if first.Nodes == 0 || first.Nodes != second.Nodes || !slices.Equal(first.Moves, second.Moves) {
		t.Errorf("two runs differ: %+v and %+v", first, second)
	}
	if len(first.Moves) != len(bench.Positions()) {
		t.Errorf("got %d moves for %d positions", len(first.Moves), len(bench.Positions()))
	}
}

// The levels' places on the scale and stored reviews rest on this search. If it is meant
// to change, raise the engine's searchVersion and measure the levels again.
func TestTheNarrowNetworksSearchIsUnchanged(t *testing.T) {
	const want = 60603
	if got := bench.Run(engine.New(engine.Options{}), engine.Limits{Depth: 12}).Nodes; got != want {
		t.Errorf("got %d nodes, want %d", got, want)
	}
}

func BenchmarkSearch(b *testing.B) {
	e := engine.New(engine.Options{Network: nnue.Wide()})
	for b.Loop() {
		b.ReportMetric(float64(bench.Run(e, engine.Limits{Nodes: 200_000}).NodesPerSecond()), "nodes/s")
	}
}

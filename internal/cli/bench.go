package cli

import (
	"context"
	"fmt"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/bench"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

type benchCommand struct {
	Depth   int  `default:"14" help:"How deep to search each position."`
	Threads int  `default:"1" help:"Threads. Only with one is the node count always the same."`
	Narrow  bool `help:"Search with the network of levels 1 to 9 and the coach, in place of the wide one."`
}

func (c *benchCommand) Validate() error {
	if c.Depth < 1 || c.Threads < 1 || c.Threads > engine.MaxThreads {
		return fmt.Errorf("--depth must be at least 1, and --threads from 1 to %d", engine.MaxThreads)
	}
	return nil
}

func (c *benchCommand) Run(ctx context.Context, console Console) error {
	network := nnue.Wide()
	if c.Narrow {
		network = nnue.Narrow()
	}
	e := engine.New(engine.Options{Threads: c.Threads, Network: network})
	result := bench.Run(e, engine.Limits{Depth: c.Depth, Stop: func() bool { return ctx.Err() != nil }})
	if err := ctx.Err(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(console.Out, "nodes %d\nnodes/s %d\nkernel %s\n", result.Nodes, result.NodesPerSecond(), e.Kernel())
	return err
}

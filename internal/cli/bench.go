package cli

import (
	"context"
	"fmt"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/bench"
)

type benchCommand struct {
	Depth   int `default:"14" help:"How deep to search each position."`
	Threads int `default:"1" help:"Threads. Only with one is the node count always the same."`
}

func (c *benchCommand) Validate() error {
	if c.Depth < 1 || c.Threads < 1 || c.Threads > engine.MaxThreads {
		return fmt.Errorf("--depth must be at least 1, and --threads from 1 to %d", engine.MaxThreads)
	}
	return nil
}

func (c *benchCommand) Run(ctx context.Context, console Console) error {
	e := engine.New(engine.Options{Threads: c.Threads})
	result := bench.Run(e, engine.Limits{Depth: c.Depth, Stop: func() bool { return ctx.Err() != nil }})
	if err := ctx.Err(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(console.Out, "nodes %d\nnodes/s %d\nkernel %s\n", result.Nodes, result.NodesPerSecond(), e.Kernel())
	return err
}

package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/breakthrough/breakthrough/internal/cli/perft"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

type perftCommand struct {
	Depth int     `arg:"" help:"How many plies to count."`
	FEN   *string `name:"fen" placeholder:"FEN" help:"The position (default: the start)."`
}

func (c *perftCommand) Validate() error {
	if c.Depth < 0 {
		return errors.New("the depth can't be negative")
	}
	return nil
}

func (c *perftCommand) Run(ctx context.Context, console Console) error {
	pos := rules.Start()
	if c.FEN != nil {
		var err error
		pos, err = notation.ParseFEN(*c.FEN)
		if err != nil {
			return fmt.Errorf("--fen: %w", err)
		}
	}
	total, err := perft.Divide(ctx, pos, c.Depth, func(m rules.Move, count uint64) {
		fmt.Fprintf(console.Out, "%v: %d\n", m, count)
	})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(console.Out, total)
	return err
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine/book"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

type bookCommand struct {
	File      string `arg:"" help:"The book's file. If it exists, it is extended."`
	Positions int    `default:"2000" help:"The size to reach."`
	Nodes     uint64 `default:"5000000" help:"Nodes a position."`
	Threads   int    `help:"Positions searched at once (default: one a core)."`
}

func (c *bookCommand) Validate() error {
	if c.Positions < 1 || c.Nodes < 1 || c.Threads < 0 {
		return errors.New("--positions, --nodes and --threads must be at least 1")
	}
	return nil
}

func (c *bookCommand) Run(ctx context.Context, console Console) error {
	file, err := os.OpenFile(c.File, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	grown, err := book.Parse(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	unended := len(text) > 0 && text[len(text)-1] != '\n'

	bar := newProgress(console.Err, "Searching", c.Positions)
	err = grown.Grow(ctx, book.Options{
		Network:   nnue.Wide(),
		Positions: c.Positions,
		Nodes:     c.Nodes,
		Threads:   cmp.Or(c.Threads, runtime.GOMAXPROCS(0)),
		Keep: func(entries []book.Entry) error {
			var lines strings.Builder
			if unended {
				lines.WriteString("\n")
				unended = false
			}
			for _, entry := range entries {
				fmt.Fprintln(&lines, entry)
			}
			bar.update(len(grown)+len(entries), "")
			_, err := file.WriteString(lines.String())
			return err
		},
	})
	bar.finish()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(console.Out, "%s has %d positions.\n", c.File, len(grown))
	return errors.Join(err, file.Close())
}

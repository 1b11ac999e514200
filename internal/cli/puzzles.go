package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle/mine"
)

type puzzlesCommand struct {
	Mine   mineCommand   `cmd:"" default:"withargs" help:"Mine puzzles from self-play and print them (the default)."`
	Verify verifyCommand `cmd:"" help:"Prove every puzzle again."`
}

type mineCommand struct {
	Count  int    `default:"630" help:"The number of puzzles wanted."`
	Games  int    `default:"20000" help:"The most games to play."`
	Seed   uint32 `default:"1" help:"The seed of the first game."`
	IDs    bool   `name:"ids" help:"Start each line with the puzzle's ID, as the shipped file does."`
	Gentle bool   `help:"Mine beginners' games for short puzzles, with wins in 1 and runners to stop."`
}

func (c *mineCommand) Validate() error {
	if c.Count < 1 || c.Games < 1 {
		return errors.New("--count and --games must be at least 1")
	}
	return nil
}

// Run prints what it has found even when it is interrupted or falls short.
func (c *mineCommand) Run(ctx context.Context, console Console) error {
	bar := newProgress(console.Err, "Mining", c.Count)
	set, err := mine.Mine(ctx, mine.Options{Count: c.Count, Games: c.Games, FirstSeed: uint64(c.Seed), Gentle: c.Gentle, Report: func(games, puzzles int) {
		bar.update(puzzles, fmt.Sprintf("game %d", games))
	}})
	bar.finish()
	fmt.Fprint(console.Err, mine.Census(set))
	if err == nil && len(set) < c.Count {
		err = fmt.Errorf("%d games gave only %d of %d puzzles", c.Games, len(set), c.Count)
	}
	_, writeErr := io.WriteString(console.Out, set.File(c.IDs))
	return errors.Join(err, writeErr)
}

type verifyCommand struct {
	File string `arg:"" optional:"" help:"A puzzle file. Without one, the shipped puzzles."`
}

func (c *verifyCommand) Run(ctx context.Context, console Console) error {
	set, err := c.read()
	if err != nil {
		return err
	}
	bar := newProgress(console.Err, "Proving", len(set))
	err = mine.Verify(ctx, set, func(done int) { bar.update(done, "") })
	bar.finish()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(console.Out, "%sAll %d puzzles are proven.\n", mine.Census(set), len(set))
	return err
}

func (c *verifyCommand) read() (puzzle.Set, error) {
	if c.File == "" {
		return puzzle.Shipped()
	}
	text, err := os.ReadFile(c.File)
	if err != nil {
		return nil, err
	}
	return puzzle.Parse(string(text))
}

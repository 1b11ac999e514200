package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/notation"
)

type reviewCommand struct {
	File    string `arg:"" help:"Games in any format that convert reads; - reads standard input."`
	Game    int    `default:"1" placeholder:"N" help:"Which game of the file to review (default: the first)."`
	JSON    bool   `help:"Print the review as JSON."`
	Threads int    `placeholder:"N" help:"How many threads to use (default: one for each core). The review is the same for any number."`
}

func (c *reviewCommand) Validate() error {
	if c.Game < 1 {
		return errors.New("--game counts from 1")
	}
	if c.Threads < 0 {
		return errors.New("--threads cannot be negative")
	}
	return nil
}

func (c *reviewCommand) Run(ctx context.Context, console Console) error {
	records, err := readRecords(c.File, console)
	if err != nil {
		return err
	}
	if c.Game > records.Len() {
		return fmt.Errorf("there is no game %d: the file has %s", c.Game, counted(records.Len(), "game", "games"))
	}
	game, err := records.Game(c.Game - 1)
	if err != nil {
		return err
	}
	if records.Len() > 1 {
		fmt.Fprintf(console.Err, "Reviewing game %d of %d. Choose another with --game.\n", c.Game, records.Len())
	}
	if game.Flipped {
		fmt.Fprintln(console.Err, "The first player starts on ranks 7 and 8, as in OpenSpiel, so the ranks were flipped.")
	}
	printNotices(console, slices.DeleteFunc(game.Notices, func(n notation.Notice) bool { return n.Line == 0 }))
	bar := newProgress(console.Err, "Reviewing", len(game.Steps))
	coaches := newCoaches(ctx, min(cmp.Or(c.Threads, runtime.GOMAXPROCS(0)), review.Stretches(game)))
	result, err := review.Game(coaches[0], game, func(moves int) { bar.update(moves, "") }, coaches[1:]...)
	bar.finish()
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	if c.JSON {
		return printJSON(console, reviewJSON(result))
	}
	_, err = io.WriteString(console.Out, reviewText(result, game))
	return err
}

// newCoaches returns one for each thread. They stop when ctx ends.
func newCoaches(ctx context.Context, threads int) []*coach.Coach {
	coaches := make([]*coach.Coach, threads)
	for i := range coaches {
		coaches[i] = coach.New(engine.New(engine.Options{HashMB: coach.HashMB})).Until(func() bool { return ctx.Err() != nil })
	}
	return coaches
}

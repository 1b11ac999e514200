package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// solveMemoryMB holds about half a minute of one thread's work before anything is forgotten.
const solveMemoryMB = 256

type solveCommand struct {
	FEN     string        `arg:"" name:"fen" help:"The position, in quotes."`
	Time    time.Duration `default:"10s" help:"How long to try, such as 500ms or 5m."`
	Threads int           `placeholder:"N" help:"How many threads to use (default: one for each core)."`
	JSON    bool          `help:"Print the result as JSON."`
}

// solution is what --json prints.
type solution struct {
	Winner *string  `json:"winner"`
	Line   []string `json:"line"`
}

func (c *solveCommand) Validate() error {
	if c.Time <= 0 {
		return errors.New("--time must be more than 0, such as 10s")
	}
	if c.Threads < 0 {
		return errors.New("--threads cannot be negative")
	}
	return nil
}

func (c *solveCommand) Run(ctx context.Context, console Console) error {
	pos, err := notation.ParseFEN(c.FEN)
	if err != nil {
		return err
	}
	result := c.solve(ctx, pos, console)
	if err := ctx.Err(); err != nil {
		return err
	}
	found := solution{Line: []string{}}
	for _, m := range result.Line {
		found.Line = append(found.Line, m.String())
	}
	if result.Proved {
		found.Winner = new(strings.ToLower(result.Winner.String()))
	}
	switch {
	case c.JSON:
		encoder := json.NewEncoder(console.Out)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(found)
	case !result.Proved:
		_, err = fmt.Fprintf(console.Out, "No win was proved in %v. A longer --time may find one.\n", c.Time)
	case pos.Over():
		_, err = fmt.Fprintf(console.Out, "%v has already won.\n", result.Winner)
	default:
		_, err = fmt.Fprintf(console.Out, "%v wins.\n%s\n", result.Winner, strings.Join(found.Line, " "))
	}
	return err
}

// solve runs the solver until it is done, the time is up or ctx ends, and shows the seconds as they pass.
func (c *solveCommand) solve(ctx context.Context, pos rules.Position, console Console) solver.Result {
	s := solver.New(nnue.Wide(), solver.Options{MemoryMB: solveMemoryMB, Threads: cmp.Or(c.Threads, runtime.GOMAXPROCS(0))})
	bar := newProgress(console.Err, "Solving", int(math.Ceil(c.Time.Seconds())))
	defer bar.finish()
	began := time.Now()
	return s.Solve(pos, solver.Limits{
		Stop: func() bool { return ctx.Err() != nil || time.Since(began) >= c.Time },
		Report: func(p solver.Progress) {
			bar.update(int(time.Since(began).Seconds()), fmt.Sprintf("%.1f million positions", float64(p.Nodes)/1e6))
		},
	})
}

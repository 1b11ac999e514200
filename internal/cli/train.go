package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/train"
)

type trainCommand struct {
	Dir          string  `arg:"" help:"The folder for the run. If it holds one, that run goes on. The result is champion.nnue in it."`
	From         string  `default:"shipped" help:"A new run's first network: shipped, random or a file."`
	Width        int     `help:"Units in the hidden layer (default: as in the last network). A wider one keeps what the last has learned."`
	Generations  int     `default:"10" help:"The generation to stop after."`
	Games        int     `default:"20000" help:"Self-play games in a generation. With its branches, a game has about 155 positions."`
	Nodes        uint64  `default:"1000" help:"Nodes a move."`
	Window       int     `default:"10000000" help:"Fit to this many of the newest positions."`
	FitPositions int     `default:"20000000" help:"Positions drawn from the window in a generation."`
	LearningRate float64 `default:"0.001" help:"The rate at the start of each fit."`
	MatchGames   int     `default:"1000" help:"Games in the match for promotion."`
	Seed         uint64  `default:"1" help:"The seed for all chance."`
	Threads      int     `help:"Threads (default: one a core)."`
}

func (c *trainCommand) Validate() error {
	switch {
	case min(c.Generations, c.Window, c.FitPositions, c.MatchGames) < 1 || c.Nodes < 1:
		return errors.New("--generations, --nodes, --window, --fit-positions and --match-games must be at least 1")
	case c.Games < 0 || c.Threads < 0:
		return errors.New("--games and --threads can't be negative")
	case !(c.LearningRate > 0 && c.LearningRate < 1):
		return errors.New("--learning-rate must be between 0 and 1")
	case c.Width != 0:
		return nnue.CheckWidth(c.Width)
	}
	return nil
}

func (c *trainCommand) Run(ctx context.Context, console Console) error {
	first, err := c.firstNetwork()
	if err != nil {
		return err
	}
	bar := newProgress(console.Err, "", 0)
	stage := ""
	began := time.Now()
	defer func() { bar.finish() }()
	return train.Run(ctx, train.Config{
		Dir: c.Dir, From: first, Width: c.Width, Generations: c.Generations,
		Games: c.Games, Nodes: c.Nodes, Window: c.Window, FitPositions: c.FitPositions,
		LearningRate: c.LearningRate, MatchGames: c.MatchGames,
		Seed: c.Seed, Threads: cmp.Or(c.Threads, runtime.NumCPU()),
		Progress: func(p train.Progress) {
			if p.Stage != stage {
				bar.finish()
				bar = newProgress(console.Err, fmt.Sprintf("generation %d, %s", p.Generation, p.Stage), p.Total)
				stage = p.Stage
			}
			bar.update(p.Done, "")
		},
		Finished: func(g train.Generation) {
			bar.finish()
			verdict := "not promoted"
			if g.Promoted {
				verdict = "promoted"
			}
			fmt.Fprintf(console.Out, "generation %d: %d positions, value loss %.4f, policy loss %.3f, won %d of %d, %s, %s\n",
				g.Number, g.Positions, g.Loss.Value, g.Loss.Policy, g.Wins, c.MatchGames, verdict, time.Since(began).Round(time.Second))
			fmt.Fprintf(console.Out, "  held out: value %.5f, policy %.4f; the champion had %.5f and %.4f\n",
				g.HeldOut.Value, g.HeldOut.Policy, g.ChampionHeldOut.Value, g.ChampionHeldOut.Policy)
			began = time.Now()
		},
	})
}

func (c *trainCommand) firstNetwork() (*nnue.Network, error) {
	switch c.From {
	case "random":
		return nil, nil
	case "shipped":
		return nnue.Narrow(), nil
	}
	return nnue.Load(c.From)
}

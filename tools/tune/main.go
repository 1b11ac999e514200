// Tune adjusts the search's margins by SPSA, in games of the engine against
// itself, and then plays the result against the margins in use.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"strconv"

	"github.com/alecthomas/kong"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// reportSteps is how often the margins are printed, so that a killed run can go on with --from.
const reportSteps = 50

// tuning is the command line.
type tuning struct {
	Steps        int              `default:"5000" help:"Steps, each of a pair of games on every core. With 0 it only confirms."`
	Nodes        uint64           `default:"20000" help:"Nodes a move while tuning."`
	Rate         float64          `default:"0.01" help:"The part of a nudge that one game's lead moves a margin, at the end."`
	ConfirmGames int              `default:"1000" help:"Games against the margins in use, at the end."`
	ConfirmNodes uint64           `default:"100000" help:"Nodes a move in those games."`
	From         map[string]int32 `mapsep:"," placeholder:"NAME=N,…" help:"Margins to start from, as an earlier run printed them."`
	Network      string           `placeholder:"FILE" help:"A network in place of the wide one."`
	Parallel     int              `default:"${cores}" help:"Cores to use."`
	Seed         uint64           `default:"1" help:"The seed for all chance."`

	network *nnue.Network
	random  *rand.Rand
}

func (t *tuning) Validate() error {
	if t.Steps < 0 || t.ConfirmGames < 0 || t.ConfirmGames%2 != 0 {
		return errors.New("--steps can't be negative, and --confirm-games must be even")
	}
	if t.Nodes < 1 || t.ConfirmNodes < 1 || t.Parallel < 1 || !(t.Rate > 0 && t.Rate < 1) {
		return errors.New("--nodes, --confirm-nodes and --parallel must be at least 1, and --rate between 0 and 1")
	}
	return nil
}

func (t *tuning) run(ctx context.Context, out, progress io.Writer) error {
	t.network = nnue.Wide()
	if t.Network != "" {
		network, err := nnue.Load(t.Network)
		if err != nil {
			return err
		}
		t.network = network
	}
	start, err := withChanges(engine.MarginsFor(t.network), t.From)
	if err != nil {
		return fmt.Errorf("--from %w", err)
	}
	t.random = rand.New(rand.NewPCG(t.Seed, 0))
	opener := engine.New(engine.Options{HashMB: 1, Network: t.network})
	climber := spsa{values: valuesOf(start), nudges: nudgesOf(valuesOf(start)), rate: t.Rate, steps: t.Steps, random: t.random}
	for step := 1; step <= t.Steps; step++ {
		err := climber.step(step, func(first, second []float64) (int, error) {
			score, err := t.play(ctx, marginsOf(first), marginsOf(second), t.Nodes, middleGames(opener, t.random, t.Parallel))
			return 2*score.Wins() - score.Games(), err
		})
		if err != nil {
			return err
		}
		if step%reportSteps == 0 {
			fmt.Fprintf(progress, "step %d of %d: %s\n", step, t.Steps, formatMargins(marginsOf(climber.values)))
		}
	}
	tuned := marginsOf(climber.result())
	fmt.Fprintln(out, formatMargins(tuned))
	// The confirming games are whole ones, in case the margins harm the opening.
	openings := arena.RandomOpenings(t.random.Uint64(), t.ConfirmGames/2, randomPlies)
	score, err := t.play(ctx, tuned, engine.MarginsFor(t.network), t.ConfirmNodes, openings)
	fmt.Fprintf(out, "against the margins in use, at %d nodes: %v\n", t.ConfirmNodes, score)
	return err
}

func (t *tuning) play(ctx context.Context, first, second engine.Margins, nodes uint64, openings []arena.Opening) (arena.Score, error) {
	match := arena.Match{Openings: openings, Parallel: t.Parallel}
	for i, margins := range [2]engine.Margins{first, second} {
		// A table of eight bytes a node is ample, and a larger one is slow to clear.
		match.Entrants[i] = arena.Searching(formatMargins(margins), engine.Options{HashMB: 1 + int(nodes>>17), Network: t.network, Margins: margins}, nodes)
	}
	result, err := match.Run(ctx)
	return result.Score, err
}

func main() {
	var t tuning
	parser := kong.Parse(&t, kong.Vars{"cores": strconv.Itoa(runtime.NumCPU())})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := t.run(ctx, os.Stdout, os.Stderr)
	stop()
	parser.FatalIfErrorf(err)
}

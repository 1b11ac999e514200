package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/breakthrough/breakthrough/internal/engine/arena"
)

type matchCommand struct {
	A string `arg:"" help:"A UCI engine: a command with its arguments, or \"self\" for this program."`
	B string `arg:"" help:"Its opponent, likewise."`

	Games  int         `placeholder:"N" help:"Games to play, two for each opening (default: 100, or 20000 with --sprt)."`
	SPRT   []float64   `name:"sprt" placeholder:"ELO0,ELO1" help:"Stop once it is clear whether A is ELO0 or ELO1 stronger."`
	Risk   float64     `default:"0.05" help:"The chance of each wrong verdict of --sprt."`
	Series seriesFlags `embed:""`

	Both  engineFlags `embed:"" group:"For both engines (with no limit: --movetime 100ms):"`
	NameA string      `name:"a-name" placeholder:"NAME" group:"For A alone:" help:"What to call it (default: its id name)."`
	OnlyA engineFlags `embed:"" prefix:"a-" group:"For A alone:"`
	NameB string      `name:"b-name" placeholder:"NAME" group:"For B alone:" help:"What to call it (default: its id name)."`
	OnlyB engineFlags `embed:"" prefix:"b-" group:"For B alone:"`
}

func (c *matchCommand) Validate() error {
	const maxElo = 2000
	switch {
	case c.SPRT != nil && !(len(c.SPRT) == 2 && -maxElo < c.SPRT[0] && c.SPRT[0] < c.SPRT[1] && c.SPRT[1] < maxElo):
		return errors.New("--sprt takes two Elo differences, the lower first, such as 0,10")
	case !(c.Risk > 0 && c.Risk < 0.5):
		return errors.New("--risk must be above 0 and below 0.5")
	}
	return errors.Join(checkGames(c.games()), c.Series.check(), c.Both.check(), c.OnlyA.check(), c.OnlyB.check())
}

func (c *matchCommand) games() int {
	if c.SPRT != nil {
		return cmp.Or(c.Games, 20_000)
	}
	return cmp.Or(c.Games, 100)
}

func (c *matchCommand) Run(ctx context.Context, console Console) error {
	entrants, err := c.entrants(ctx)
	if err != nil {
		return err
	}
	report, err := c.Series.newReport(console, c.games())
	if err != nil {
		return err
	}
	match := arena.Match{
		Entrants: entrants,
		Openings: arena.RandomOpenings(c.Series.Seed, c.games()/2, c.Series.Plies),
		Parallel: c.Series.Parallel,
	}
	if c.SPRT != nil {
		match.SPRT = &arena.SPRT{Elo0: c.SPRT[0], Elo1: c.SPRT[1], Alpha: c.Risk, Beta: c.Risk}
	}
	match.OnPair = func(games [2]arena.Game, sofar arena.Result) error {
		standing := match.Standing(sofar.Score)
		return cmp.Or(report.add(games[0], standing), report.add(games[1], standing))
	}
	result, err := match.Run(ctx)
	err = report.finish(err)
	if result.Score.Games() > 0 {
		fmt.Fprint(console.Out, match.Report(result))
	}
	return err
}

func (c *matchCommand) entrants(ctx context.Context) ([2]arena.Entrant, error) {
	a, errA := c.OnlyA.over(c.Both).entrant(ctx, c.A, c.NameA, c.Series.Patience)
	b, errB := c.OnlyB.over(c.Both).entrant(ctx, c.B, c.NameB, c.Series.Patience)
	if a.Name == b.Name {
		a.Name += " (A)"
		b.Name += " (B)"
	}
	return [2]arena.Entrant{a, b}, cmp.Or(errA, errB)
}

package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/breakthrough/breakthrough/internal/cli/rate"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/level"
)

type rateCommand struct {
	Engine string `arg:"" help:"A UCI engine: a command with its arguments, or \"self\" for this program."`

	Games  int         `default:"100" placeholder:"N" help:"Games to play, two for each opening (default: ${default}). Four times as many halve the interval."`
	Name   string      `placeholder:"NAME" help:"What to call the engine (default: its id name)."`
	JSON   bool        `help:"Print the rating as JSON."`
	Series seriesFlags `embed:""`
	Own    engineFlags `embed:"" group:"For the engine (with no limit: --movetime 100ms):"`
}

// printedRating is the JSON of `rate --json`, which scripts rely on.
type printedRating struct {
	Name   string      `json:"name"`
	Elo    level.Elo   `json:"elo"`
	Low    level.Elo   `json:"low"`
	High   level.Elo   `json:"high"`
	Games  int         `json:"games"`
	Wins   int         `json:"wins"`
	Level  level.Level `json:"level"`
	Animal string      `json:"animal"`
}

func (c *rateCommand) Validate() error {
	return errors.Join(checkGames(c.Games), c.Series.check(), c.Own.check())
}

func (c *rateCommand) Run(ctx context.Context, console Console) error {
	entrant, err := c.Own.over(engineFlags{}).entrant(ctx, c.Engine, c.Name, c.Series.Patience)
	if err != nil {
		return err
	}
	report, err := c.Series.newReport(console, c.Games)
	if err != nil {
		return err
	}
	trial := rate.Trial{
		Entrant:  entrant,
		Openings: arena.RandomOpenings(c.Series.Seed, c.Games/2, c.Series.Plies),
		Parallel: c.Series.Parallel,
		Seed:     c.Series.Seed,
		NameAt:   echoAt,
		OnGame: func(game arena.Game, sofar rate.Estimate) error {
			return report.add(game, "Elo "+sofar.String())
		},
	}
	estimate, err := trial.Run(ctx)
	err = report.finish(err)
	if estimate.Games == 0 {
		return err
	}
	return errors.Join(err, c.print(console, entrant.Name, estimate))
}

func (c *rateCommand) print(console Console, name string, e rate.Estimate) error {
	nearest := e.Elo.Level()
	if c.JSON {
		return printJSON(console, printedRating{
			Name: name, Elo: e.Elo, Low: e.Low, High: e.High, Games: e.Games, Wins: e.Wins, Level: nearest, Animal: animalAt(nearest),
		})
	}
	_, err := fmt.Fprintf(console.Out, "%s: Elo %v after %s\nNearest: %s, level %d, Elo %d\n",
		name, e, counted(e.Games, "game", "games"), animalAt(nearest), nearest, nearest.Elo())
	return err
}

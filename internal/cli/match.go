package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/arena"
)

type matchCommand struct {
	A string `arg:"" help:"A UCI engine: a command with its arguments, or \"self\" for this program."`
	B string `arg:"" help:"Its opponent, likewise."`

	Games    int           `placeholder:"N" help:"Games to play, two for each opening (default: 100, or 20000 with --sprt)."`
	Parallel int           `default:"1" help:"Games to play at once."`
	Plies    int           `default:"4" help:"Random moves in each opening."`
	Seed     uint64        `default:"1" help:"Chooses the openings."`
	SPRT     []float64     `name:"sprt" placeholder:"ELO0,ELO1" help:"Stop once it is clear whether A is ELO0 or ELO1 stronger."`
	Risk     float64       `default:"0.05" help:"The chance of each wrong verdict of --sprt."`
	PGN      string        `name:"pgn" placeholder:"FILE" help:"Add the games to this file."`
	Patience time.Duration `default:"30s" help:"How overdue an answer must be to count as a hang."`

	Both  engineFlags `embed:"" group:"For both engines (with no limit: --movetime 100ms):"`
	NameA string      `name:"a-name" placeholder:"NAME" group:"For A alone:" help:"What to call it."`
	OnlyA engineFlags `embed:"" prefix:"a-" group:"For A alone:"`
	NameB string      `name:"b-name" placeholder:"NAME" group:"For B alone:" help:"What to call it."`
	OnlyB engineFlags `embed:"" prefix:"b-" group:"For B alone:"`
}

func (c *matchCommand) Validate() error {
	const maxGames, maxElo = 1_000_000, 2000
	switch {
	case c.Games < 0 || c.Games > maxGames || c.Games%2 != 0:
		return errors.New("--games must be an even number from 2 to a million: each opening is played with both colours")
	case c.Parallel < 1:
		return errors.New("--parallel must be at least 1")
	case c.Plies < 0 || c.Plies > arena.MaxOpeningPlies:
		return fmt.Errorf("--plies must be from 0 to %d", arena.MaxOpeningPlies)
	case c.SPRT != nil && !(len(c.SPRT) == 2 && -maxElo < c.SPRT[0] && c.SPRT[0] < c.SPRT[1] && c.SPRT[1] < maxElo):
		return errors.New("--sprt takes two Elo differences, the lower first, such as 0,10")
	case !(c.Risk > 0 && c.Risk < 0.5):
		return errors.New("--risk must be above 0 and below 0.5")
	case c.Patience <= 0:
		return errors.New("--patience must be above zero")
	}
	return errors.Join(c.Both.check(), c.OnlyA.check(), c.OnlyB.check())
}

func (c *matchCommand) Run(ctx context.Context, console Console) error {
	match, err := c.match()
	if err != nil {
		return err
	}
	pgn := io.Discard
	if c.PGN != "" {
		file, err := os.OpenFile(c.PGN, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if err != nil {
			return fmt.Errorf("--pgn: %w", err)
		}
		defer file.Close()
		pgn = file
	}
	bar := newProgress(console.Err, "Games", 2*len(match.Openings))
	match.OnPair = func(games [2]arena.Game, sofar arena.Result) error {
		for i, game := range games {
			number := sofar.Score.Games() - 1 + i
			if game.Fault != nil {
				bar.say(fmt.Sprintf("Game %d: %s loses: %v", number, game.Names[game.Winner.Other()], game.Fault))
			}
			if err := writeGame(pgn, game, number); err != nil {
				return fmt.Errorf("--pgn: %w", err)
			}
		}
		bar.update(sofar.Score.Games(), match.Standing(sofar.Score))
		return nil
	}
	result, err := match.Run(ctx)
	bar.finish()
	if result.Score.Games() > 0 {
		fmt.Fprint(console.Out, match.Report(result))
	}
	if err == nil && result.Broken() {
		return errors.New("an engine crashed, hung or moved illegally; those games count as its losses")
	}
	return err
}

func (c *matchCommand) match() (arena.Match, error) {
	match := arena.Match{Parallel: c.Parallel}
	games := 100
	if c.SPRT != nil {
		match.SPRT = &arena.SPRT{Elo0: c.SPRT[0], Elo1: c.SPRT[1], Alpha: c.Risk, Beta: c.Risk}
		games = 20_000
	}
	match.Openings = arena.RandomOpenings(c.Seed, cmp.Or(c.Games, games)/2, c.Plies)
	a, errA := c.OnlyA.over(c.Both).entrant(c.A, c.NameA, c.Patience)
	b, errB := c.OnlyB.over(c.Both).entrant(c.B, c.NameB, c.Patience)
	if a.Name == b.Name {
		a.Name = a.Name + " (A)"
		b.Name = b.Name + " (B)"
	}
	match.Entrants = [2]arena.Entrant{a, b}
	return match, cmp.Or(errA, errB)
}

func writeGame(w io.Writer, game arena.Game, number int) error {
	text, err := game.PGN(number, time.Now())
	if err == nil {
		_, err = io.WriteString(w, text+"\n")
	}
	return err
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/arena"
)

// seriesFlags are the flags of any command that plays a series of games between engines.
type seriesFlags struct {
	Parallel int           `default:"1" help:"Games to play at once."`
	Plies    int           `default:"4" help:"Random moves in each opening."`
	Seed     uint64        `default:"1" help:"Chooses the openings."`
	PGN      string        `name:"pgn" placeholder:"FILE" help:"Add the games to this file."`
	Patience time.Duration `default:"30s" help:"How overdue an answer must be to count as a hang."`
}

func (f seriesFlags) check() error {
	switch {
	case f.Parallel < 1:
		return errors.New("--parallel must be at least 1")
	case f.Plies < 0 || f.Plies > arena.MaxOpeningPlies:
		return fmt.Errorf("--plies must be from 0 to %d", arena.MaxOpeningPlies)
	case f.Patience <= 0:
		return errors.New("--patience must be above zero")
	}
	return nil
}

func checkGames(games int) error {
	const most = 1_000_000
	if games < 2 || games > most || games%2 != 0 {
		return errors.New("--games must be an even number from 2 to a million: each opening is played with both colours")
	}
	return nil
}

// seriesReport shows a series' progress, tells of its faults and saves its games.
type seriesReport struct {
	bar    *progress
	pgn    *os.File // There is none without --pgn.
	played int
	result arena.Result // Only its faults are kept.
}

// newReport starts the report on so many games. Call finish when they end.
func (f seriesFlags) newReport(console Console, games int) (*seriesReport, error) {
	report := &seriesReport{}
	if f.PGN != "" {
		file, err := os.OpenFile(f.PGN, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if err != nil {
			return nil, fmt.Errorf("--pgn: %w", err)
		}
		report.pgn = file
	}
	report.bar = newProgress(console.Err, "Games", games)
	return report, nil
}

// add takes a finished game, and a few words on how the series stands.
func (r *seriesReport) add(game arena.Game, standing string) error {
	r.played++
	r.bar.update(r.played, standing)
	if game.Fault != nil {
		r.bar.say(fmt.Sprintf("Game %d: %s loses: %v", r.played, game.Names[game.Winner.Other()], game.Fault))
		r.result.Faults[0] = append(r.result.Faults[0], *game.Fault)
	}
	if r.pgn == nil {
		return nil
	}
	text, err := game.PGN(r.played, time.Now())
	if err == nil {
		_, err = r.pgn.WriteString(text + "\n")
	}
	if err != nil {
		return fmt.Errorf("--pgn: %w", err)
	}
	return nil
}

// finish returns the error that ended the series, or else one if an engine broke.
func (r *seriesReport) finish(ending error) error {
	r.bar.finish()
	if r.pgn != nil {
		ending = cmp.Or(ending, r.pgn.Close())
	}
	if ending == nil && r.result.Broken() {
		return errors.New("an engine crashed, hung or moved illegally; those games count as its losses")
	}
	return ending
}

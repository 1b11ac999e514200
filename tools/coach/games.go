package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/tools/realgames"
)

const (
	shortestGame = 30
	// wantedShare is the percentage of blunders that must get a concrete cause.
	wantedShare = 70
)

type gamesCommand struct {
	Dir      string     `arg:"" type:"existingdir" help:"A folder of game files."`
	Count    int        `default:"200" help:"How many games to review, spread evenly over the folder."`
	Skip     int        `help:"Leave out so many games first, to get another sample."`
	Show     int        `help:"Print the first so many mistakes and blunders beside their boards."`
	Cause    coach.Code `help:"Print only those with this code, such as chances-fell."`
	Opponent string     `default:"/usr/games/fairy-stockfish" env:"FAIRY_STOCKFISH" help:"The engine that defends against each claim."`
}

func (c *gamesCommand) Run(ctx context.Context) error {
	games, err := sample(c.Dir, c.Count, c.Skip)
	if err != nil {
		return err
	}
	reviews, err := onEveryCore(games, func(game notation.Game) (review.Review, error) { return review.Game(newCoach(), game, nil) })
	if err != nil {
		return err
	}
	var claims []coach.Claim
	var forecasts forecasts
	causes := map[review.Mark]map[coach.Code]int{review.Inaccuracy: {}, review.Error: {}, review.Blunder: {}}
	for number, game := range games {
		for i, m := range reviews[number].Moves {
			forecasts = append(forecasts, forecast{float64(m.Chances) / 100, game.Result == notation.BlueWon})
			if m.Mistake == nil {
				continue
			}
			causes[m.Mistake.Mark][m.Mistake.Cause.Code]++
			claims = slices.Concat(claims, m.Mistake.Cause.Claims, m.Mistake.Reason.Claims)
			if c.Show > 0 && m.Mistake.Mark != review.Inaccuracy && (c.Cause == "" || c.Cause == m.Mistake.Cause.Code) {
				c.Show--
				fmt.Println(illustrate(fact.After(game.Start, game.Moves()[:i]...), m))
			}
		}
	}
	fmt.Printf("%d games, %d positions\n\n%v\n", len(games), len(forecasts), forecasts)
	return errors.Join(reportCauses(causes), playOut(ctx, c.Opponent, claims))
}

// sample returns different games that have a result and are long enough to hold a fight.
func sample(dir string, count, skip int) ([]notation.Game, error) {
	all, err := realgames.Games(dir)
	if err != nil {
		return nil, err
	}
	all = slices.DeleteFunc(all, func(game notation.Game) bool {
		return game.Result == notation.Unfinished || len(game.Steps) < shortestGame
	})
	all = all[min(max(skip, 0), len(all)):]
	if count < 1 || len(all) < count {
		return nil, fmt.Errorf("%d games were asked for, and %s has %d of %d plies or more with a result", count, dir, len(all), shortestGame)
	}
	games := make([]notation.Game, count)
	for i := range games {
		games[i] = all[i*len(all)/count]
	}
	return games, nil
}

func reportCauses(causes map[review.Mark]map[coach.Code]int) (err error) {
	for _, mark := range []review.Mark{review.Inaccuracy, review.Error, review.Blunder} {
		total, details := 0, ""
		for _, code := range slices.Sorted(maps.Keys(causes[mark])) {
			total += causes[mark][code]
			details += fmt.Sprintf("    %-18s%4d\n", code, causes[mark][code])
		}
		explained := total - causes[mark][coach.NoCause]
		fmt.Printf("%s: %d of %d have a concrete cause (%.0f%%)\n%s", mark, explained, total, 100*float64(explained)/float64(max(total, 1)), details)
		if mark == review.Blunder && 100*explained < wantedShare*total {
			err = fmt.Errorf("fewer than %d%% of blunders have a concrete cause", wantedShare)
		}
	}
	return err
}

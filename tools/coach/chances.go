package main

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/rules"
)

type chancesCommand struct {
	Games int `default:"400" help:"How many games to play."`
}

// Run judges a few positions of each game as the review would.
func (c *chancesCommand) Run() error {
	const (
		openingPlies = 6
		playerNodes  = 5000
		everyPlies   = 13 // odd, so that both sides are to move
	)
	if c.Games < 1 {
		return errors.New("--games must be at least 1")
	}
	player := engine.New(engine.Options{HashMB: 1})
	judge := newCoach()
	var all forecasts
	for game, opening := range arena.RandomOpenings(1, c.Games, openingPlies) {
		moves := opening.Moves
		for pos := fact.After(rules.Start(), moves...); !pos.Over(); pos = fact.After(pos, moves[len(moves)-1]) {
			moves = append(moves, player.Search(pos, engine.Limits{Nodes: playerNodes}).Lines[0].Moves[0])
		}
		outcome, _ := fact.After(rules.Start(), moves...).Outcome()
		for ply := openingPlies + game%everyPlies; ply < len(moves); ply += everyPlies {
			pos := fact.After(rules.Start(), moves[:ply]...)
			all = append(all, forecast{judge.Judge(pos, review.Nodes).Chances, outcome.Winner == pos.Turn()})
		}
	}
	fmt.Printf("%d games, %d positions\n\n%v", c.Games, len(all), all)
	return nil
}

// forecast is a chance that was given, and whether that side went on to win.
type forecast struct {
	chances float64
	won     bool
}

type forecasts []forecast

// String tabulates how often the favourite won.
func (fs forecasts) String() string {
	bands := [...]string{"50-59%", "60-69%", "70-79%", "80-89%", "90-99%", "100%"}
	var count, given, won [len(bands)]float64
	for _, f := range fs {
		if f.chances < 0.5 {
			f = forecast{1 - f.chances, !f.won}
		}
		band := int(math.Round(100*f.chances))/10 - 5
		count[band]++
		given[band] += f.chances
		if f.won {
			won[band]++
		}
	}
	var text strings.Builder
	text.WriteString("Favourite's chances  Positions  Mean  Won\n")
	for i, name := range bands {
		fmt.Fprintf(&text, "%-21s%9.0f%5.0f%%%4.0f%%\n", name, count[i], 100*given[i]/max(count[i], 1), 100*won[i]/max(count[i], 1))
	}
	fmt.Fprintf(&text, "The best fit multiplies the log-odds by %.2f\n", fs.bestScale())
	return text.String()
}

// bestScale minimises the logistic loss. Certain results have no log-odds, and are left out.
func (fs forecasts) bestScale() float64 {
	best, least := 0.0, math.Inf(1)
	for scale := 0.1; scale < 3; scale += 0.01 {
		loss := 0.0
		for _, f := range fs {
			if f.chances <= 0 || f.chances >= 1 {
				continue
			}
			against := (1 - f.chances) / f.chances
			if !f.won {
				against = 1 / against
			}
			loss += math.Log1p(math.Pow(against, scale))
		}
		if loss < least {
			best = scale
			least = loss
		}
	}
	return best
}

package main

import (
	"fmt"
	"os"

	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/rules"
	"github.com/breakthrough/breakthrough/tools/coach/audit"
)

type truthCommand struct {
	Games   uint64 `default:"300" help:"How many beginners' games to play."`
	Seed    uint64 `default:"1" help:"The first game's seed; each game has the next."`
	Puzzles bool   `default:"true" negatable:"" help:"Check the course and the puzzles too."`
	Haste   uint64 `default:"1" help:"Divide the engine's nodes by this, for a quicker look."`
	Every   int    `default:"5" help:"In games, check one in so many turns and tries; 1 checks all."`
}

// Run prints each fault as it is found, since the whole takes a while.
func (c *truthCommand) Run() error {
	set, err := puzzle.Shipped()
	if err != nil {
		return err
	}
	checks, printed := audit.New(), 0
	checks.Haste = c.Haste
	checks.Every = c.Every
	report := func(of string, err error) {
		if err != nil {
			checks.Faults = append(checks.Faults, err.Error())
		}
		for ; printed < len(checks.Faults); printed++ {
			fmt.Printf("%s: %s\n", of, checks.Faults[printed])
		}
		fmt.Fprintf(os.Stderr, "%-24s\r", of)
	}
	if c.Puzzles {
		for _, stage := range course.Stages() {
			report("stage "+stage.ID, checks.Stage(stage))
		}
		for i, p := range set {
			report(fmt.Sprintf("puzzle %d, %s", i+1, p.ID), checks.Puzzle(p))
		}
	}
	for seed := c.Seed; seed < c.Seed+c.Games; seed++ {
		game := audit.BeginnersGame(seed)
		checks.Opening(game)
		checks.Analysis(game)
		report(fmt.Sprint("study ", seed), checks.Prepared(game, rules.Side(seed%2)))
		checks.Remarks(game, seed)
		report(fmt.Sprint("game ", seed), checks.Game(game))
	}
	fmt.Printf("\n%v", checks)
	if printed > 0 {
		return fmt.Errorf("the coach was wrong %d times", printed)
	}
	return nil
}

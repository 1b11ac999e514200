package main

import (
	"fmt"
	"strings"

	"github.com/breakthrough/breakthrough/internal/learn/badge"
	"github.com/breakthrough/breakthrough/tools/coach/audit"
)

type badgesCommand struct {
	Games uint64 `default:"400" help:"How many games to play."`
	Logs  uint64 `default:"100" help:"How many players' logs to make up."`
}

func (c *badgesCommand) Run() error {
	checks := audit.NewBadges()
	for seed := range c.Games {
		checks.Game(audit.BadgeGame(seed))
	}
	for seed := range c.Logs {
		checks.Log(audit.BadgeLog(seed))
	}
	fmt.Printf("%-10s %7s %11s\n", "badge", "earned", "not earned")
	for _, id := range badge.All {
		fmt.Printf("%-10s %7d %11d\n", id, checks.Earned[id], checks.Withheld[id])
	}
	if faults := checks.Faults(); len(faults) > 0 {
		return fmt.Errorf("%d faults:\n%s", len(faults), strings.Join(faults, "\n"))
	}
	return nil
}

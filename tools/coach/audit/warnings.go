package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/rules"
)

var warningCheckers = map[string]checker{
	"coach.warning.win-at-once": func(c *claim) bool { return c.names(c.side) && hasWon(play(c.before, c.moveIn(c.before)), c.side) },
	"coach.warning.win": func(c *claim) bool {
		return c.names(c.side) && slices.ContainsFunc(c.before.Moves(), func(m rules.Move) bool {
			return m.From == c.square("piece") && c.startsWin(c.before, m, c.number("moves"))
		})
	},
	"coach.warning.one-step": func(c *claim) bool {
		return c.names(c.enemy) && stepsLeft(c.enemy, c.square("piece")) == 1 &&
			slices.ContainsFunc(c.passed().Moves(), func(m rules.Move) bool { return m.From == c.square("piece") })
	},
	"coach.warning.last-piece": func(c *claim) bool {
		return c.names(c.enemy) && len(piecesOf(play(c.passed(), c.moveIn(c.passed())), c.side)) == 0
	},
	"coach.warning.breaking-through": func(c *claim) bool {
		step := rules.Move{From: c.square("piece"), To: c.square("square")}
		return c.names(c.enemy) && stepsLeft(c.enemy, step.To) == 1 && !guarded(c.before, c.side, step.To) && c.startsWin(c.passed(), step, 2)
	},
	"coach.warning.threat": func(c *claim) bool {
		return c.names(c.enemy) && c.startsWin(c.passed(), c.moveIn(c.passed()), c.number("moves"))
	},
	"coach.warning.loose":       func(c *claim) bool { return c.canBeWon(1, 0) || c.canBeWon(2, 0) },
	"coach.warning.outnumbered": func(c *claim) bool { return c.canBeWon(2, 1) },
}

// canBeWon: the piece has so many attackers and defenders, and taking it does not lose by force.
// The player may choose any capture, and the enemy needs only one.
func (c *claim) canBeWon(attackers, defenders int) bool {
	piece := c.square("piece")
	owner, occupied := c.before.At(piece)
	taking := withTurn(c.before, owner.Other())
	if !occupied || !c.names(owner) || len(bearing(taking, owner.Other(), piece)) != attackers || len(bearing(taking, owner, piece)) != defenders {
		return false
	}
	sound := slices.DeleteFunc(movesTo(taking, piece), func(m rules.Move) bool {
		return profit(taking, m) < 1 || c.wins(play(taking, m), owner, coach.Horizon)
	})
	return len(sound) == attackers || owner == c.side && len(sound) > 0
}

// mattersMost: the warning with this code, or none for "", passes over no win and no threat.
func mattersMost(code coach.Code) checker {
	return func(c *claim) bool {
		switch {
		case c.wins(c.before, c.side, coach.PlainWin):
			return code == coach.CanWin
		case c.wins(c.before, c.side, coach.Countable):
			return code == coach.CanWin || code == "" && !c.wins(c.passed(), c.enemy, coach.Countable)
		}
		return (code == coach.BreakingThrough) == c.wins(c.passed(), c.enemy, coach.Countable)
	}
}

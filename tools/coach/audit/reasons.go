package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/rules"
)

// takes reports whether the move captures on the sentence's square.
func (c *claim) takes() bool { return c.square("square") == c.move.To && captures(c.before, c.move) }

// attacked returns the enemy pieces that the moved piece attacks.
func (c *claim) attacked() []rules.Square {
	return slices.DeleteFunc(piecesOf(c.after, c.enemy), func(s rules.Square) bool {
		return !slices.Contains(bearing(c.after, c.side, s), c.move.To)
	})
}

// reasonCheckers are for what a good move does.
var reasonCheckers = map[string]checker{
	// This is an opinion, which may be given only for the engine's own choice.
	"coach.reason.best-chances":  func(c *claim) bool { return c.move == c.better },
	"coach.reason.wins-now":      func(c *claim) bool { return hasWon(c.after, c.side) },
	"coach.reason.wins-by-force": func(c *claim) bool { return c.winsIn(c.after, c.side, c.number("moves")-1) },
	"coach.reason.holds-longest": func(c *claim) bool {
		moves := c.number("moves")
		return c.names(c.enemy) && c.winsIn(c.after, c.enemy, moves) &&
			!slices.ContainsFunc(c.before.Moves(), func(m rules.Move) bool { return !c.wins(play(c.before, m), c.enemy, moves) })
	},
	"coach.reason.must-capture": func(c *claim) bool { return c.takes() && stepsLeft(c.enemy, c.move.To) == 1 },
	"coach.reason.stops-threat": func(c *claim) bool {
		return c.names(c.enemy) && c.startsWin(c.passed(), c.moveIn(c.passed()), c.number("moves")) && !c.wins(c.after, c.enemy, coach.Horizon)
	},
	"coach.reason.captures-free": func(c *claim) bool { return c.takes() && len(movesTo(c.after, c.move.To)) == 0 },
	"coach.reason.wins-exchange": func(c *claim) bool {
		return c.takes() && profit(c.before, c.move) == 1 &&
			len(bearing(c.before, c.side, c.move.To)) == 2 && len(bearing(c.before, c.enemy, c.move.To)) == 1
	},
	"coach.reason.trades-leader": func(c *claim) bool {
		return c.takes() && profit(c.before, c.move) == 0 && c.stepsFrom(c.enemy, c.move.To)
	},
	"coach.reason.trades": func(c *claim) bool { return c.takes() && profit(c.before, c.move) == 0 },
	"coach.reason.escapes": func(c *claim) bool {
		return c.square("square") == c.move.From && hangs(c.before, c.side, c.move.From) && !hangs(c.after, c.side, c.move.To)
	},
	"coach.reason.defends": func(c *claim) bool {
		friend := c.square("square")
		return hangs(c.before, c.side, friend) && !hangs(c.after, c.side, friend) && slices.Contains(bearing(c.after, c.side, friend), c.move.To)
	},
	"coach.reason.attacks": func(c *claim) bool {
		return slices.Contains(c.attacked(), c.square("square")) && hangs(c.after, c.enemy, c.square("square"))
	},
	"coach.reason.challenges": func(c *claim) bool {
		return c.lists("targets", c.attacked()) && c.lists("defenders", bearing(c.after, c.side, c.move.To)) && !hangs(c.after, c.side, c.move.To)
	},
	"coach.reason.advances": func(c *claim) bool {
		return c.names(c.enemy) && c.stepsFrom(c.side, c.move.To) && !guarded(c.after, c.enemy, c.move.To)
	},
	"coach.reason.supports": func(c *claim) bool {
		friend := c.square("square")
		return owns(c.after, c.side, friend) && !guarded(c.before, c.side, friend) && guarded(c.after, c.side, friend)
	},
	"coach.reason.covers": func(c *claim) bool {
		step := rules.Move{From: c.square("piece"), To: c.square("square")}
		return c.names(c.enemy) && slices.Contains(stepsTo(c.passed(), step.To), step) &&
			!guarded(c.before, c.side, step.To) && guarded(c.after, c.side, step.To)
	},
	"coach.reason.blocks": func(c *claim) bool {
		runner := c.square("piece")
		return c.names(c.enemy) && owns(c.after, c.enemy, runner) && canWalk(c.enemy, runner, c.move.To) && !hangs(c.after, c.side, c.move.To)
	},
	"coach.reason.develops": func(c *claim) bool {
		return c.lists("defenders", bearing(c.after, c.side, c.move.To)) && !hangs(c.after, c.side, c.move.To)
	},
}

// soundHint reports whether the hint takes a win that a learner could count, and walks into no loss that could be avoided.
func soundHint(c *claim) bool {
	for moves := 1; moves <= coach.Countable; moves++ {
		if c.wins(c.before, c.side, moves) {
			return c.wins(c.after, c.side, moves-1)
		}
		if c.wins(c.after, c.enemy, moves) {
			return c.wins(c.before, c.enemy, moves)
		}
	}
	return true
}

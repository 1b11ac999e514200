package audit

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/rules"
)

// allows reports whether the enemy wins in exactly so many moves, as the line shows, and would not after the better move.
func (c *claim) allows(moves int) bool {
	return c.startsWin(c.after, c.line[1], moves) && len(c.line) == 2*moves && hasWon(play(c.before, c.line...), c.enemy) &&
		!c.wins(c.instead(), c.enemy, max(moves, coach.Horizon))
}

// getsThrough reports whether the sentence's piece is the one that reaches the far row in the line.
func (c *claim) getsThrough() bool {
	end, alive := follow(c.square("piece"), c.line[1:])
	return owns(c.after, c.enemy, c.square("piece")) && alive && stepsLeft(c.enemy, end) == 0
}

// unguards reports whether a square before the home row was guarded, and stays so after the better move alone.
func (c *claim) unguards(s rules.Square) bool {
	return stepsLeft(c.enemy, s) == 1 && guarded(c.before, c.side, s) && guarded(c.instead(), c.side, s) && !guarded(c.after, c.side, s)
}

// forcedCheckers are for the causes that decide the round.
var forcedCheckers = map[string]checker{
	"coach.cause.missed-win-at-once": func(c *claim) bool {
		return c.names(c.side) && hasWon(c.instead(), c.side) && !c.wins(c.after, c.side, coach.Horizon)
	},
	"coach.cause.missed-win": func(c *claim) bool {
		rest := c.number("moves") - 1
		return c.names(c.side) && c.winsIn(c.instead(), c.side, rest) && !c.wins(c.after, c.side, max(rest, coach.Horizon))
	},
	"coach.cause.allowed-win-at-once": func(c *claim) bool {
		return c.names(c.enemy) && hasWon(play(c.after, c.reply()), c.enemy) && c.allows(1)
	},
	"coach.cause.opened-gap": func(c *claim) bool {
		gap := c.square("square")
		return c.names(c.enemy) && c.unguards(gap) && c.line[len(c.line)-1].From == gap && c.getsThrough() && c.allows(c.number("moves"))
	},
	"coach.cause.lost-race": func(c *claim) bool {
		needed, moves := c.number("needed"), c.number("moves")
		return c.names(c.side) && needed >= moves && c.winsIn(withTurn(c.after, c.side), c.side, needed) &&
			c.startsWin(c.after, c.reply(), moves) && c.allows(moves)
	},
	"coach.cause.now-wins": func(c *claim) bool { return c.names(c.enemy) && c.allows(c.number("moves")) },
	"coach.cause.let-through": func(c *claim) bool {
		return c.names(c.enemy) && c.reply().From == c.square("piece") && c.getsThrough() && c.allows(c.number("moves"))
	},
	"coach.cause.allowed-win": func(c *claim) bool {
		return c.names(c.enemy) && c.startsWin(c.after, c.reply(), c.number("moves")) && c.allows(c.number("moves"))
	},
}

// betterIsNoWorse reports whether the move that is called better does not lose sooner, nor let a win go that the other keeps.
func betterIsNoWorse(c *claim) bool {
	for moves := 1; moves <= coach.Horizon; moves++ {
		if c.wins(c.instead(), c.enemy, moves) && !c.wins(c.after, c.enemy, moves) {
			return false
		}
	}
	return !c.wins(c.after, c.side, coach.Countable) || c.wins(c.instead(), c.side, coach.Countable)
}

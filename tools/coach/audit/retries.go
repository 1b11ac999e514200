package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
)

// retryCheckers are for the verdicts on another try, and for a review's last word.
var retryCheckers = map[string]checker{
	"coach.retry.same-move": func(c *claim) bool { return c.move == c.played },
	"coach.retry.best":      func(c *claim) bool { return c.move == c.better && soundHint(c) },
	"coach.retry.good":      func(c *claim) bool { return c.move != c.played && !c.wins(c.after, c.enemy, coach.Horizon) },
	"coach.retry.missed-capture": func(c *claim) bool {
		return c.names(c.side) && captures(c.before, c.better) && profit(c.before, c.better) == 1 && c.move.To != c.better.To
	},
	"coach.retry.missed-advance": func(c *claim) bool {
		later, post := play(c.after, c.line[1]), c.better.To
		lessSafe := len(stepsTo(later, post)) == 0 || guarded(later, c.enemy, post) && !guarded(c.instead(), c.enemy, post)
		return c.names(c.side) && slices.Contains(stepsTo(c.before, post), c.better) && c.move.To != post && lessSafe
	},
	// The figure is an opinion. The engine must think more of the better move, and no short proof may contradict it.
	"coach.retry.weaker": func(c *claim) bool {
		chances := c.number("chances")
		return c.names(c.side) && chances == c.chances[1] && chances < c.chances[0] && betterIsNoWorse(c) &&
			!c.wins(c.after, c.side, coach.Countable) && (chances == 0 || !c.wins(c.after, c.enemy, coach.Countable))
	},
	"coach.retry.win-elsewhere": func(c *claim) bool {
		return c.wins(c.instead(), c.side, proof.MaxMoves) && !c.wins(c.after, c.side, coach.Countable)
	},
	"coach.retry.proven-win":  func(c *claim) bool { return c.referee != nil && c.referee.confirms(c.after, c.side) },
	"coach.retry.proven-loss": func(c *claim) bool { return c.referee != nil && c.referee.confirms(c.after, c.enemy) },
	"coach.retry.unproven": func(c *claim) bool {
		return !c.wins(c.after, c.side, coach.Countable) && c.referee != nil && c.referee.confirms(c.instead(), c.side)
	},
	"coach.closing.resigned-ahead": func(c *claim) bool { return c.resigned() && c.chances[0] >= 50 },
	"coach.closing.resigned-early": func(c *claim) bool { return c.resigned() && c.chances[0] < 50 },
}

// resigned reports whether the side that gave up had the chances that the graph shows, and was not lost.
func (c *claim) resigned() bool {
	return c.names(c.resigner) && c.number("chances") == c.chances[0] && !c.wins(c.before, c.resigner.Other(), coach.Horizon)
}

func notLostAnyway(c *claim) bool { return !c.wins(c.instead(), c.enemy, coach.Horizon) }

// mends checks that the try allows no win that the marked move was blamed for, and keeps any that it missed.
func mends(wrong *review.Mistake) checker {
	return func(c *claim) bool {
		danger, kept := coach.Horizon, true
		for _, won := range wrong.Cause.Claims {
			switch {
			case won.Side == c.enemy:
				danger = max(danger, won.Moves)
			case wrong.Cause.Code == coach.MissedWin:
				kept = c.wins(c.after, c.side, max(won.Moves, coach.Horizon))
			}
		}
		if c.wins(c.before, c.side, coach.PlainWin) {
			kept = kept && c.wins(c.after, c.side, coach.Horizon)
		}
		return kept && !c.wins(c.after, c.enemy, danger)
	}
}

package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/rules"
)

// boardCheckers are for the causes that can be seen without a proof.
var boardCheckers = map[string]checker{
	"coach.cause.chances-fell": func(c *claim) bool {
		return c.names(c.side) && [2]int{c.number("before"), c.number("after")} == c.chances && c.chances[0] > c.chances[1]
	},
	"coach.cause.lost-piece": func(c *claim) bool {
		lost := c.square("square")
		return c.losesPiece() && c.reply().To == lost && !guarded(c.after, c.side, lost)
	},
	"coach.cause.lost-exchange": func(c *claim) bool {
		attackers := bearing(c.after, c.enemy, c.square("square"))
		defenders := bearing(c.after, c.side, c.square("square"))
		return c.losesPiece() && c.lists("attackers", attackers) && c.lists("defenders", defenders) && len(attackers) == 2 && len(defenders) == 1
	},
	"coach.cause.missed-capture": func(c *claim) bool { return c.spares() && profit(c.before, c.better) == 1 },
	"coach.cause.moved-guard":    func(c *claim) bool { return c.movesGuard() && c.square("square") != c.move.To },
	"coach.cause.exposed-guard":  func(c *claim) bool { return c.movesGuard() && c.square("square") == c.move.To },
	"coach.cause.spared-capturer": func(c *claim) bool {
		return c.spares() && c.reply().From == c.better.To && captures(c.after, c.reply())
	},
	"coach.cause.spared-runner": func(c *claim) bool {
		step := rules.Move{From: c.better.To, To: c.square("square")}
		return c.spares() && c.line[1] == step && !captures(c.after, step) && c.stepsFrom(c.enemy, step.To)
	},
	"coach.cause.spared-piece": func(c *claim) bool { return c.spares() && c.stepsFrom(c.enemy, c.better.To) },
	"coach.cause.gave-up-square": func(c *claim) bool {
		return c.letsIn() && len(stepsTo(c.instead(), c.line[1].To)) == 0
	},
	"coach.cause.left-square": func(c *claim) bool {
		post := c.line[1].To
		return c.letsIn() && !guarded(c.after, c.side, post) && (guarded(c.instead(), c.side, post) || len(stepsTo(c.instead(), post)) == 0)
	},
	"coach.cause.trade-brings-piece": func(c *claim) bool {
		return c.names(c.enemy) && c.trades() && c.stepsFrom(c.enemy, c.move.To)
	},
	"coach.cause.traded-leader": func(c *claim) bool {
		ahead := func(s rules.Square) bool { return stepsLeft(c.side, s) < stepsLeft(c.side, c.move.From) }
		return c.names(c.side) && c.trades() && !slices.ContainsFunc(piecesOf(c.before, c.side), ahead)
	},
	"coach.cause.left-to-trade": func(c *claim) bool { return c.offersTrade() && c.square("square") != c.move.To },
	"coach.cause.put-to-trade":  func(c *claim) bool { return c.offersTrade() && c.square("square") == c.move.To },
	// That the trade helps is an opinion, so this checks only that the line shows it.
	"coach.cause.trade-helps": func(c *claim) bool { return c.names(c.enemy) && captures(c.after, c.line[1]) },
	"coach.cause.uneven-trade": func(c *claim) bool {
		capture := c.line[1]
		return c.names(c.side) && c.stepsFrom(c.side, capture.To) && c.number("away") == stepsLeft(c.enemy, capture.From) && c.number("steps") < c.number("away")
	},
	"coach.cause.left-defence": func(c *claim) bool {
		runner, comes := c.square("piece"), false
		for plies := 2; plies <= len(c.line); plies += 2 {
			at, alive := follow(runner, c.line[1:plies])
			comes = comes || alive && at == c.square("square")
		}
		return c.names(c.enemy) && owns(c.after, c.enemy, runner) && comes && canWalk(c.enemy, runner, c.move.From) && !canWalk(c.enemy, runner, c.move.To)
	},
	// The sentence before it names the piece, and its checker holds this move to be out of that piece's way.
	"coach.cause.no-way-back": func(c *claim) bool { return c.square("square") == c.move.To },
	"coach.cause.missed-advance": func(c *claim) bool {
		later := play(c.after, c.reply())
		wins := func(m rules.Move) bool { return captures(later, m) && profit(later, m) > 0 }
		return c.missesAdvance() && len(stepsTo(later, c.better.To)) == 0 && !slices.ContainsFunc(movesTo(later, c.better.To), wins)
	},
	"coach.cause.missed-safe-advance": func(c *claim) bool {
		later, post := play(c.after, c.reply()), c.better.To
		return c.missesAdvance() && !guarded(c.instead(), c.enemy, post) && len(stepsTo(later, post)) > 0 && guarded(later, c.enemy, post)
	},
	"coach.cause.left-home": func(c *claim) bool {
		var posts []rules.Square
		for s := range rules.Square(64) {
			if slices.Contains(bearing(c.before, c.side, s), c.move.From) {
				posts = append(posts, s)
			}
		}
		return c.leavesHome() && c.lists("squares", posts)
	},
	"coach.cause.missed-attack": func(c *claim) bool { return c.names(c.enemy) && c.missesAttack() },
	"coach.cause.invited-attack": func(c *claim) bool {
		lone, attack := c.square("square"), c.reply()
		safe := slices.Contains(stepsTo(c.after, attack.To), attack)
		return c.names(c.enemy) && lone == c.move.To && !guarded(c.after, c.side, lone) && !guarded(c.after, c.enemy, lone) &&
			safe && hangs(play(c.after, attack), c.side, lone)
	},
	"coach.cause.ran-alone": func(c *claim) bool {
		for s := range rules.Square(64) {
			if stepsLeft(c.side, s) == 1 && canWalk(c.side, c.move.To, s) && !guarded(c.after, c.enemy, s) {
				return false
			}
		}
		return c.names(c.enemy) && c.square("square") == c.move.To && stepsLeft(c.side, c.move.To) > 1 && !guarded(c.after, c.side, c.move.To)
	},
}

// leavesHome reports whether the move takes a piece off the home row, which the better move leaves there.
func (c *claim) leavesHome() bool {
	return stepsLeft(c.enemy, c.move.From) == 0 && !captures(c.before, c.move) && owns(c.instead(), c.side, c.move.From)
}

// missesAttack reports whether the sentence's piece could be won after the better move, and not after this one.
func (c *claim) missesAttack() bool {
	piece := c.square("piece")
	return slices.Contains(bearing(c.instead(), c.side, piece), c.better.To) && hangs(c.instead(), c.enemy, piece) && !hangs(c.after, c.enemy, piece)
}

// losesPiece reports whether the line's reply wins the piece on the square, which is safe after the better move.
func (c *claim) losesPiece() bool {
	lost := c.square("square")
	return c.names(c.enemy) && c.line[1].To == lost && captures(c.after, c.line[1]) && profit(c.after, c.line[1]) == 1 && !hangs(c.instead(), c.side, lost)
}

// spares reports whether the better move takes the sentence's piece, and this one leaves it.
func (c *claim) spares() bool {
	piece := c.square("piece")
	return c.names(c.enemy) && c.better.To == piece && captures(c.before, c.better) && owns(c.after, c.enemy, piece)
}

func (c *claim) movesGuard() bool {
	gap, runner := c.square("square"), c.square("piece")
	return c.names(c.enemy) && stepsLeft(c.enemy, c.move.From) == 0 && c.unguards(gap) &&
		owns(c.after, c.enemy, runner) && canWalk(c.enemy, runner, gap) && c.number("steps") == stepsLeft(c.enemy, runner)-1
}

// letsIn reports whether the line's reply is the sentence's step, and does not lose the piece.
func (c *claim) letsIn() bool {
	step := rules.Move{From: c.square("piece"), To: c.square("square")}
	return c.names(c.enemy) && c.line[1] == step && slices.Contains(stepsTo(c.after, step.To), step) && c.stepsFrom(c.enemy, step.To)
}

// trades reports whether the move captures, and the reply captures back with nothing won.
func (c *claim) trades() bool {
	return captures(c.before, c.move) && c.reply().To == c.move.To && profit(c.before, c.move) == 0
}

func (c *claim) offersTrade() bool {
	capture := c.reply()
	return c.names(c.enemy) && capture.To == c.square("square") && captures(c.after, capture) && profit(c.after, capture) == 0
}

// missesAdvance reports whether the better move steps to the sentence's square without being lost.
func (c *claim) missesAdvance() bool {
	post := c.square("square")
	return post == c.better.To && post != c.move.To && c.stepsFrom(c.side, post) && slices.Contains(stepsTo(c.before, post), c.better)
}

package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// turnCheckers are for why a game was lost.
var turnCheckers = map[string]checker{
	"coach.turn.time":     func(c *claim) bool { return c.cutShort(record.Time) && c.shows("chances", c.tale.ply) },
	"coach.turn.resigned": func(c *claim) bool { return c.cutShort(record.Resignation) && c.shows("chances", c.tale.ply) },
	"coach.turn.ended":    func(c *claim) bool { return c.cutShort(record.Unstated) && c.shows("chances", c.tale.ply) },
	"coach.turn.time-behind": func(c *claim) bool {
		return c.speaksOfSubject() && c.tale.game.Ending.By == record.Time && chancesOf(c.tale.subject, c.tale.review.Before(len(c.tale.review.Moves)+1)) < 50
	},
	"coach.turn.open": func(c *claim) bool {
		return c.speaksOfSubject() && !c.tale.game.Over() && c.shows("chances", len(c.tale.review.Moves))
	},
	"coach.turn.hard-start": func(c *claim) bool { return c.speaksOfSubject() && c.shows("chances", 0) && c.number("chances") < 40 },
	"coach.turn.gradual": func(c *claim) bool {
		// After the side was last in the game, none of its moves fell steeply in the graph.
		shown, side := c.tale.review.ForPeople(), c.tale.subject
		steep := false
		for _, m := range shown.Moves {
			before := chancesOf(side, shown.Before(m.Ply))
			after := chancesOf(side, m.Chances)
			steep = (steep || m.Side.Rules() == side && before-after >= 15) && after < recovered
		}
		return c.speaksOfSubject() && !steep && chancesOf(side, shown.Before(len(shown.Moves)+1)) < recovered
	},
	"coach.turn.chances-fell": func(c *claim) bool {
		return c.spellsMove() && c.shows("before", c.tale.ply-1) && c.shows("after", c.tale.ply) && c.number("before") > c.number("after")
	},
	"coach.turn.allowed-win": func(c *claim) bool {
		return c.spellsMove() && c.startsWin(c.after, c.reply(), c.number("moves")) && c.allows(c.number("moves"))
	},
	"coach.turn.let-through": func(c *claim) bool { return c.spellsMove() && c.getsThrough() && c.allows(len(c.line)/2) },
	"coach.turn.lost-race": func(c *claim) bool {
		moves := len(c.line) / 2
		return c.spellsMove() && c.allows(moves) && c.wins(withTurn(c.after, c.side), c.side, moves+1)
	},
	"coach.turn.missed-win": func(c *claim) bool {
		rest := c.number("moves") - 1
		return c.spellsMove() && c.winsIn(c.instead(), c.side, rest) && !c.wins(c.after, c.side, max(rest, coach.Horizon))
	},
	"coach.turn.moved-guard": func(c *claim) bool {
		return c.spellsMove() && stepsLeft(c.enemy, c.move.From) == 0 && c.unguards(c.square("square"))
	},
	"coach.turn.lost-piece": func(c *claim) bool { return c.leavesHanging() && !guarded(c.after, c.side, c.square("square")) },
	"coach.turn.lost-exchange": func(c *claim) bool {
		return c.leavesHanging() && len(bearing(c.after, c.enemy, c.square("square"))) == 2 && len(bearing(c.after, c.side, c.square("square"))) == 1
	},
	"coach.turn.missed-capture": func(c *claim) bool { return c.passesOver() && profit(c.before, c.better) == 1 },
	"coach.turn.spared-piece":   (*claim).passesOver,
	"coach.turn.let-piece-in": func(c *claim) bool {
		step := rules.Move{From: c.square("piece"), To: c.square("square")}
		wasWorse := guarded(c.instead(), c.side, step.To) || len(stepsTo(c.instead(), step.To)) == 0
		return c.spellsMove() && slices.Contains(stepsTo(c.after, step.To), step) && wasWorse
	},
	"coach.turn.trade-brings-piece": func(c *claim) bool { return c.evenTrade() && stepsLeft(c.enemy, c.move.To) <= 4 },
	"coach.turn.traded-leader": func(c *claim) bool {
		ahead := func(s rules.Square) bool { return stepsLeft(c.side, s) < stepsLeft(c.side, c.move.From) }
		return c.evenTrade() && !slices.ContainsFunc(piecesOf(c.before, c.side), ahead)
	},
	"coach.turn.allowed-trade": func(c *claim) bool {
		capture := c.line[1]
		return c.spellsMove() && capture.To == c.square("square") && captures(c.after, capture) && profit(c.after, capture) == 0
	},
	"coach.turn.left-defence": func(c *claim) bool {
		runner := c.square("piece")
		return c.spellsMove() && owns(c.after, c.enemy, runner) && canWalk(c.enemy, runner, c.move.From) && !canWalk(c.enemy, runner, c.move.To)
	},
	"coach.turn.left-home":     func(c *claim) bool { return c.spellsMove() && c.leavesHome() },
	"coach.turn.missed-attack": func(c *claim) bool { return c.spellsMove() && c.missesAttack() },
	"coach.turn.ran-alone": func(c *claim) bool {
		return c.spellsMove() && stepsLeft(c.side, c.move.To) <= 4 && !guarded(c.after, c.side, c.move.To)
	},
	"coach.turn.missed-advance": func(c *claim) bool {
		post := c.square("square")
		return c.spellsMove() && post == c.better.To && post != c.move.To && slices.Contains(stepsTo(c.before, post), c.better)
	},
}

// ideaCheckers are for advice, which claims nothing of the board. Each must answer what went wrong where it points.
var ideaCheckers = map[string]checker{
	"coach.idea.clock":      func(c *claim) bool { return c.endedBy(record.Time) },
	"coach.idea.play-on":    func(c *claim) bool { return c.endedBy(record.Resignation) },
	"coach.idea.threats":    advises("allowed-win", "allowed-win-at-once"),
	"coach.idea.runners":    advises("let-through", "allowed-win-at-once", "left-defence"),
	"coach.idea.race":       advises("lost-race"),
	"coach.idea.finish":     advises("missed-win", "missed-win-at-once"),
	"coach.idea.guards":     advises("opened-gap", "moved-guard", "exposed-guard", "left-home"),
	"coach.idea.attack":     advises("missed-attack"),
	"coach.idea.defend":     advises("lost-piece"),
	"coach.idea.count":      advises("lost-exchange"),
	"coach.idea.take":       advises("missed-capture"),
	"coach.idea.take-first": advises("spared-capturer", "spared-runner", "spared-piece"),
	"coach.idea.cover":      advises("gave-up-square", "left-square"),
	"coach.idea.trades":     advises("trade-brings-piece", "traded-leader", "left-to-trade", "put-to-trade"),
	"coach.idea.advance":    advises("missed-advance", "missed-safe-advance"),
	"coach.idea.together":   advises("ran-alone", "invited-attack"),
	"coach.idea.none": func(c *claim) bool {
		return !slices.ContainsFunc(c.tale.review.Moves, func(m review.Move) bool {
			return m.Side.Rules() == c.tale.subject && m.Fault() != nil
		})
	},
}

func advises(causes ...string) checker {
	return func(c *claim) bool {
		return slices.ContainsFunc(causes, func(cause string) bool { return c.verdict().Fault().Cause.Messages[0].ID == "coach.cause."+cause })
	}
}

// endedBy reports whether the subject lost in this way, in a position that was not lost by force.
func (c *claim) endedBy(cause record.Cause) bool {
	t, winner := c.tale, c.tale.subject.Other()
	return t.game.Ending == record.Ending{Winner: record.Side(winner), By: cause} && t.ply == len(t.review.Moves) && !c.wins(t.after(t.ply), winner, coach.Countable)
}

func (c *claim) cutShort(cause record.Cause) bool { return c.speaksOfSubject() && c.endedBy(cause) }

func (c *claim) leavesHanging() bool {
	return c.spellsMove() && hangs(c.after, c.side, c.square("square")) && !hangs(c.instead(), c.side, c.square("square"))
}

func (c *claim) passesOver() bool {
	return c.spellsMove() && c.better.To == c.square("piece") && captures(c.before, c.better) && owns(c.after, c.enemy, c.better.To)
}

func (c *claim) evenTrade() bool {
	return c.spellsMove() && captures(c.before, c.move) && c.line[1].To == c.move.To && profit(c.before, c.move) == 0
}

package audit

import (
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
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

// canBeWon reports whether the piece has so many attackers and defenders, and taking it does not lose by force.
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

// mattersMost checks that the warning with this code, or the lack of one, passes over no win and no threat.
func mattersMost(code coach.Code) checker {
	return func(c *claim) bool {
		switch {
		case c.wins(c.before, c.side, coach.PlainWin):
			return code == coach.CanWin
		case c.wins(c.before, c.side, coach.Countable):
			return code == coach.CanWin || code == coach.NoCode && !c.wins(c.passed(), c.enemy, coach.Countable)
		}
		return (code == coach.BreakingThrough) == c.wins(c.passed(), c.enemy, coach.Countable)
	}
}

const (
	// secondOpinion is how many points another search may differ from the chances that an objection gives.
	secondOpinion = 4
	// secondOpinionNodes is four times an objection's own, since a shallower search cannot overrule it.
	secondOpinionNodes = 320_000
)

var objectionCheckers = map[string]checker{
	"explorer.objection": func(c *claim) bool {
		again := func(m rules.Move) float64 { return 100 * coach.ForPeople(chancesWith(secondOpinionNodes, c.before, m)) }
		played, better := again(c.move), again(c.better)
		return c.value("move") == notation.MoveText(c.before, c.move) && c.value("better") == notation.MoveText(c.before, c.better) &&
			[2]int{c.number("betterChances"), c.number("chances")} == c.chances && better > played &&
			math.Abs(better-float64(c.chances[0])) <= secondOpinion && math.Abs(played-float64(c.chances[1])) <= secondOpinion
	},
}

// Opening checks the explorer's objections to a game's first moves. They are opinions, so the engine is not hastened.
func (a *Audit) Opening(game record.Game) {
	const plies = 6
	c := coach.New(engine.New(engine.Options{HashMB: coach.HashMB}))
	pos := game.Terms.Start
	for _, m := range game.Moves()[:plies] {
		if o, dislikes := c.Object(pos, m); dislikes {
			a.hearSentence(scene{before: pos, line: []rules.Move{m}, better: o.Better, chances: [2]int{o.BetterChances, o.Chances}}, o.Says(pos))
		}
		pos = play(pos, m)
	}
}

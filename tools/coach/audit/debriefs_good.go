package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/rules"
)

// goodCheckers are for what a player did well.
var goodCheckers = map[string]checker{
	"coach.good.saw-win": func(c *claim) bool {
		end, moves := len(c.tale.game.Moves()), c.number("moves")
		for plies := c.tale.ply; plies <= end; plies += 2 {
			if !c.wins(c.tale.after(plies), c.side, moves-1-(plies-c.tale.ply)/2) {
				return false
			}
		}
		return c.onMove() && c.winsIn(c.before, c.side, moves) && hasWon(c.tale.after(end), c.side)
	},
	// That the moves were sound is an opinion, so this checks only that the review marks none of them.
	"coach.good.sound-start": func(c *claim) bool {
		count := 0
		for _, m := range c.tale.review.Moves[:c.tale.ply] {
			if m.Side.Rules() != c.side {
				continue
			}
			if m.Mistake != nil {
				return false
			}
			count++
		}
		return c.speaksOfSubject() && c.number("count") == count
	},
	"coach.good.kept-guards": func(c *claim) bool {
		count := 0
		for plies, m := range c.tale.game.Moves()[:c.tale.ply] {
			if c.tale.after(plies).Turn() != c.side {
				continue
			}
			count++
			if stepsLeft(c.enemy, m.From) == 0 && m.From.File()%7 != 0 {
				return false
			}
		}
		return c.speaksOfSubject() && c.number("count") == count
	},
	"coach.good.attacked": func(c *claim) bool {
		return c.spellsMove() && c.survives() && slices.Contains(c.attacked(), c.square("piece")) && hangs(c.after, c.enemy, c.square("piece"))
	},
	"coach.good.only-defence": func(c *claim) bool {
		holds := func(m rules.Move) bool { return m != c.move && !c.wins(play(c.before, m), c.enemy, coach.Countable) }
		return c.spellsMove() && !c.wins(c.after, c.enemy, coach.Horizon) && !slices.ContainsFunc(c.before.Moves(), holds)
	},
	"coach.good.won-piece": func(c *claim) bool {
		return c.spellsMove() && c.survives() && captures(c.before, c.move) && profit(c.before, c.move) == 1 && !c.answersCapture()
	},
	"coach.good.stopped-runner": func(c *claim) bool { return c.onMove() && c.survives() && c.takes() && c.stepsFrom(c.enemy, c.move.To) },
	"coach.good.stopped-threat": func(c *claim) bool {
		return c.spellsMove() && !c.wins(c.after, c.enemy, coach.Horizon) && c.winsIn(c.passed(), c.enemy, c.number("moves"))
	},
	"coach.good.saved-piece": func(c *claim) bool {
		now, _ := follow(c.square("square"), c.line[:1])
		return c.spellsMove() && c.survives() && hangs(c.before, c.side, c.square("square")) && !hangs(c.after, c.side, now)
	},
	"coach.good.took-back": func(c *claim) bool {
		return c.onMove() && c.survives() && c.takes() && c.answersCapture() && c.tale.game.Moves()[c.tale.ply-2].To == c.move.To
	},
	"coach.good.advanced":      func(c *claim) bool { return c.stepsUp() && c.stepsFrom(c.side, c.move.To) },
	"coach.good.defended-step": (*claim).stepsUp,
}

// survives reports whether the move allows no win that a learner could count. Only such a move may be praised.
func (c *claim) survives() bool { return !c.wins(c.after, c.enemy, coach.Countable) }

func (c *claim) answersCapture() bool {
	ply := c.tale.ply
	return ply > 1 && captures(c.tale.after(ply-2), c.tale.game.Moves()[ply-2])
}

func (c *claim) stepsUp() bool {
	return c.onMove() && c.survives() && c.square("square") == c.move.To && guarded(c.after, c.side, c.move.To) && !hangs(c.after, c.side, c.move.To)
}

package audit

import (
	"fmt"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/rules"
)

// Puzzle checks the task, and the hint and every legal try in each position that a solver can reach.
func (a *Audit) Puzzle(p puzzle.Puzzle) error {
	a.hearSentence(scene{before: p.Position, left: p.Moves}, p.Task())
	return a.everyTry(p, p.Position, func(turn int) int { return p.Moves - turn }, func(c *claim) bool {
		if p.Kind == puzzle.Defend {
			return !c.wins(c.after, c.enemy, c.left)
		}
		return c.wins(c.after, c.side, c.left-1)
	})
}

func (a *Audit) everyTry(exercise puzzle.Puzzle, start rules.Position, left func(turn int) int, isRight checker) error {
	c, seen := a.newCoach(), map[situation]bool{}
	for open := [][]rules.Move{nil}; len(open) > 0; open = open[1:] {
		played := open[0]
		s := scene{before: play(start, played...), start: start, left: left(len(played) / 2)}
		reached := situation{s.before, s.left}
		if seen[reached] {
			continue
		}
		seen[reached] = true
		var err error
		s.line, err = exercise.Solution(c, played)
		if err != nil {
			return fmt.Errorf("after %v: %w", played, err)
		}
		a.require("a solution is right", s, isRight)
		for _, try := range s.before.Moves() {
			verdict, err := exercise.Try(c, played, try)
			if err != nil {
				return fmt.Errorf("%v after %v: %w", try, played, err)
			}
			s.line = append([]rules.Move{try}, verdict.Line...)
			s.history = append(slices.Clip(played), try)
			a.hear(s, verdict.Note)
			accepted := verdict.Outcome.Accepted()
			a.require("a try is accepted if and only if it is right", s, func(c *claim) bool { return accepted == isRight(c) })
			if verdict.Outcome == coach.Right {
				open = append(open, slices.Concat(played, s.line))
			}
		}
	}
	return nil
}

// situation is all that a verdict depends on.
type situation struct {
	pos  rules.Position
	left int
}

// holding returns the moves that do not lose within so many.
func (c *claim) holding(within int) []rules.Move {
	return slices.DeleteFunc(c.before.Moves(), func(m rules.Move) bool { return c.wins(play(c.before, m), c.enemy, within) })
}

func (c *claim) defended() bool {
	return c.names(c.enemy) && c.number("moves") == c.left-1 && !c.wins(play(c.after, c.reply()), c.side, c.left-1)
}

var puzzleCheckers = map[string]checker{
	"puzzle.task.win":    func(c *claim) bool { return c.winsIn(c.before, c.side, c.number("moves")) },
	"puzzle.task.defend": func(c *claim) bool { return len(c.holding(c.left)) == 1 },
	"puzzle.task.stop": func(c *claim) bool {
		runner := slices.ContainsFunc(slices.Collect(c.before.Pieces(c.enemy).All()), func(s rules.Square) bool {
			return [...]int{rules.Blue: 7 - s.Rank(), rules.Red: s.Rank()}[c.enemy] <= c.left
		})
		return runner && len(c.holding(c.left)) == 1
	},
	"puzzle.stopped": func(c *claim) bool {
		return c.names(c.enemy) && slices.Equal(c.holding(1), []rules.Move{c.move}) && !c.wins(c.after, c.enemy, 1+puzzle.Margin)
	},
	"puzzle.not-the-finish": func(c *claim) bool {
		_, err := c.after.Play(c.reply())
		return c.names(c.enemy) && c.left == 1 && !c.after.Over() && err == nil
	},
	"puzzle.solved": func(c *claim) bool { return hasWon(c.after, c.side) },
	"puzzle.right": func(c *claim) bool {
		moves := c.number("moves")
		return c.names(c.enemy) && c.winsIn(c.after, c.side, moves) && c.winsIn(play(c.after, c.reply()), c.side, moves)
	},
	"puzzle.slower": func(c *claim) bool {
		return c.number("wanted") == c.left && c.winsIn(c.before, c.side, c.left) &&
			c.number("moves") > c.left && c.winsIn(c.after, c.side, c.number("moves")-1)
	},
	"puzzle.loses-at-once":       func(c *claim) bool { return c.names(c.enemy) && hasWon(play(c.after, c.reply()), c.enemy) },
	"puzzle.loses-by-force":      func(c *claim) bool { return c.names(c.enemy) && c.startsWin(c.after, c.reply(), c.number("moves")) },
	"puzzle.defended":            func(c *claim) bool { return c.defended() },
	"puzzle.defended-by-capture": func(c *claim) bool { return c.defended() && captures(c.after, c.reply()) },
	"puzzle.only-defence": func(c *claim) bool {
		moves := c.number("moves")
		return c.names(c.enemy) && moves == c.left && slices.Equal(c.holding(moves), []rules.Move{c.move}) && !c.wins(c.after, c.enemy, moves+puzzle.Margin)
	},
	"puzzle.not-the-defence": func(c *claim) bool { return c.wins(c.after, c.enemy, c.left+puzzle.Margin) },
}

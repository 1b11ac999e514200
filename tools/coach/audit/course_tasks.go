package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// plainLoss is the longest win of Red's by which a defence may be refused: a learner must be able to follow it.
	plainLoss = 5
	// clearMargin is how far apart the engine must put two moves, in chances, for advice to rest on it.
	clearMargin = 0.1
	// wonChances is what the engine must give a position that is to be played out.
	wonChances  = 0.85
	adviceNodes = 10_000
)

// moveTests say, for each task, what must be true of a move that is accepted and
// of one that is refused. A move of which neither is true spoils its exercise.
var moveTests = map[course.Task]struct{ works, fails checker }{
	course.Collect: exactly(func(c *claim) bool { return canVisit(c.after, unvisited(c.exercise, c.history)) }),
	course.Win: {
		func(c *claim) bool { return c.forces(c.after, blue, c.movesLeft()) },
		func(c *claim) bool {
			if c.exercise.Moves > 0 {
				return !c.forces(c.after, blue, c.movesLeft())
			}
			return c.forces(c.after, red, coach.Horizon)
		},
	},
	course.Hold: {
		func(c *claim) bool { return !c.forces(c.after, red, coach.Horizon+1-len(c.history)/2) },
		func(c *claim) bool { return c.forces(c.after, red, plainLoss) },
	},
	course.Safe: exactly(func(c *claim) bool { return c.move.From == c.marked() && c.gained() >= 0 && !c.losesSoon() }),
	course.Defend: exactly(func(c *claim) bool {
		return c.move.From != c.marked() && c.backsUp() && c.gained() >= 0 && !c.losesSoon()
	}),
	course.Gain: exactly(func(c *claim) bool { return captures(c.before, c.move) && c.gained() > 0 && !c.losesSoon() }),
	course.Play: exactly(func(c *claim) bool { return !c.losesSoon() }),
	course.Choose: exactly(func(c *claim) bool {
		offered := c.exercise.Offered()
		return slices.Contains(offered, c.move) && !slices.ContainsFunc(offered, func(other rules.Move) bool {
			return other != c.move && chancesWith(adviceNodes, c.before, c.move)-chancesWith(adviceNodes, c.before, other) < clearMargin
		})
	}),
}

func exactly(right checker) struct{ works, fails checker } {
	return struct{ works, fails checker }{right, func(c *claim) bool { return !right(c) }}
}

// chancesWith returns the engine's opinion of the best of some moves, or of all.
func chancesWith(nodes uint64, pos rules.Position, moves ...rules.Move) float64 {
	return engine.New(engine.Options{HashMB: 1}).Search(pos, engine.Limits{Nodes: nodes, Only: moves}).Lines[0].Score.Chances()
}

func (c *claim) marked() rules.Square { return squares(c.exercise.Marked)[0] }

func (c *claim) losesSoon() bool { return c.forces(c.after, red, 3) }

func (c *claim) backsUp() bool {
	return !captures(c.before, c.move) && slices.Contains(bearing(c.after, blue, c.marked()), c.move.To)
}

// movesLeft is how many moves the learner has for the win, after this one.
func (c *claim) movesLeft() int {
	if c.exercise.Moves == 0 {
		return coach.Horizon
	}
	return c.exercise.Moves - len(c.history)/2 - 1
}

func lead(pos rules.Position) int { return len(piecesOf(pos, blue)) - len(piecesOf(pos, red)) }

// gained is how many pieces the learner has won since the start, after Red's best exchange.
func (c *claim) gained() int {
	lost := 0
	for _, m := range c.after.Moves() {
		if captures(c.after, m) {
			lost = max(lost, profit(c.after, m))
		}
	}
	return lead(c.after) - lead(c.start) - lost
}

// unvisited returns what is still to be collected.
func unvisited(e course.Exercise, played []rules.Move) []rules.Square {
	if e.Task != course.Collect {
		return nil
	}
	all := squares(e.Marked)
	if all == nil {
		all = piecesOf(e.Position(), red)
	}
	slices.Sort(all)
	return slices.DeleteFunc(all, func(s rules.Square) bool {
		return slices.ContainsFunc(played, func(m rules.Move) bool { return m.To == s })
	})
}

// canVisit reports whether Blue, moving alone, can step on each of some squares.
func canVisit(pos rules.Position, left []rules.Square) bool {
	if len(left) == 0 || pos.Over() {
		return len(left) == 0
	}
	pos = withTurn(pos, blue)
	return slices.ContainsFunc(pos.Moves(), func(m rules.Move) bool {
		rest := slices.DeleteFunc(slices.Clone(left), func(s rules.Square) bool { return s == m.To })
		useful := len(rest) < len(left) || slices.ContainsFunc(rest, func(s rules.Square) bool { return canWalk(blue, m.To, s) })
		return useful && canVisit(play(pos, m), rest)
	})
}

func (c *claim) taskIs(task course.Task) bool { return c.exercise.Task == task }

var taskCheckers = map[string]checker{
	"lesson.task.collect":     func(c *claim) bool { return c.taskIs(course.Collect) && canVisit(c.start, squares(c.exercise.Marked)) },
	"lesson.task.capture-all": func(c *claim) bool { return c.taskIs(course.Collect) && canVisit(c.start, piecesOf(c.start, red)) },
	"lesson.task.win":         func(c *claim) bool { return c.forces(c.start, blue, coach.Horizon) },
	"lesson.task.win-in":      func(c *claim) bool { return c.winsIn(c.start, blue, c.number("moves")) },
	"lesson.task.hold":        func(c *claim) bool { return c.taskIs(course.Hold) && !c.forces(c.start, red, coach.Horizon) },
	"lesson.task.safe":        func(c *claim) bool { return c.square("square") == c.marked() && owns(c.start, blue, c.marked()) },
	"lesson.task.defend":      func(c *claim) bool { return c.square("square") == c.marked() && hangs(c.start, blue, c.marked()) },
	"lesson.task.gain": func(c *claim) bool {
		return slices.ContainsFunc(piecesOf(c.start, red), func(s rules.Square) bool { return hangs(c.start, red, s) })
	},
	"lesson.task.choose": func(c *claim) bool { return len(c.exercise.Offered()) == 2 },
	"lesson.task.play":   func(c *claim) bool { return c.taskIs(course.Play) && chancesWith(adviceNodes, c.start) >= wonChances },
	"lesson.task.race":   func(c *claim) bool { return c.taskIs(course.Race) && c.names(c.start.Turn()) },
}

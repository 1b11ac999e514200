package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/rules"
)

// end is the position after the whole line on show.
func (c *claim) end() rules.Position { return play(c.before, c.line...) }

// lost reports whether Red wins by force, and the board shows it.
func (c *claim) lost() bool { return hasWon(c.end(), red) && c.forces(c.after, red, len(c.line)/2) }

// breaksThrough reports whether the sentence's piece is the one that reaches Blue's home row.
func (c *claim) breaksThrough() bool {
	piece := c.square("piece")
	end, alive := follow(piece, c.line[1:])
	return c.lost() && owns(c.after, red, piece) && alive && stepsLeft(red, end) == 0
}

// runsThrough reports whether that piece breaks through, and spends every move on a step.
func (c *claim) runsThrough() bool {
	return c.breaksThrough() && c.stepsFrom(red, c.square("piece")) && c.number("steps") == len(c.line)/2
}

func (c *claim) replyCaptures() bool {
	return c.square("square") == c.line[1].To && captures(c.after, c.line[1])
}

func (c *claim) replySteps() bool {
	return c.line[1] == rules.Move{From: c.square("from"), To: c.square("to")} && !captures(c.after, c.line[1])
}

func (c *claim) tooSlow() bool {
	return c.exercise.Moves > 0 && !c.forces(c.answered(), blue, c.movesLeft())
}

// racers returns the steps that each side's fastest piece with an empty cone needs.
func (c *claim) racers() (steps [2]int) {
	for _, side := range []rules.Side{blue, red} {
		steps[side] = 8
		for _, s := range piecesOf(c.start, side) {
			if inCone(c.start, side, s) == 0 {
				steps[side] = min(steps[side], stepsLeft(side, s))
			}
		}
	}
	return steps
}

// winsRace reports whether the sentence's side wins in just the steps that were counted.
func (c *claim) winsRace(side rules.Side) bool {
	return c.names(side) && c.winsIn(c.start, side, c.racers()[side])
}

func (c *claim) runsAhead() bool {
	return stepsLeft(blue, c.move.To) <= 3 && !guarded(c.after, blue, c.move.To) && !captures(c.before, c.move)
}

func (c *claim) sendsGuard() bool { return slices.Contains(squares("b1 c1 f1 g1"), c.move.From) }

// answerCheckers are for what the course says of a move or a guess.
var answerCheckers = map[string]checker{
	"lesson.reply.step":    (*claim).replySteps,
	"lesson.reply.capture": (*claim).replyCaptures,
	"lesson.reply.lured": func(c *claim) bool {
		return c.replyCaptures() && c.square("from") == c.line[1].From && c.forces(c.answered(), blue, c.movesLeft())
	},
	"lesson.held":   func(c *claim) bool { return !c.forces(c.after, red, plainLoss) },
	"lesson.gained": func(c *claim) bool { return c.gained() == 1 && !guarded(c.after, red, c.move.To) },
	"lesson.safe":   func(c *claim) bool { return c.square("square") == c.move.To && !guarded(c.after, red, c.move.To) },
	"lesson.backed-up": func(c *claim) bool {
		s := c.square("square")
		return owns(c.after, blue, s) && guarded(c.after, red, s) && !hangs(c.after, blue, s)
	},
	"lesson.collected": func(c *claim) bool {
		return len(unvisited(c.exercise, nil)) > 0 && len(unvisited(c.exercise, c.history)) == 0
	},
	"lesson.to-collect": func(c *claim) bool { return c.lists("squares", unvisited(c.exercise, c.history)) },

	"lesson.aside.move-marked":     func(c *claim) bool { return c.square("square") == c.marked() && c.move.From != c.marked() },
	"lesson.aside.bring-a-friend":  func(c *claim) bool { return c.square("square") == c.marked() && !c.backsUp() && c.gained() >= 0 },
	"lesson.aside.capture":         func(c *claim) bool { return !captures(c.before, c.move) },
	"lesson.aside.follow-an-arrow": func(c *claim) bool { return c.exercise.Best != "" && !slices.Contains(c.exercise.Offered(), c.move) },

	"lesson.why.walks-in":       func(c *claim) bool { return c.breaksThrough() && len(c.line) == 2 },
	"lesson.why.captured":       func(c *claim) bool { return c.lost() && c.replyCaptures() },
	"lesson.why.all-captured":   func(c *claim) bool { return c.lost() && len(piecesOf(c.end(), blue)) == 0 },
	"lesson.why.breaks-through": (*claim).breaksThrough,
	"lesson.why.runs-through":   (*claim).runsThrough,
	"lesson.why.outrun": func(c *claim) bool {
		return c.runsThrough() && (stepsLeft(blue, c.move.To) <= 3 || inCone(c.before, red, c.square("piece")) == 0)
	},
	"lesson.why.held-up": func(c *claim) bool {
		return c.breaksThrough() && c.square("square") == c.move.To && inCone(c.after, blue, c.move.To) > 1
	},
	"lesson.why.gap": func(c *claim) bool {
		gap := c.square("square")
		return c.breaksThrough() && c.line[len(c.line)-1].From == gap && guarded(c.before, blue, gap) && !guarded(c.after, blue, gap)
	},
	"lesson.why.too-late":           func(c *claim) bool { return c.forces(c.before, red, coach.Horizon) },
	"lesson.why.stopped":            func(c *claim) bool { return c.replySteps() && c.tooSlow() },
	"lesson.why.stopped-by-capture": func(c *claim) bool { return c.replyCaptures() && c.tooSlow() },
	"lesson.why.lost-piece":         func(c *claim) bool { return c.replyCaptures() && !guarded(c.answered(), blue, c.line[1].To) },
	"lesson.why.lost-exchange":      func(c *claim) bool { return c.replyCaptures() && lead(c.end()) == lead(c.start)-1 },
	"lesson.why.only-a-trade":       func(c *claim) bool { return c.replyCaptures() && lead(c.end()) == lead(c.start) },
	"lesson.why.not-all":            func(c *claim) bool { return !canVisit(c.after, unvisited(c.exercise, c.history)) },
	"lesson.why.out-of-reach": func(c *claim) bool {
		s := c.square("square")
		return slices.Contains(unvisited(c.exercise, c.history), s) && !canVisit(c.after, []rules.Square{s})
	},

	"lesson.race.count": func(c *claim) bool {
		ours, theirs := c.square("blue"), c.square("red")
		return owns(c.start, blue, ours) && owns(c.start, red, theirs) && c.racers() == [2]int{stepsLeft(blue, ours), stepsLeft(red, theirs)} &&
			c.racers() == [2]int{c.number("ours"), c.number("theirs")}
	},
	"lesson.race.first": func(c *claim) bool { return c.racers()[blue] == c.racers()[red] && c.winsRace(c.start.Turn()) },
	"lesson.race.fewer": func(c *claim) bool {
		steps := c.racers()
		return steps[blue] < steps[red] && c.winsRace(blue) || steps[red] < steps[blue] && c.winsRace(red)
	},

	"lesson.choice.backed": func(c *claim) bool { return guarded(c.after, blue, c.move.To) && standOn(c.after, blue, "b1 c1 f1 g1") },
	"lesson.choice.spare":  func(c *claim) bool { return c.move.From.Rank() == 0 && !c.sendsGuard() && coversTheRow(c.after) },
	"lesson.choice.supports": func(c *claim) bool {
		return slices.ContainsFunc(piecesOf(c.after, blue), func(s rules.Square) bool {
			return stepsLeft(blue, s) == needs(c.after, blue) && slices.Equal(bearing(c.after, blue, s), []rules.Square{c.move.To})
		})
	},
	"lesson.choice.trade":      func(c *claim) bool { return captures(c.before, c.move) && lead(c.start) == 1 && c.gained() == 0 },
	"lesson.choice.guard-left": func(c *claim) bool { return c.sendsGuard() && coversTheRow(c.before) && !coversTheRow(c.after) },
	"lesson.choice.alone": func(c *claim) bool {
		return c.runsAhead() && !slices.ContainsFunc(squares("a7 b7 c7 d7 e7 f7 g7 h7"), func(s rules.Square) bool {
			return canWalk(blue, c.move.To, s) && !guarded(c.after, red, s)
		})
	},
	"lesson.choice.spared": func(c *claim) bool {
		return c.runsAhead() && slices.ContainsFunc(c.before.Moves(), func(m rules.Move) bool { return captures(c.before, m) })
	},
}

package audit

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/rules"
)

// In a lesson the reader is Blue.
const blue, red = rules.Blue, rules.Red

func squares(list string) []rules.Square {
	var all []rules.Square
	for name := range strings.FieldsSeq(list) {
		all = append(all, at(name))
	}
	return all
}

func standOn(pos rules.Position, side rules.Side, list string) bool {
	return !slices.ContainsFunc(squares(list), func(s rules.Square) bool { return !owns(pos, side, s) })
}

func bearsOn(pos rules.Position, side rules.Side, square, list string) bool {
	return slices.Equal(bearing(pos, side, at(square)), squares(list))
}

// needs returns the steps that a side's front piece has left.
func needs(pos rules.Position, side rules.Side) int {
	fewest := 7
	for s := range pos.Pieces(side).All() {
		fewest = min(fewest, stepsLeft(side, s))
	}
	return fewest
}

func coversTheRow(pos rules.Position) bool {
	return !slices.ContainsFunc(squares("a2 b2 c2 d2 e2 f2 g2 h2"), func(s rules.Square) bool { return !guarded(pos, blue, s) })
}

// answered is the position after Red's reply.
func (c *claim) answered() rules.Position { return play(c.after, c.line[1]) }

// ranHome reports whether the piece that began on the square has reached the far row.
func (c *claim) ranHome(piece string) bool {
	end, alive := follow(at(piece), c.history)
	return alive && stepsLeft(blue, end) == 0
}

// outruns reports whether Red's piece is two steps off, and wins in two.
func (c *claim) outruns(piece string) bool {
	return owns(c.after, red, at(piece)) && stepsLeft(red, at(piece)) == 2 && c.line[1].From == at(piece) && c.winsIn(c.after, red, 2)
}

func (c *claim) stepsIntoCapture(square string) bool {
	return c.move.To == at(square) && guarded(c.after, red, c.move.To) && !guarded(c.after, blue, c.move.To)
}

// pullsIdleGuard reports whether a home-row guard captures, and it guarded no square that Blue's other piece can step to.
func (c *claim) pullsIdleGuard(other string) bool {
	guard := c.line[1].From
	return c.line[1].To == c.move.To && stepsLeft(blue, guard) == 0 && !slices.ContainsFunc(c.before.Moves(), func(m rules.Move) bool {
		return m.From == at(other) && slices.Contains(bearing(c.before, red, m.To), guard)
	})
}

// lessonCheckers restate a lesson's prose, which has no values: change one with its sentence.
var lessonCheckers = map[string]checker{
	"lesson.won": func(c *claim) bool { return hasWon(c.after, blue) },

	"lesson.runner.tip":          func(c *claim) bool { return standOn(c.start, blue, "b5 g5") },
	"lesson.runner.keep-running": func(c *claim) bool { return inCone(c.after, blue, c.move.To) == 0 && c.wins(c.after, blue, 2) },
	"lesson.runner.waiting":      func(c *claim) bool { return inCone(c.before, blue, c.move.From) == 4 },
	"lesson.runner.learned":      func(c *claim) bool { return inCone(c.start, blue, at("b5")) == 0 && c.ranHome("b5") },

	"lesson.race.tip":          func(c *claim) bool { return standOn(c.start, blue, "g5") && inCone(c.start, blue, at("g5")) == 0 },
	"lesson.race.count-again":  func(c *claim) bool { return needs(c.answered(), blue) == 3 && needs(c.answered(), red) == 3 },
	"lesson.race.lets-through": func(c *claim) bool { return c.outruns("c3") },
	"lesson.race.too-slow":     func(c *claim) bool { return stepsLeft(blue, c.move.From) == 3 && c.outruns("c3") },
	"lesson.race.learned": func(c *claim) bool {
		first := c.history[0]
		return captures(c.start, first) && stepsLeft(red, first.To) < needs(c.start, blue) && stepsLeft(blue, c.move.To) == 0
	},

	"lesson.lone-defender.tip": func(c *claim) bool {
		return standOn(c.start, red, "d7") && c.wins(c.passed(), red, needs(c.start, red))
	},
	"lesson.lone-defender.step-round": func(c *claim) bool { return standOn(c.answered(), red, "d7") && !guarded(c.answered(), red, c.move.To) },
	"lesson.lone-defender.attacked":   func(c *claim) bool { return slices.Contains(bearing(c.after, red, c.move.To), at("d7")) },
	"lesson.lone-defender.learned": func(c *claim) bool {
		return c.history[0].To == at("d6") && standOn(c.start, red, "d7") && !guarded(c.start, red, at("d6"))
	},

	"lesson.pair.tip":     func(c *claim) bool { return len(piecesOf(c.start, red)) == 1 },
	"lesson.pair.capture": func(c *claim) bool { return guarded(c.answered(), blue, c.line[1].To) },
	"lesson.pair.gap": func(c *claim) bool {
		pair := piecesOf(c.after, blue)
		return len(pair) == 2 && filesApart(pair[0], pair[1]) > 1 && !guarded(c.after, blue, at("d3"))
	},
	"lesson.pair.alone": func(c *claim) bool { return standOn(c.after, blue, "f1") && !canWalk(red, c.line[1].To, c.move.To) },
	"lesson.pair.learned": func(c *claim) bool {
		paired := play(c.start, c.history[0])
		return !slices.ContainsFunc(paired.Moves(), func(m rules.Move) bool { return !guarded(paired, blue, m.To) })
	},

	"lesson.exchange.tip": func(c *claim) bool { return hangs(c.start, red, at("b7")) != hangs(c.start, red, at("d7")) },
	"lesson.exchange.capture-again": func(c *claim) bool {
		return c.line[1].To == c.move.To && !guarded(c.answered(), red, c.move.To) && guarded(c.answered(), blue, c.move.To)
	},
	"lesson.exchange.even": func(c *claim) bool {
		return c.stepsIntoCapture("d7") && bearsOn(c.before, blue, "d7", "c6") && bearsOn(c.before, red, "d7", "e8")
	},
	"lesson.exchange.a7-guarded": func(c *claim) bool { return c.stepsIntoCapture("a7") },
	"lesson.exchange.c7-guarded": func(c *claim) bool { return c.stepsIntoCapture("c7") },
	"lesson.exchange.no-time":    func(c *claim) bool { return !captures(c.before, c.move) && captures(c.after, c.line[1]) },
	"lesson.exchange.learned": func(c *claim) bool {
		square := c.history[0].To
		return len(bearing(c.start, blue, square)) == 2 && len(bearing(c.start, red, square)) == 1 && c.history[2].To == square
	},

	"lesson.home-guards.tip":       func(c *claim) bool { return bearsOn(c.start, blue, "d2", "c1 e1") && len(piecesOf(c.start, red)) == 2 },
	"lesson.home-guards.ready":     func(c *claim) bool { return coversTheRow(c.answered()) },
	"lesson.home-guards.other-job": func(c *claim) bool { return c.move.From == at("c1") && bearsOn(c.before, blue, "b2", "c1") },
	"lesson.home-guards.one-step":  func(c *claim) bool { return standOn(c.after, red, "d2") },
	"lesson.home-guards.learned": func(c *claim) bool {
		return standOn(c.before, blue, "b1 c1 f1 g1") && coversTheRow(c.before) && len(piecesOf(c.after, red)) == 0
	},

	"lesson.deflection.tip":          func(c *claim) bool { return bearsOn(c.start, red, "a7", "b8") && bearsOn(c.start, red, "c7", "b8") },
	"lesson.deflection.open":         func(c *claim) bool { return c.line[1].From == at("b8") && c.wins(c.answered(), blue, 2) },
	"lesson.deflection.wrong-corner": func(c *claim) bool { return c.line[1].From == at("a8") && c.pullsIdleGuard("d6") },
	"lesson.deflection.wrong-guard":  func(c *claim) bool { return c.pullsIdleGuard("a6") },
	"lesson.deflection.no-time":      func(c *claim) bool { return c.outruns("d3") },
	"lesson.deflection.learned": func(c *claim) bool {
		used := []rules.Square{c.history[1].To, c.move.From}
		slices.Sort(used)
		return c.history[1].From == at("b8") && slices.Equal(used, squares("a7 c7"))
	},

	"lesson.two-fronts.tip":    func(c *claim) bool { return standOn(c.start, red, "f8 g8") && c.wins(c.start, blue, coach.Horizon) },
	"lesson.two-fronts.switch": func(c *claim) bool { return c.line[1].From == at("f8") && c.line[1].To.File() < at("f8").File() },
	"lesson.two-fronts.coping": func(c *claim) bool {
		_, alive := follow(at("c4"), c.line)
		called := slices.ContainsFunc(c.line, func(m rules.Move) bool { return m.From.File() >= at("f8").File() && m.To.File() < at("e8").File() })
		return !alive && !called && c.wins(c.after, red, coach.Horizon)
	},
	"lesson.two-fronts.too-soon": func(c *claim) bool { return standOn(c.after, red, "f8 g8") && c.wins(c.after, red, coach.Horizon) },
	// The guard was drawn from its place, and it took both of Blue's pieces to win.
	"lesson.two-fronts.learned": func(c *claim) bool {
		return c.history[1].From == at("f8") && !owns(c.after, blue, at("c4")) && !owns(c.after, blue, at("g4"))
	},
}

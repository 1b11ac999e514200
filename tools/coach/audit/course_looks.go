package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// inCone counts the enemies on the squares that a piece could walk to.
func inCone(pos rules.Position, side rules.Side, from rules.Square) int {
	return len(slices.DeleteFunc(piecesOf(pos, side.Other()), func(s rules.Square) bool { return !canWalk(side, from, s) }))
}

func (c *claim) stepsOn(s rules.Square) bool {
	return slices.Contains(c.start.Moves(), rules.Move{From: c.marked(), To: s})
}

func (c *claim) guardsOf(side rules.Side, s rules.Square) int { return len(bearing(c.start, side, s)) }

// jobs counts the squares that Blue can move to, and where only this piece could capture.
func (c *claim) jobs(guard rules.Square) (count int) {
	for s := range rules.Square(64) {
		if moves := movesTo(c.start, s); len(moves) > 0 && slices.Equal(movesTo(play(c.start, moves[0]), s), []rules.Move{{From: guard, To: s}}) {
			count++
		}
	}
	return count
}

// answers restates each question that is answered by taps.
var answers = map[course.Question]func(c *claim, s rules.Square) bool{
	"steps": (*claim).stepsOn,
	"safe-steps": func(c *claim, s rules.Square) bool {
		return c.stepsOn(s) && !hangs(play(c.start, rules.Move{From: c.marked(), To: s}), blue, s)
	},
	"attacked":    func(c *claim, s rules.Square) bool { return guarded(c.start, red, s) },
	"captures":    func(c *claim, s rules.Square) bool { return owns(c.start, red, s) && len(movesTo(c.start, s)) > 0 },
	"threats":     func(c *claim, s rules.Square) bool { return owns(c.start, red, s) && s.Rank() == 1 },
	"free":        func(c *claim, s rules.Square) bool { return hangs(c.start, red, s) },
	"outnumbered": func(c *claim, s rules.Square) bool { return hangs(c.start, red, s) },
	"overloaded":  func(c *claim, s rules.Square) bool { return c.jobs(s) == 2 },
	"loose":       func(c *claim, s rules.Square) bool { return hangs(c.start, blue, s) },
	"backed":      func(c *claim, s rules.Square) bool { return owns(c.start, blue, s) && guarded(c.start, blue, s) },
	"runners":     func(c *claim, s rules.Square) bool { return owns(c.start, blue, s) && inCone(c.start, blue, s) == 0 },
	"stoppers":    func(c *claim, s rules.Square) bool { return owns(c.start, blue, s) && canWalk(red, c.marked(), s) },
	"gaps":        func(c *claim, s rules.Square) bool { return s.Rank() == 1 && c.guardsOf(blue, s) == 0 },
	"doors":       func(c *claim, s rules.Square) bool { return s.Rank() == 6 && c.guardsOf(red, s) == 0 },
	"thin":        func(c *claim, s rules.Square) bool { return s.Rank() == 6 && c.guardsOf(red, s) == 1 },
}

func (c *claim) sought() (found []rules.Square) {
	for s := range rules.Square(64) {
		if answers[c.exercise.Ask](c, s) {
			found = append(found, s)
		}
	}
	return found
}

// askCheckers hold each question to the count of its answers.
func askCheckers() map[string]checker {
	all := map[string]checker{}
	for question := range answers {
		all["lesson.ask."+string(question)] = func(c *claim) bool {
			return c.exercise.Ask == question && c.number("count") == len(c.sought()) && c.number("count") > 0
		}
	}
	return all
}

// ofTapped makes the checker of a sentence that names the tapped square.
func ofTapped(holds func(c *claim, s rules.Square) bool) checker {
	return func(c *claim) bool {
		return c.taskIs(course.Tap) && c.square("square") == c.tapped && holds(c, c.tapped)
	}
}

func (c *claim) bears(side rules.Side, s rules.Square) bool {
	return slices.Contains(bearing(c.start, side, s), c.square("piece"))
}

func (c *claim) owner() rules.Side {
	side, _ := c.start.At(c.tapped)
	return side
}

// homeNear returns the side whose home row is nearer to the tapped square.
func (c *claim) homeNear() rules.Side { return [2]rules.Side{blue, red}[c.tapped.Rank()/4] }

var lookCheckers = map[string]checker{
	"lesson.aside.tap-ahead": func(c *claim) bool { return c.tapped == c.marked() },
	"lesson.aside.tap-below": func(c *claim) bool { return owns(c.start, red, c.tapped) },
	"lesson.aside.tap-the-row": func(c *claim) bool {
		return c.number("row") == c.sought()[0].Rank()+1 && c.number("row") != c.tapped.Rank()+1
	},
	"lesson.aside.tap-a-piece": func(c *claim) bool {
		side, _ := c.start.At(c.sought()[0])
		return c.names(side) && !owns(c.start, side, c.tapped)
	},

	"lesson.look.no-step": func(c *claim) bool {
		_, err := c.start.Play(rules.Move{From: c.marked(), To: c.tapped})
		return c.value("reason").(message.Message).Is(message.Of(err))
	},
	"lesson.look.straight": func(c *claim) bool {
		return c.taskIs(course.Tap) && (owns(c.start, red, c.tapped+8) || owns(c.start, red, c.tapped) && owns(c.start, blue, c.tapped-8))
	},
	"lesson.look.step":         ofTapped((*claim).stepsOn),
	"lesson.look.attacked":     ofTapped(func(c *claim, s rules.Square) bool { return c.bears(red, s) }),
	"lesson.look.not-attacked": ofTapped(func(c *claim, s rules.Square) bool { return !guarded(c.start, red, s) }),
	"lesson.look.capture":      ofTapped(func(c *claim, s rules.Square) bool { return c.bears(blue, s) && owns(c.start, red, s) }),
	"lesson.look.no-capture":   ofTapped(func(c *claim, s rules.Square) bool { return !guarded(c.start, blue, s) }),
	"lesson.look.defended":     ofTapped(func(c *claim, s rules.Square) bool { return c.bears(c.owner(), s) }),
	"lesson.look.alone":        ofTapped(func(c *claim, s rules.Square) bool { return !guarded(c.start, c.owner(), s) }),
	"lesson.look.steps":        ofTapped(func(c *claim, s rules.Square) bool { return c.stepsFrom(red, s) }),
	"lesson.look.jobs":         ofTapped(func(c *claim, s rules.Square) bool { return c.number("count") == c.jobs(s) }),
	"lesson.look.cone":         ofTapped(func(c *claim, s rules.Square) bool { return c.number("count") == inCone(c.start, blue, s) }),
	"lesson.look.in-cone":      ofTapped(func(c *claim, s rules.Square) bool { return canWalk(red, c.marked(), s) }),
	"lesson.look.outside-cone": ofTapped(func(c *claim, s rules.Square) bool { return !canWalk(red, c.marked(), s) }),
	"lesson.look.unguarded":    ofTapped(func(c *claim, s rules.Square) bool { return !guarded(c.start, c.homeNear(), s) }),
	"lesson.look.guards": ofTapped(func(c *claim, s rules.Square) bool {
		return c.lists("guards", bearing(c.start, c.homeNear(), s)) && c.number("count") == c.guardsOf(c.homeNear(), s)
	}),
	"lesson.look.exchange": ofTapped(func(c *claim, s rules.Square) bool {
		return c.number("attackers") == c.guardsOf(blue, s) && c.number("defenders") == c.guardsOf(red, s)
	}),
}

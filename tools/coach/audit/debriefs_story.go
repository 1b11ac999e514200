package audit

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
)

// storyCheckers are for a story's headline and the sentence under it. They read the page's graph anew.
var storyCheckers = map[string]checker{
	"coach.headline.open": func(c *claim) bool { return !c.tale.game.Over() },
	"coach.headline.cut-short": func(c *claim) bool {
		return slices.Contains([]record.Cause{record.Time, record.Resignation, record.Unstated}, c.tale.game.Ending.By) && !c.wasLost()
	},
	"coach.headline.thrown-win": func(c *claim) bool { return c.fromReadersView() && c.wasLost() && c.peak() >= 80 },
	"coach.headline.lost-lead":  func(c *claim) bool { return c.fromReadersView() && c.wasLost() && c.peak() >= 70 && c.peak() < 80 },
	"coach.headline.second-chance": func(c *claim) bool {
		graph := c.tale.graph()
		trough := slices.IndexFunc(graph, func(chances int) bool { return chances <= 30 })
		return c.fromReadersView() && c.wasLost() && c.peak() < 80 && slices.Max(graph[trough:]) >= 40
	},
	"coach.headline.wild":       func(c *claim) bool { return c.wasLost() && c.fallsOf(25) >= 3 && c.fallsOf(20) >= 4 },
	"coach.headline.hard-start": func(c *claim) bool { return c.wasLost() && c.tale.graph()[0] < 40 },
	"coach.headline.bad-opening": func(c *claim) bool {
		return c.fromReadersView() && c.wasLost() && slices.Max(c.tale.graph()[min(24, len(c.tale.review.Moves)):]) < 50
	},
	"coach.headline.one-blunder": func(c *claim) bool {
		graph := c.tale.graph()
		return c.wasLost() && c.peak() < 80 && c.side == c.tale.subject && graph[c.tale.ply-1]-graph[c.tale.ply] >= 20
	},
	"coach.headline.two-mistakes": func(c *claim) bool { return c.wasLost() && c.peak() < 80 && c.fallsOf(12) >= 2 },
	"coach.headline.squeeze": func(c *claim) bool {
		// No move took the side from a level game to a lost one for good.
		graph := c.tale.graph()
		for ply, m := range c.tale.review.Moves {
			if m.Side.Rules() == c.tale.subject && graph[ply] >= 45 && slices.Max(graph[ply+1:]) <= 10 {
				return false
			}
		}
		return c.fromReadersView() && c.wasLost() && c.peak() < 80
	},

	"coach.story.let-go": func(c *claim) bool {
		return c.spellsMove() && c.shows("before", c.tale.ply-1) && c.shows("after", c.tale.ply) && c.number("before") > c.number("after")
	},
	"coach.story.let-go-later": func(c *claim) bool {
		peak := c.tale.ply - 2*(c.number("number")-c.number("earlier"))
		return c.spellsMove() && peak < c.tale.ply && c.shows("before", peak-1) && c.shows("after", c.tale.ply) && c.number("before") > c.number("after")
	},
	"coach.story.second-chance": func(c *claim) bool {
		graph, low := c.tale.graph(), c.number("low")
		return c.spellsMove() && c.shows("before", c.tale.ply-1) && c.number("before") >= 40 &&
			low <= 30 && slices.Contains(graph[:c.tale.ply-1], low) && graph[c.tale.ply] <= c.number("before")-15
	},
	"coach.story.bad-opening": func(c *claim) bool {
		graph := c.tale.graph()
		return c.spellsMove() && graph[c.tale.ply] < graph[c.tale.ply-1] && slices.Max(graph[c.tale.ply:]) < 50
	},
	"coach.story.last-chance": func(c *claim) bool {
		t, graph := c.tale, c.tale.graph()
		movedWithAChance := func(m review.Move) bool { return m.Side.Rules() == t.subject && graph[m.Ply-1] >= 20 }
		spelt := c.value("played") == notation.MoveText(t.after(t.ply-1), t.game.Moves()[t.ply-1]) && c.number("number") == c.verdict().Number
		return spelt && movedWithAChance(t.review.Moves[t.ply-1]) && graph[t.ply] < 20 && !slices.ContainsFunc(t.review.Moves[t.ply:], movedWithAChance)
	},
	"coach.story.two-mistakes": func(c *claim) bool {
		t, graph := c.tale, c.tale.graph()
		later := t.ply + 2*(c.number("later")-c.number("number"))
		spelt := c.value("second") == notation.MoveText(t.after(later-1), t.game.Moves()[later-1])
		return c.spellsMove() && spelt && later > t.ply && graph[t.ply-1]-graph[t.ply] >= 12 && graph[later-1]-graph[later] >= 12
	},
	"coach.story.squeeze": func(c *claim) bool {
		t := c.tale
		first := t.ply - 2*(c.number("later")-c.number("number"))
		// Chances that slid had no steep fall on the way.
		graph := t.graph()
		for ply := first; ply <= t.ply; ply += 2 {
			if graph[ply-1]-graph[ply] >= 20 {
				return false
			}
		}
		return c.speaksOfSubject() && c.side == t.subject && c.number("later") == c.verdict().Number && first < t.ply &&
			c.shows("before", first-1) && c.shows("after", t.ply) && c.number("before") > c.number("after")
	},

	"coach.idea.convert":     func(c *claim) bool { return c.wasLost() && c.peak() >= 70 },
	"coach.idea.stay-alert":  func(c *claim) bool { return c.wasLost() && c.peak() >= 40 && c.fallsOf(15) >= 1 },
	"coach.idea.opening":     func(c *claim) bool { return c.wasLost() && slices.Min(c.tale.graph()[:min(23, c.tale.ply+1)]) < 40 },
	"coach.idea.spare-moves": func(c *claim) bool { return c.wasLost() && c.peak() < 80 },
	"coach.idea.calculate":   (*claim).hasMark,
	"coach.idea.clean":       func(c *claim) bool { return !c.hasMark() },
}

// graph returns the subject's chances as the page shows them: at the start, and after each move.
// A move of theirs answers for a fall of 20 points or more that shows only after the reply.
func (t tale) graph() []int {
	shown := t.review.ForPeople()
	graph := []int{chancesOf(t.subject, shown.Chances)}
	for _, m := range shown.Moves {
		chances := chancesOf(t.subject, m.Chances)
		if m.Side.Rules() != t.subject && m.Ply > 1 && graph[m.Ply-1]-chances >= 20 {
			graph[m.Ply-1] = chances
		}
		graph = append(graph, chances)
	}
	return graph
}

// wasLost reports whether the subject lost the game, and was out of it by the end.
func (c *claim) wasLost() bool {
	t := c.tale
	return t.game.Over() && t.game.Ending.Winner != record.Side(t.subject) && t.graph()[len(t.review.Moves)] < recovered
}

// peak returns the best chances with which the subject made a move.
func (c *claim) peak() int {
	graph, peak := c.tale.graph(), 0
	for ply, m := range c.tale.review.Moves {
		if m.Side.Rules() == c.tale.subject {
			peak = max(peak, graph[ply])
		}
	}
	return peak
}

// fallsOf counts the subject's moves with which the graph falls by at least so many points.
func (c *claim) fallsOf(points int) int {
	graph, count := c.tale.graph(), 0
	for ply, m := range c.tale.review.Moves {
		if m.Side.Rules() == c.tale.subject && graph[ply]-graph[ply+1] >= points {
			count++
		}
	}
	return count
}

func (c *claim) hasMark() bool {
	return slices.ContainsFunc(c.tale.review.Moves, func(m review.Move) bool { return m.Side.Rules() == c.tale.subject && m.Mistake != nil })
}

// fromReadersView reports whether a headline tells the reader that they won or lost only if they did.
func (c *claim) fromReadersView() bool {
	switch reader := c.tale.reader; {
	case !reader.You:
		return c.value("view") == "other"
	case c.tale.game.Ending.Winner == record.Side(reader.Side):
		return c.value("view") == "won"
	}
	return c.value("view") == "lost"
}

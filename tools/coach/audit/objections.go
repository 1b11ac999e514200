package audit

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// secondOpinion is how many points another search may differ from the chances that an objection gives.
const secondOpinion = 4

var objectionCheckers = map[string]checker{
	"explorer.objection": func(c *claim) bool {
		again := func(m rules.Move) float64 { return 100 * coach.ForPeople(chancesWith(c.before, m)) }
		played, better := again(c.move), again(c.better)
		return c.value("move") == notation.MoveText(c.before, c.move) && c.value("better") == notation.MoveText(c.before, c.better) &&
			[2]int{c.number("betterChances"), c.number("chances")} == c.chances && better > played &&
			math.Abs(better-float64(c.chances[0])) <= secondOpinion && math.Abs(played-float64(c.chances[1])) <= secondOpinion
	},
}

// Opening checks the explorer's objections to a game's first moves. They are opinions, so the engine is not hastened.
func (a *Audit) Opening(game record.Game) {
	const plies = 6
	c, pos := coach.New(engine.New(engine.Options{HashMB: coach.HashMB})), game.Terms.Start
	for _, m := range game.Moves()[:plies] {
		if o, dislikes := c.Object(pos, m); dislikes {
			a.hearSentence(scene{before: pos, line: []rules.Move{m}, better: o.Better, chances: [2]int{o.BetterChances, o.Chances}}, o.Says(pos))
		}
		pos = play(pos, m)
	}
}

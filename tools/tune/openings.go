package main

import (
	"math"
	"math/rand/v2"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
)

const (
	randomPlies = 4
	// calmPlies is about how long the two sides build up before they meet.
	calmPlies = 20
	calmNodes = 60
	// mostLead is how far from even the chances of a middle game may be.
	mostLead = 0.15
)

// middleGames returns even positions in which the fight is about to begin. Games from
// there cost half as much as whole ones, and hold nearly all of the moves that decide them.
func middleGames(player *engine.Engine, random *rand.Rand, count int) []arena.Opening {
	var openings []arena.Opening
	for len(openings) < count {
		opening := arena.RandomOpenings(random.Uint64(), 1, randomPlies)[0]
		position := opening.Start
		for _, m := range opening.Moves {
			position, _ = position.Play(m)
		}
		var best engine.Line
		for plies := calmPlies + random.IntN(2); plies > 0 && !position.Over(); plies-- {
			best = player.Search(position, engine.Limits{Nodes: calmNodes}).Lines[0]
			position, _ = position.Play(best.Moves[0])
		}
		if math.Abs(best.Score.Chances()-0.5) <= mostLead {
			openings = append(openings, arena.Opening{Start: position})
		}
	}
	return openings
}

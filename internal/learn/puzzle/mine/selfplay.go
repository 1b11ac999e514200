package mine

import (
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// playerNodes makes sensible players who still walk into long tactics.
	playerNodes  = 1000
	openingPlies = 10
	// One move in this many is chosen from half the moves, as if the rest were overlooked.
	oversightOdds = 8
	// A player that likes to trade gives up this much of its chances for a capture.
	tradingTaste = 0.25
)

// selfPlay returns the moves of a round between two fallible players. The seed
// and the network decide it. Players who like trading reach endings, where
// zugzwang lives.
func selfPlay(e *engine.Engine, seed uint64, trading bool) []rules.Move {
	e.Clear()
	random := rand.New(rand.NewPCG(seed, 0))
	var moves []rules.Move
	for pos := rules.Start(); !pos.Over(); {
		seen := pos.Moves()
		if len(moves) < openingPlies || random.IntN(oversightOdds) == 0 {
			seen = slices.DeleteFunc(seen, func(rules.Move) bool { return random.IntN(2) == 0 })
		}
		best := e.Search(pos, engine.Limits{Nodes: playerNodes, Only: seen}).Lines[0]
		if trading {
			best = preferTrade(e, pos, best)
		}
		moves = append(moves, best.Moves[0])
		pos = fact.After(pos, best.Moves[0])
	}
	return moves
}

// beginnersPlay returns the moves of a round between two of the three weakest levels.
func beginnersPlay(e *engine.Engine, seed uint64) []rules.Move {
	const levels = 3
	random := rand.New(rand.NewPCG(seed, 0))
	players := [2]engine.Level{engine.MinLevel + engine.Level(random.IntN(levels)), engine.MinLevel + engine.Level(random.IntN(levels))}
	var moves []rules.Move
	for pos := rules.Start(); !pos.Over(); {
		move, _ := e.Play(pos, players[pos.Turn()], random.Uint64(), nil)
		moves = append(moves, move)
		pos = fact.After(pos, move)
	}
	return moves
}

func preferTrade(e *engine.Engine, pos rules.Position, best engine.Line) engine.Line {
	captures := slices.DeleteFunc(pos.Moves(), func(m rules.Move) bool { return !pos.IsCapture(m) })
	if len(captures) == 0 || pos.IsCapture(best.Moves[0]) {
		return best
	}
	trade := e.Search(pos, engine.Limits{Nodes: playerNodes / 2, Only: captures}).Lines[0]
	if _, forced := trade.Score.Forced(); forced || trade.Score.Chances() < best.Score.Chances()-tradingTaste {
		return best
	}
	return trade
}

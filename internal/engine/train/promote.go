package train

import (
	"context"
	"sync/atomic"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/rules"
)

const matchOpeningPlies = 4

// challenge returns the number of match games that a network wins against the
// champion. Each opening is played with both colours.
func (r *run) challenge(ctx context.Context, challenger *nnue.Network) (int, error) {
	var wins atomic.Int64
	openings := arena.RandomOpenings(r.random(streamMatch, 0).Uint64(), (r.MatchGames+1)/2, matchOpeningPlies)
	err := r.eachGame(ctx, "match", r.MatchGames, func() func(int) {
		newcomer := engine.New(engine.Options{HashMB: gameHashMB, Network: challenger})
		holder := engine.New(engine.Options{HashMB: gameHashMB, Network: r.champion})
		return func(game int) {
			newcomer.Clear()
			holder.Clear()
			position := rules.Start()
			side := rules.Side(game % 2)
			for _, m := range openings[game/2].Moves {
				position, _ = position.Play(m)
			}
			var players [2]*engine.Engine
			players[side] = newcomer
			players[side.Other()] = holder
			if winner(position, players, r.Nodes) == side {
				wins.Add(1)
			}
		}
	})
	return int(wins.Load()), err
}

// winner plays until one side has a forced win, which the engine never lets go.
func winner(position rules.Position, players [2]*engine.Engine, nodes uint64) rules.Side {
	for {
		mover := position.Turn()
		best := players[mover].Search(position, engine.Limits{Nodes: nodes}).Lines[0]
		if moves, forced := best.Score.Forced(); forced && moves > 0 {
			return mover
		}
		position, _ = position.Play(best.Moves[0])
	}
}

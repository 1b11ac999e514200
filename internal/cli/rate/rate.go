// Package rate finds an engine's place on our scale of strength.
package rate

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/rules"
)

// Trial plays each opening with both colours against our engine, which is set
// before each game to the strength that the games so far make likeliest.
type Trial struct {
	Entrant  arena.Entrant
	Openings []arena.Opening
	// Parallel is how many games are played at once, and at least 1.
	Parallel int
	// Seed chooses our engine's moves.
	Seed uint64
	// NameAt names our engine at a strength.
	NameAt func(level.Elo) string
	// OnGame gets each game with the estimate after it, one call at a time. An error from it ends the trial.
	OnGame func(game arena.Game, sofar Estimate) error
}

// Run plays the games. Beside an error it returns the estimate up to that point.
func (t Trial) Run(ctx context.Context) (Estimate, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	run := &running{Trial: t}
	var tables sync.WaitGroup
	for first := range min(t.Parallel, len(t.Openings)) {
		tables.Go(func() {
			if err := run.playShare(ctx, first); err != nil {
				cancel(err)
			}
		})
	}
	tables.Wait()
	return run.evidence.estimate(), context.Cause(ctx)
}

// running is what the tables of a trial share.
type running struct {
	Trial
	mu       sync.Mutex
	evidence evidence
}

// playShare plays one table's share of the openings, starting with the one at an index.
func (r *running) playShare(ctx context.Context, first int) error {
	ours := &yardstick{engine: engine.New(engine.Options{}), random: rand.New(rand.NewPCG(r.Seed, uint64(first)))}
	entrants := [2]arena.Entrant{r.Entrant, {Launch: func(context.Context) (arena.Player, error) { return ours, nil }}}
	return arena.AtTables(ctx, entrants, 1, 1, func(ctx context.Context, table *arena.Table, _ int) error {
		for i := first; i < len(r.Openings); i += r.Parallel {
			for _, side := range []rules.Side{rules.Blue, rules.Red} {
				ours.strength = r.likeliest()
				game, err := table.Play(ctx, r.Openings[i], side)
				if err != nil {
					return err
				}
				game.Names[side.Other()] = r.NameAt(ours.strength)
				if err := r.add(game, ours.strength, game.Winner == side); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (r *running) likeliest() level.Elo {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.evidence.estimate().Elo
}

func (r *running) add(game arena.Game, against level.Elo, won bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.evidence.add(against, won)
	return r.OnGame(game, r.evidence.estimate())
}

// yardstick is our engine in this process, playing at a strength with no animal's habits.
type yardstick struct {
	engine   *engine.Engine
	strength level.Elo
	random   *rand.Rand
}

func (y *yardstick) NewGame(context.Context) error {
	y.engine.Clear()
	return nil
}

func (y *yardstick) Move(ctx context.Context, turn arena.Turn) (arena.Reply, error) {
	played := y.engine.PlayAt(turn.Position, y.strength, y.random.Uint64(), func() bool { return ctx.Err() != nil })
	return arena.Reply{Move: played.Lines[0].Moves[0]}, ctx.Err()
}

func (*yardstick) Close() {}

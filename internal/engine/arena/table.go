package arena

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Table seats two entrants for one game after another.
type Table struct {
	entrants [2]Entrant
	players  [2]Player // nil until needed, and after a fault
}

// AtTables runs the jobs numbered 0 to count-1, each at the next free one of
// some tables. The first error ends them all and is returned.
func AtTables(ctx context.Context, entrants [2]Entrant, tables, count int, job func(ctx context.Context, table *Table, index int) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	var taken atomic.Int64
	var group sync.WaitGroup
	for range max(1, min(tables, count)) {
		group.Go(func() {
			table := &Table{entrants: entrants}
			defer table.dismiss(0)
			defer table.dismiss(1)
			for index := int(taken.Add(1)) - 1; index < count && ctx.Err() == nil; index = int(taken.Add(1)) - 1 {
				if err := job(ctx, table, index); err != nil {
					cancel(err)
				}
			}
		})
	}
	group.Wait()
	return context.Cause(ctx)
}

// Play plays out an opening, with the first entrant on the given side.
func (t *Table) Play(ctx context.Context, opening Opening, first rules.Side) (Game, error) {
	seat := func(side rules.Side) int { return int(side ^ first) }
	game := Game{Start: opening.Start}
	turn := Turn{Start: opening.Start, Position: opening.Start}
	for _, m := range opening.Moves {
		if err := turn.play(m); err != nil {
			return game, fmt.Errorf("the opening has an %w", err)
		}
	}
	sides := []rules.Side{rules.Blue, rules.Red}
	for _, side := range sides {
		entrant := t.entrants[seat(side)]
		game.Names[side] = entrant.Name
		turn.Clocks[side] = entrant.Clock
		if err := t.launch(ctx, seat(side)); err != nil {
			return game, err
		}
	}
	forfeit := func(side rules.Side, err error) (Game, error) {
		if !errors.As(err, &game.Fault) {
			return game, err
		}
		t.dismiss(seat(side))
		game.Moves = turn.Moves
		game.Winner = side.Other()
		return game, nil
	}
	for _, side := range sides {
		if err := t.players[seat(side)].NewGame(ctx); err != nil {
			return forfeit(side, err)
		}
	}
	for !turn.Position.Over() {
		side := turn.Position.Turn()
		if err := turn.take(ctx, t.players[seat(side)], &game.Efforts[side]); err != nil {
			return forfeit(side, err)
		}
	}
	outcome, _ := turn.Position.Outcome()
	game.Moves = turn.Moves
	game.Winner = outcome.Winner
	return game, nil
}

func (t *Table) launch(ctx context.Context, seat int) error {
	if t.players[seat] != nil {
		return nil
	}
	player, err := t.entrants[seat].Launch(ctx)
	if err != nil {
		return fmt.Errorf("can't start %s: %w", t.entrants[seat].Name, err)
	}
	t.players[seat] = player
	return nil
}

func (t *Table) dismiss(seat int) {
	if t.players[seat] != nil {
		t.players[seat].Close()
		t.players[seat] = nil
	}
}

// take asks the player for its move, charges its clock and plays the move.
func (t *Turn) take(ctx context.Context, player Player, effort *Effort) error {
	began := time.Now()
	reply, err := player.Move(ctx, *t)
	if err != nil {
		return err
	}
	spent := time.Since(began)
	effort.add(Effort{Moves: 1, Nodes: reply.Nodes, Time: spent})
	if clock := &t.Clocks[t.Position.Turn()]; *clock != (Clock{}) {
		if spent >= clock.Left {
			return &Fault{OutOfTime, fmt.Sprintf("took %v with %v left", spent.Round(time.Millisecond), clock.Left.Round(time.Millisecond))}
		}
		clock.Left += clock.Increment - spent
	}
	return t.play(reply.Move)
}

func (t *Turn) play(m rules.Move) error {
	next, err := t.Position.Play(m)
	if err != nil {
		return &Fault{IllegalMove, fmt.Sprintf("%v in %s: %v", m, notation.FEN(t.Position), err)}
	}
	t.Position = next
	t.Moves = append(t.Moves, m)
	return nil
}

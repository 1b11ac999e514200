package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const defenderNodes = 5000

// playOut has the prover play each claim against an outside engine, and win in time.
func playOut(ctx context.Context, opponent string, claims []coach.Claim) error {
	defender, err := arena.UCI{Command: []string{opponent}, Nodes: defenderNodes}.Launch(ctx)
	if err != nil {
		return err
	}
	defer defender.Close()
	var broken []error
	attacker := newCoach()
	for _, claim := range claims {
		if err := holds(ctx, claim, attacker, defender); err != nil {
			broken = append(broken, fmt.Errorf("%v in %d from %s: %w", claim.Side, claim.Moves, notation.FEN(claim.Position), err))
		}
	}
	fmt.Printf("\n%d of %d claims of a forced win held against %s at %d nodes a move\n", len(claims)-len(broken), len(claims), opponent, defenderNodes)
	return errors.Join(broken...)
}

func holds(ctx context.Context, claim coach.Claim, attacker *coach.Coach, defender arena.Player) error {
	turn := arena.Turn{Start: claim.Position, Position: claim.Position}
	left := claim.Moves
	for !turn.Position.Over() {
		var m rules.Move
		if turn.Position.Turn() == claim.Side {
			line := attacker.Settle(turn.Position, claim.Side, left).Line
			if len(line) == 0 {
				return fmt.Errorf("no win is left after %v", turn.Moves)
			}
			m = line[0]
			left--
		} else {
			reply, err := defender.Move(ctx, turn)
			if err != nil {
				return err
			}
			m = reply.Move
		}
		next, err := turn.Position.Play(m)
		if err != nil {
			return err
		}
		turn.Position = next
		turn.Moves = append(turn.Moves, m)
	}
	if outcome, _ := turn.Position.Outcome(); outcome.Winner != claim.Side {
		return fmt.Errorf("lost after %v", turn.Moves)
	}
	return nil
}

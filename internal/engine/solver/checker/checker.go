// Package checker tests a claim that a side wins, by playing against whoever
// makes it. It knows only the public rules: it has no zones, no passes and no
// code in common with the solver.
package checker

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/rules"
)

// A Claim says that Winner wins from Position, and backs that with moves.
type Claim struct {
	Position rules.Position
	Winner   rules.Side
	// Answer gives the winner's move, or false if it has none.
	Answer func(rules.Position) (rules.Move, bool)
}

// A Defender chooses the loser's move in an unfinished position.
type Defender func(rules.Position) rules.Move

// ErrTooLarge says that a claim has too many defences to play them all.
var ErrTooLarge = errors.New("the proof is too large to play out")

// PlayAll plays every defence to the end of the round, and returns nil if the
// winner wins them all. It gives up once it has met more than limit positions.
func (c Claim) PlayAll(limit int) error {
	met := map[rules.Position]bool{}
	var playFrom func(pos rules.Position, line []rules.Move) error
	playFrom = func(pos rules.Position, line []rules.Move) error {
		pos, line, err := c.answer(pos, line)
		if err != nil || pos.Over() || met[pos] {
			return err
		}
		met[pos] = true
		if len(met) > limit {
			return ErrTooLarge
		}
		for _, m := range pos.Moves() {
			next, _ := pos.Play(m)
			if err := playFrom(next, append(line, m)); err != nil {
				return err
			}
		}
		return nil
	}
	return playFrom(c.Position, nil)
}

// PlayAgainst plays one round against a defender, and returns nil if the winner
// wins it. At each turn the winner must also have an answer to every other move.
func (c Claim) PlayAgainst(defender Defender) error {
	pos, line, err := c.answer(c.Position, nil)
	for err == nil && !pos.Over() {
		for _, m := range pos.Moves() {
			next, _ := pos.Play(m)
			if _, _, err := c.answer(next, append(line, m)); err != nil {
				return err
			}
		}
		m := defender(pos)
		pos, err = pos.Play(m)
		if err == nil {
			pos, line, err = c.answer(pos, append(line, m))
		}
	}
	return err
}

// answer plays the winner's move, if one is due, and fails if the claim has broken down.
func (c Claim) answer(pos rules.Position, line []rules.Move) (rules.Position, []rules.Move, error) {
	if outcome, over := pos.Outcome(); over && outcome.Winner != c.Winner {
		return pos, line, fmt.Errorf("%v loses after %v", c.Winner, line)
	}
	if pos.Over() || pos.Turn() != c.Winner {
		return pos, line, nil
	}
	m, ok := c.Answer(pos)
	if !ok {
		return pos, line, fmt.Errorf("%v has no answer to %v", c.Winner, line)
	}
	next, err := pos.Play(m)
	if err != nil {
		return pos, line, fmt.Errorf("%v answers %v with %v: %w", c.Winner, line, m, err)
	}
	return next, append(line, m), nil
}

// RandomDefender plays at random, but captures when it can three times in four,
// since most rounds would otherwise end at the first threat.
func RandomDefender(random *rand.Rand) Defender {
	return func(pos rules.Position) rules.Move {
		moves := pos.Moves()
		captures := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return !pos.IsCapture(m) })
		if len(captures) > 0 && random.IntN(4) > 0 {
			moves = captures
		}
		return moves[random.IntN(len(moves))]
	}
}

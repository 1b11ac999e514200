// Package arena plays engines against each other and says which is stronger.
// A player is a UCI program, or any [Player] in this process.
package arena

import (
	"context"
	"errors"
	"sync"

	"github.com/breakthrough/breakthrough/rules"
)

// Match plays each opening twice, with the colours swapped.
type Match struct {
	Entrants [2]Entrant
	Openings []Opening
	// Parallel is how many games are played at once. Zero stands for one.
	Parallel int
	// SPRT, if set, ends the match as soon as it is decided.
	SPRT *SPRT
	// OnPair, if set, gets each finished pair of games with the result so far,
	// one call at a time. An error from it ends the match.
	OnPair func(games [2]Game, sofar Result) error
}

// Result sums up the finished pairs of a match.
type Result struct {
	Score Score
	// Efforts and Faults are by entrant.
	Efforts [2]Effort
	Faults  [2][]Fault
}

var errDecided = errors.New("the test is decided")

// Run plays the match. Beside an error it returns the result up to that point.
func (m Match) Run(ctx context.Context) (Result, error) {
	var mu sync.Mutex
	var result Result
	decided := func() bool { return m.SPRT != nil && m.SPRT.Verdict(result.Score) != Undecided }
	err := AtTables(ctx, m.Entrants, m.Parallel, len(m.Openings), func(ctx context.Context, table *Table, index int) error {
		var games [2]Game // by the first entrant's side
		for first := range games {
			game, err := table.Play(ctx, m.Openings[index], rules.Side(first))
			if err != nil {
				return err
			}
			games[first] = game
		}
		mu.Lock()
		defer mu.Unlock()
		if !decided() {
			result.add(games)
			if m.OnPair != nil {
				if err := m.OnPair(games, result); err != nil {
					return err
				}
			}
		}
		if decided() {
			return errDecided
		}
		return nil
	})
	if errors.Is(err, errDecided) {
		err = nil
	}
	return result, err
}

func (r *Result) add(games [2]Game) {
	wins := 0
	for i, game := range games {
		first := rules.Side(i)
		loser := 0 // by entrant
		if game.Winner == first {
			wins++
			loser = 1
		}
		r.Efforts[0].add(game.Efforts[first])
		r.Efforts[1].add(game.Efforts[first.Other()])
		if game.Fault != nil {
			r.Faults[loser] = append(r.Faults[loser], *game.Fault)
		}
	}
	r.Score[wins]++
}

package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	shortestResigned = 30 // plies
	resignedTime     = 100 * time.Millisecond
)

// resignation is where a real game was given up.
type resignation struct {
	position rules.Position
	winner   rules.Side
}

func resignedRow() row {
	want := goal{92, 100, 100}
	const title = "Resigned games of 30 plies or more: a forced win reported in 100 ms, then won against FSF"
	return row{"resigned", title, want.String(), func(ctx context.Context, s *setup) (finding, error) {
		if s.Records == "" {
			return finding{"no folder of real games was given", notTried}, nil
		}
		all, err := readResignations(s.Records)
		if err != nil {
			return finding{}, err
		}
		rand.New(rand.NewPCG(s.Seed, 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		sample := all[:min(len(all), cmp.Or(s.Games, want.games))]
		reported, won, err := s.finishResigned(ctx, sample)
		figure := fmt.Sprintf("%.1f%%: %d reported and %d won, of %d drawn at random from %d",
			100*float64(won)/float64(len(sample)), reported, won, len(sample), len(all))
		return finding{figure, want.judge(won, len(sample))}, err
	}}
}

// finishResigned counts the games with a forced win reported for their winner,
// and those of them that the engine then wins.
func (s *setup) finishResigned(ctx context.Context, games []resignation) (reported, won int, err error) {
	var mu sync.Mutex
	done := 0
	log := newLog()
	entrants := [2]arena.Entrant{s.native(resignedTime, 1), s.rival(resignedTime)}
	err = arena.AtTables(ctx, entrants, s.Parallel, len(games), func(ctx context.Context, table *arena.Table, index int) error {
		r := games[index]
		var game arena.Game
		forced := r.isReportedWon()
		if forced {
			var err error
			game, err = table.Play(ctx, arena.Opening{Start: r.position}, r.winner)
			if err != nil {
				return err
			}
		}
		mu.Lock()
		defer mu.Unlock()
		done++
		if forced {
			reported++
			if game.Winner == r.winner {
				won++
			} else {
				fmt.Fprintf(os.Stderr, "A forced win for %v was reported and then lost: %s\n", r.winner, notation.FEN(r.position))
			}
		}
		log("%d of %d resigned games: %d reported, %d won", done, len(games), reported, won)
		return faultOf(game)
	})
	return reported, won, err
}

func (r resignation) isReportedWon() bool {
	e := engine.New(engine.Options{Network: nnue.Wide(), Solver: engine.SmallSolver{}})
	e.Clear() // touches the hash table's pages before the clock starts
	moves, forced := e.Search(r.position, engine.Limits{MoveTime: resignedTime}).Lines[0].Score.Forced()
	return forced && (moves > 0) == (r.position.Turn() == r.winner)
}

// readResignations passes over what is not a game, such as a licence, and over repeats.
func readResignations(dir string) ([]resignation, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var found []resignation
	seen := map[rules.Position]bool{}
	for _, entry := range entries {
		for _, game := range readGames(filepath.Join(dir, entry.Name())) {
			end, _ := game.End()
			if !game.Resigned || len(game.Steps) < shortestResigned || end.Over() || seen[end] {
				continue
			}
			seen[end] = true
			winner := rules.Blue
			if game.Result == notation.RedWon {
				winner = rules.Red
			}
			found = append(found, resignation{end, winner})
		}
	}
	if found == nil {
		return nil, fmt.Errorf("%s holds no resigned game of %d plies or more", dir, shortestResigned)
	}
	return found, nil
}

func readGames(path string) []notation.Game {
	source, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer source.Close()
	file, err := notation.Read(source)
	if err != nil {
		return nil
	}
	var games []notation.Game
	for i := range file.Len() {
		if game, err := file.Game(i); err == nil {
			games = append(games, game)
		}
	}
	return games
}

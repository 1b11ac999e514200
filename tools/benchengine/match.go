package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/arena"
)

const openingPlies = 4

// goal is a range of wins, in percent, that must be shown over enough games.
type goal struct {
	low, high float64
	games     int
}

// percentOf returns the wins that a lead of so many Elo brings.
func percentOf(elo float64) float64 { return 100 * arena.ShareOf(elo) }

func (g goal) String() string {
	if g.low == 100 {
		return fmt.Sprintf("All of %d games", g.games)
	}
	if g.high == 100 {
		return fmt.Sprintf("%.3g%% or more of %d games", g.low, g.games)
	}
	return fmt.Sprintf("%.3g to %.3g%% of %d games", g.low, g.high, g.games)
}

func (g goal) judge(wins, games int) verdict {
	if games < g.games {
		return tooFew
	}
	percent := float64(100*wins) / float64(games)
	return metIf(g.low <= percent && percent <= g.high)
}

// play holds a match in which each game needs the given number of cores. A
// fault is an error: a forfeit says nothing about strength.
func (s *setup) play(ctx context.Context, a, b arena.Entrant, want goal, cores int) (arena.Result, finding, error) {
	games := cmp.Or(s.Games, want.games)
	log := newLog()
	match := arena.Match{
		Entrants: [2]arena.Entrant{a, b},
		Openings: arena.RandomOpenings(s.Seed, games/2, openingPlies),
		Parallel: s.Parallel / cores,
		OnPair: func(pair [2]arena.Game, sofar arena.Result) error {
			log("%s against %s, %d of %d games: %v", a.Name, b.Name, sofar.Score.Games(), games, sofar.Score)
			return cmp.Or(faultOf(pair[0]), faultOf(pair[1]))
		},
	}
	result, err := match.Run(ctx)
	return result, finding{result.Score.String(), want.judge(result.Score.Wins(), result.Score.Games())}, err
}

// playTimed is play that adds the time that moves really took. It gives no
// credit for a score that a made with more than the time allowed to it, on average.
func (s *setup) playTimed(ctx context.Context, a, b arena.Entrant, allowed time.Duration, want goal, cores int) (finding, error) {
	result, found, err := s.play(ctx, a, b, want, cores)
	if found.verdict == met && result.Efforts[0].PerMove() > allowed {
		found.verdict = overTime
	}
	found.figure += fmt.Sprintf("; a move took %.1f ms against %.1f",
		1000*result.Efforts[0].PerMove().Seconds(), 1000*result.Efforts[1].PerMove().Seconds())
	return found, err
}

func faultOf(game arena.Game) error {
	if game.Fault == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", game.Names[game.Winner.Other()], game.Fault)
}

// newLog returns a function that prints a line of progress now and then.
func newLog() func(format string, args ...any) {
	last := time.Now()
	return func(format string, args ...any) {
		if time.Since(last) >= 15*time.Second {
			last = time.Now()
			fmt.Fprintf(os.Stderr, format+"\n", args...)
		}
	}
}

func (s *setup) native(moveTime time.Duration, threads int) arena.Entrant {
	engine := arena.UCI{Command: []string{s.Engine, "uci"}, MoveTime: moveTime, Options: map[string]string{"Threads": strconv.Itoa(threads)}}
	return arena.Entrant{Name: fmt.Sprintf("native×%d", threads), Launch: engine.Launch}
}

// rival is Fairy-Stockfish, on one thread.
func (s *setup) rival(moveTime time.Duration) arena.Entrant {
	debians, _ := exec.LookPath("/usr/games/fairy-stockfish") // seldom on PATH
	engine := arena.UCI{Command: []string{cmp.Or(s.FSF, debians, "fairy-stockfish")}, MoveTime: moveTime}
	return arena.Entrant{Name: "Fairy-Stockfish", Launch: engine.Launch}
}

// rivalRow counts our time as the referee does, with the passing of the move. That takes
// some tenths of a millisecond, so the engine is told to think for less than it is allowed.
func rivalRow() row {
	const (
		allowed  = 3 * time.Millisecond
		thinking = 2 * time.Millisecond
		odds     = 100
	)
	want := goal{100, 100, 40}
	title := fmt.Sprintf("Native, within %v a move, against FSF's %v", allowed, odds*allowed)
	return row{"fsf", title, want.String(), func(ctx context.Context, s *setup) (finding, error) {
		return s.playTimed(ctx, s.native(thinking, 1), s.rival(odds*allowed), allowed, want, 1)
	}}
}

// withLeeway is the time that a move may take at equal times, where both sides pay for passing it.
func withLeeway(moveTime time.Duration) time.Duration { return moveTime + moveTime/4 }

func threadsRow() row {
	want := goal{55, 100, 400}
	return row{"threads", "Two threads against one, equal time", want.String(), func(ctx context.Context, s *setup) (finding, error) {
		return s.playTimed(ctx, s.native(s.ThreadsTime, 2), s.native(s.ThreadsTime, 1), withLeeway(s.ThreadsTime), want, 2)
	}}
}

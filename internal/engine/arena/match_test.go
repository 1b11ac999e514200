package arena

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func entrant(name string, player Func) Entrant {
	return Entrant{Name: name, Launch: func(context.Context) (Player, error) { return player, nil }}
}

// advance returns the move of the foremost or the hindmost piece.
func advance(pos rules.Position, foremost bool) rules.Move {
	moves := pos.Moves()
	if foremost == (pos.Turn() == rules.Blue) {
		return moves[len(moves)-1]
	}
	return moves[0]
}

// From the start, the runner beats the dawdler with either colour.
func runner(pos rules.Position) rules.Move  { return advance(pos, true) }
func dawdler(pos rules.Position) rules.Move { return advance(pos, false) }

func race(pairs int) Match {
	start, _ := notation.ParseFEN("6pp/8/8/8/8/8/8/PP6 w")
	return Match{
		Entrants: [2]Entrant{entrant("runner", runner), entrant("dawdler", dawdler)},
		Openings: slices.Repeat([]Opening{{Start: start}}, pairs),
	}
}

func TestEachOpeningIsPlayedWithBothColours(t *testing.T) {
	match := race(0)
	match.Openings, match.Parallel = RandomOpenings(1, 10, 4), 3
	wins := 0
	match.OnPair = func(games [2]Game, _ Result) error {
		if games[0].Names != [2]string{"runner", "dawdler"} || games[1].Names != [2]string{"dawdler", "runner"} {
			t.Errorf("got %v, then %v", games[0].Names, games[1].Names)
		}
		if !slices.Equal(games[0].Moves[:4], games[1].Moves[:4]) {
			t.Errorf("the openings differ: %v, %v", games[0].Moves, games[1].Moves)
		}
		for _, game := range games {
			if record, err := notation.NewGame(game.Start, game.Moves); err != nil || record.Result != notation.WinFor(game.Winner) {
				t.Errorf("%v is not a win for %v: %v", game.Moves, game.Winner, err)
			}
			if game.Names[game.Winner] == "runner" {
				wins++
			}
		}
		return nil
	}
	result, err := match.Run(t.Context())
	if err != nil || result.Score.Games() != 20 || result.Score.Wins() != wins || result.Broken() {
		t.Errorf("got %+v, %v; want %d wins of 20", result, err, wins)
	}
}

func TestSPRTEndsTheMatchEarly(t *testing.T) {
	match := race(1000)
	match.SPRT, match.Parallel = &SPRT{Elo0: 0, Elo1: 100, Alpha: 0.05, Beta: 0.05}, 4
	// Each swept pair adds ln(0.64/0.5) = 0.247 towards the bound of 2.94.
	result, err := match.Run(t.Context())
	if err != nil || result.Score != (Score{0, 0, 12}) || !strings.Contains(match.Report(result), "passed") {
		t.Errorf("got %s%v", match.Report(result), err)
	}
}

func TestInterruptedMatchKeepsItsResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	match := race(1000)
	match.OnPair = func([2]Game, Result) error { cancel(); return nil }
	if result, err := match.Run(ctx); !errors.Is(err, context.Canceled) || result.Score != (Score{0, 0, 1}) {
		t.Errorf("got %v, %v", result.Score, err)
	}
}

func TestClockRunsOutUnlessTheIncrementCoversIt(t *testing.T) {
	for increment, want := range map[time.Duration]Score{time.Second: {0, 0, 1}, time.Second / 2: {1, 0, 0}} {
		synctest.Test(t, func(t *testing.T) {
			match := race(1)
			match.Entrants[0] = entrant("slow", func(pos rules.Position) rules.Move { time.Sleep(time.Second); return runner(pos) })
			match.Entrants[0].Clock = Clock{2 * time.Second, increment}
			result, err := match.Run(t.Context())
			if err != nil || result.Score != want || len(result.Faults[0]) != 2*want[0] || result.Broken() || result.Efforts[0].PerMove() != time.Second {
				t.Errorf("with %v a move: got %+v, %v", increment, result, err)
			}
		})
	}
}

func TestPGNNamesTheFault(t *testing.T) {
	game := Game{Start: rules.Start(), Moves: []rules.Move{{From: 8, To: 17}}, Names: [2]string{"one", "two"}, Fault: &Fault{Crash, "exit status 3"}}
	got, err := game.PGN(7, time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC))
	for _, want := range []string{`[Date "2026.01.02"]`, `[Round "7"]`, `[Black "two"]`, `[Termination "abandoned"]`, "crash: exit status 3", "1. a2-b3 1-0"} {
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("%s lacks %s: %v", got, want, err)
		}
	}
}

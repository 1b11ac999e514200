package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/internal/engine/solver/checker"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// solverPositions is how many positions the solver's rows use, unless --games says otherwise.
const solverPositions = 120

func solveRow() row {
	const title = "Real positions first valued at 99%, left unproved after 1 s on one thread"
	return row{"solve", title, "Half as many as the release", func(ctx context.Context, s *setup) (finding, error) {
		if s.Records == "" {
			return finding{"no folder of real games was given", notTried}, nil
		}
		positions, err := s.nearlyWonPositions()
		if err != nil {
			return finding{}, err
		}
		var unproved, unprovedByRelease, playedOut int
		log := newLog()
		for i, pos := range positions {
			provedByRelease, err := s.releaseProves(ctx, pos, time.Second)
			if err != nil {
				return finding{}, err
			}
			if !provedByRelease {
				unprovedByRelease++
			}
			tried := trySolver(ctx, pos, 1, time.Second)
			if !tried.Proved {
				unproved++
				continue
			}
			endings, err := tried.check()
			if err != nil {
				return finding{}, fmt.Errorf("the checker refuses the proof of %s: %w", notation.FEN(pos), err)
			}
			playedOut += endings
			log("%d of %d positions: %d unproved, and %d by the release", i+1, len(positions), unproved, unprovedByRelease)
		}
		figure := fmt.Sprintf("%d of %d, and %d by the release. The checker sampled every proof, and played out %d small ones from their lines",
			unproved, len(positions), unprovedByRelease, playedOut)
		return finding{figure, metIf(2*unproved <= unprovedByRelease)}, ctx.Err()
	}}
}

// solveThreadsRow times the positions that one thread proves within a limit.
// That choice favours one thread, since it leaves out its unlucky runs.
func solveThreadsRow() row {
	const limit, target = 2 * time.Second, 1.6
	return row{"solve-threads", "The solver with two threads", fmt.Sprintf("%v times as fast", target), func(ctx context.Context, s *setup) (finding, error) {
		if s.Records == "" || s.Parallel < 2 {
			return finding{"it needs a folder of real games and two cores", notTried}, nil
		}
		positions, err := s.nearlyWonPositions()
		if err != nil {
			return finding{}, err
		}
		var byOne, byTwo time.Duration
		timed := 0
		for _, pos := range positions {
			one := trySolver(ctx, pos, 1, limit)
			if !one.Proved {
				continue
			}
			two := trySolver(ctx, pos, 2, 10*limit)
			if !two.Proved || two.Winner != one.Winner {
				return finding{}, cmp.Or(ctx.Err(), fmt.Errorf("two threads do not bear out one on %s", notation.FEN(pos)))
			}
			byOne += one.took
			byTwo += two.took
			timed++
		}
		speedUp := byOne.Seconds() / byTwo.Seconds()
		figure := fmt.Sprintf("%.2f times: %.1f s against %.1f, for the %d positions that one thread proves in %v",
			speedUp, byTwo.Seconds(), byOne.Seconds(), timed, limit)
		return finding{figure, metIf(speedUp >= target)}, ctx.Err()
	}}
}

// releaseProves reports whether the release's search and prover find a forced result in time.
func (s *setup) releaseProves(ctx context.Context, pos rules.Position, limit time.Duration) (bool, error) {
	release := exec.CommandContext(ctx, filepath.Join(s.Release, "breakthrough"), "uci")
	release.Stdin = strings.NewReader(fmt.Sprintf("position fen %s\ngo movetime %d\n", notation.FEN(pos), limit.Milliseconds()))
	said, err := release.Output()
	if err == nil && !strings.Contains(string(said), " score ") {
		err = fmt.Errorf("the release gave no score for %s", notation.FEN(pos))
	}
	return strings.Contains(string(said), " score mate "), err
}

// A solverRun is a new solver's try at a position.
type solverRun struct {
	solver.Result
	solver   *solver.Solver
	position rules.Position
	took     time.Duration
}

func trySolver(ctx context.Context, pos rules.Position, threads int, limit time.Duration) solverRun {
	s := solver.New(nnue.Wide(), solver.Options{Threads: threads})
	began := time.Now()
	result := s.Solve(pos, solver.Limits{Stop: func() bool { return ctx.Err() != nil || time.Since(began) >= limit }})
	return solverRun{result, s, pos, time.Since(began)}
}

// check has the checker sample the proof, and play out every defence from as far back along
// its line as it can. It returns the number of the line's positions that it played out.
func (r solverRun) check() (playedOut int, err error) {
	const positionLimit, randomRounds, engineRounds = 2000, 100, 3
	// The solver may not search, so that a gap in the proof cannot be filled unseen.
	noSearch := solver.Limits{Stop: func() bool { return true }}
	claim := checker.Claim{
		Position: r.position,
		Winner:   r.Winner,
		Answer:   func(pos rules.Position) (rules.Move, bool) { return r.solver.Answer(pos, noSearch) },
	}
	e := engine.New(engine.Options{HashMB: 1})
	engineDefender := func(pos rules.Position) rules.Move {
		return e.Search(pos, engine.Limits{Nodes: 1000}).Lines[0].Moves[0]
	}
	defenders := slices.Concat(
		slices.Repeat([]checker.Defender{checker.RandomDefender(rand.New(rand.NewPCG(1, 2)))}, randomRounds),
		slices.Repeat([]checker.Defender{engineDefender}, engineRounds),
	)
	for _, defender := range defenders {
		if err := claim.PlayAgainst(defender); err != nil {
			return 0, err
		}
	}
	along := []rules.Position{r.position}
	for i, m := range r.Line[:max(len(r.Line)-1, 0)] {
		next, err := along[i].Play(m)
		if err != nil {
			return 0, err
		}
		along = append(along, next)
	}
	for _, pos := range slices.Backward(along) {
		claim.Position = pos
		err := claim.PlayAll(positionLimit)
		if errors.Is(err, checker.ErrTooLarge) {
			break
		}
		if err != nil {
			return 0, err
		}
		playedOut++
	}
	return playedOut, nil
}

// nearlyWonPositions takes one position from each of some real games.
func (s *setup) nearlyWonPositions() ([]rules.Position, error) {
	const shortestGame = 21 // plies
	entries, err := os.ReadDir(s.Records)
	if err != nil {
		return nil, err
	}
	var games []notation.Game
	for _, entry := range entries {
		games = append(games, readGames(filepath.Join(s.Records, entry.Name()))...)
	}
	games = slices.DeleteFunc(games, func(game notation.Game) bool { return len(game.Steps) < shortestGame })
	// The solver was tuned on the games that this order puts first, so the rows start from its end.
	rand.New(rand.NewPCG(9, 9)).Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	// A game that stands in two files keeps only its first place.
	ends := map[rules.Position]bool{}
	games = slices.DeleteFunc(games, func(game notation.Game) bool {
		end, _ := game.End()
		repeated := ends[end]
		ends[end] = true
		return repeated
	})
	wanted := cmp.Or(s.Games, solverPositions)
	e := engine.New(engine.Options{HashMB: 1, Network: nnue.Narrow()})
	var positions []rules.Position
	for _, game := range slices.Backward(games) {
		if pos, ok := firstNearlyWon(e, game); ok && !slices.Contains(positions, pos) {
			positions = append(positions, pos)
		}
		if len(positions) == wanted {
			return positions, nil
		}
	}
	return nil, fmt.Errorf("%s holds only %d of the %d positions that are needed", s.Records, len(positions), wanted)
}

// firstNearlyWon finds a game's first position in which a search of 30,000 nodes gives
// the mover 99%, unless that score is forced. A glance spares it most of the game.
func firstNearlyWon(e *engine.Engine, game notation.Game) (rules.Position, bool) {
	score := func(pos rules.Position, nodes uint64) engine.Score {
		return e.Search(pos, engine.Limits{Nodes: nodes}).Lines[0].Score
	}
	pos := game.Start
	for _, step := range game.Steps {
		pos, _ = pos.Play(step.Move)
		if pos.Over() || score(pos, 500).Chances() < 0.75 {
			continue
		}
		e.Clear()
		if found := score(pos, 30_000); found.Chances() >= 0.99 {
			_, forced := found.Forced()
			return pos, !forced
		}
	}
	return pos, false
}

package main

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/rules"
)

// ladderGames puts a step within about five points; its target spans twenty.
const ladderGames = 300

func levelRow(level engine.Level) row {
	want := goal{70, 90, ladderGames}
	if level == engine.MaxLevel {
		want = goal{51, 100, 20}
	}
	title := fmt.Sprintf("Level %d against level %d", level, level-1)
	return row{fmt.Sprint("level", level), title, want.String(), func(ctx context.Context, s *setup) (finding, error) {
		result, found, err := s.play(ctx, s.level(level), s.level(level-1), want, 1)
		if err == nil && level < engine.MaxLevel {
			s.ladder[level] = []arena.Score{result.Score}
		}
		return found, err
	}}
}

// scaleRow checks that a step of 200 is worth about that, from a place on the scale.
func scaleRow(low engine.Elo) row {
	want := goal{68, 84, ladderGames}
	title := fmt.Sprintf("UCI_Elo %d against %d", low+200, low)
	return row{fmt.Sprint("scale", low), title, want.String(), func(ctx context.Context, s *setup) (finding, error) {
		_, found, err := s.play(ctx, s.at(low+200), s.at(low), want, 1)
		return found, err
	}}
}

func noviceRow() row {
	want := goal{25, 50, ladderGames}
	return row{"novice", "Level 1 against a novice", want.String(), func(ctx context.Context, s *setup) (finding, error) {
		opponent := arena.Entrant{Name: "novice", Launch: func(context.Context) (arena.Player, error) {
			return arena.Func(func(pos rules.Position) rules.Move {
				moves := arena.NoviceMoves(pos)
				return moves[rand.New(rand.NewPCG(s.seedFor(pos), 0)).IntN(len(moves))]
			}), nil
		}}
		_, found, err := s.play(ctx, s.level(engine.MinLevel), opponent, want, 1)
		return found, err
	}}
}

// level plays as the page does.
func (s *setup) level(level engine.Level) arena.Entrant {
	return s.playingAs(fmt.Sprint("level ", level), engine.Opponent{Level: level})
}

func (s *setup) at(elo engine.Elo) arena.Entrant {
	return s.playingAs(fmt.Sprint("Elo ", elo), engine.Opponent{Elo: elo})
}

func (s *setup) playingAs(name string, opponent engine.Opponent) arena.Entrant {
	return arena.Playing(name, engine.Options{Network: nnue.Wide(), Solver: engine.SmallSolver{}}, opponent, s.Seed)
}

// seedFor makes a game the same whichever table it is played at.
func (s *setup) seedFor(pos rules.Position) uint64 { return board.From(pos).Hash() ^ s.Seed }

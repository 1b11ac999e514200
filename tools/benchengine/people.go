package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
	"github.com/breakthrough/breakthrough/tools/realgames"
)

// peopleRows measure how much the opponents play like people, and unlike each other.
func peopleRows() []row {
	rows := []row{humanRow(1250, 26), humanRow(1450, 31), humanRow(1740, 36), humanRow(2020, 36)}
	for level := engine.MinLevel; level < engine.MaxLevel; level++ {
		rows = append(rows, habitRow(level))
	}
	return rows
}

// humanRow counts how often a strength makes the very move that a person made.
func humanRow(strength engine.Elo, target float64) row {
	title := fmt.Sprintf("UCI_Elo %d makes a person's move, in the middle of held-out games", strength)
	return row{fmt.Sprint("human", strength), title, fmt.Sprintf("%.0f%%", target), func(ctx context.Context, s *setup) (finding, error) {
		if s.Records == "" {
			return finding{"no folder of real games was given", notTried}, nil
		}
		choices, err := realgames.Read(s.Records, s.Programs)
		if err != nil {
			return finding{}, err
		}
		e := engine.New(engine.Options{HashMB: 1})
		random := rand.New(rand.NewPCG(s.Seed, 0))
		asked, same := 0, 0
		for _, choice := range choices.HeldOut {
			if !choice.InMiddle() || ctx.Err() != nil {
				continue
			}
			turn := engine.Turn{Position: choice.Position, Played: choice.Played, Seed: random.Uint64()}
			asked++
			if e.PlayAs(engine.Opponent{Elo: strength}, turn).Lines[0].Moves[0] == choice.Move {
				same++
			}
		}
		percent := 100 * float64(same) / float64(asked)
		return finding{fmt.Sprintf("%.1f%% of %d moves", percent, asked), metIf(percent >= target)}, ctx.Err()
	}}
}

// habitMoves is how many of a player's first moves are counted.
const habitMoves = 15

// ownMove is a player's move and the board that it was made on, turned so that the player goes up.
type ownMove struct {
	board.Board
	move board.Move
}

func (m ownMove) isStraight() bool { return m.move.To()%8 == m.move.From()%8 }
func (m ownMove) captures() bool   { return m.Enemy&m.move.ToBit() != 0 }

// after returns the player's pieces once the move is made.
func (m ownMove) after() uint64 { return m.Play(m.move).Pass().Own }

func (m ownMove) givesAway() bool {
	attacked := board.AttacksDown(m.Enemy)&m.move.ToBit() != 0
	guarded := board.AttacksUp(m.after())&m.move.ToBit() != 0
	return attacked && !guarded && !m.captures()
}

// habitCount is what an onlooker would count to see an animal's habit.
type habitCount struct {
	title string
	of    func(opening []ownMove) int
	// fewer is set if the habit lowers the count.
	fewer bool
}

func movesThat(fit func(ownMove) bool) func([]ownMove) int {
	return func(opening []ownMove) int {
		count := 0
		for _, m := range opening {
			if fit(m) {
				count++
			}
		}
		return count
	}
}

func piecesOnThirdRow(opening []ownMove) int {
	return bits.OnesCount64(opening[len(opening)-1].after() & board.Row3)
}

var habitCounts = [engine.MaxLevel]habitCount{
	1: {title: "straight moves", of: movesThat(ownMove.isStraight)},
	2: {title: "diagonal moves", of: movesThat(func(m ownMove) bool { return !m.isStraight() })},
	3: {title: "moves in the enemy's half", of: movesThat(func(m ownMove) bool { return m.move.To()/8 >= 4 })},
	4: {title: "captures", of: movesThat(ownMove.captures)},
	5: {title: "pieces on its third row at the end", of: piecesOnThirdRow},
	6: {title: "unguarded steps into an attack", of: movesThat(ownMove.givesAway)},
	7: {title: "moves to the files f to h", of: movesThat(func(m ownMove) bool { return m.move.To()%8 >= 5 })},
	8: {title: "moves from the home row", of: movesThat(func(m ownMove) bool { return m.move.From()/8 == 0 }), fewer: true},
	9: {title: "moves to the files d and e", of: movesThat(func(m ownMove) bool { return m.move.To()%8 == 3 || m.move.To()%8 == 4 })},
}

// habitRow compares an animal with UCI_Elo of its rating. Both play that UCI_Elo,
// and the gap is measured in the larger of their two standard deviations. Since counts
// are whole numbers, a deviation counts as at least a half.
func habitRow(level engine.Level) row {
	const target, games = 1.5, 200
	count := habitCounts[level]
	title := fmt.Sprintf("Level %d beside UCI_Elo %d, in %d moves: %s", level, level.Elo(), habitMoves, count.title)
	return row{fmt.Sprint("habit", level), title, fmt.Sprintf("%.1f standard deviations", target), func(ctx context.Context, s *setup) (finding, error) {
		plain := engine.Opponent{Elo: level.Elo()}
		with := count.sample(ctx, engine.Opponent{Level: level}, plain, cmp.Or(s.Games, games), s.Seed)
		without := count.sample(ctx, plain, plain, cmp.Or(s.Games, games), s.Seed)
		gap := (with.mean - without.mean) / max(with.deviation, without.deviation, 0.5)
		if count.fewer {
			gap = -gap
		}
		return finding{fmt.Sprintf("%v against %v: %.1f", with, without, gap), metIf(gap >= target)}, ctx.Err()
	}}
}

// spread sums up a count over many games.
type spread struct{ mean, deviation float64 }

func (s spread) String() string { return fmt.Sprintf("%.1f ± %.1f", s.mean, s.deviation) }

// sample counts a player's openings against an opponent, with each colour in turn.
func (c habitCount) sample(ctx context.Context, player, opponent engine.Opponent, games int, seed uint64) spread {
	e := engine.New(engine.Options{HashMB: 1})
	random := rand.New(rand.NewPCG(seed, 0))
	var sum, squares float64
	for game := 0; game < games && ctx.Err() == nil; game++ {
		side := rules.Side(game % 2)
		turn := engine.Turn{Position: rules.Start(), Seed: random.Uint64()}
		var opening []ownMove
		for len(opening) < habitMoves && !turn.Position.Over() {
			mover := opponent
			if turn.Position.Turn() == side {
				mover = player
			}
			move := e.PlayAs(mover, turn).Lines[0].Moves[0]
			if turn.Position.Turn() == side {
				opening = append(opening, ownMove{board.From(turn.Position), board.MoveFrom(move)})
			}
			turn.Position, _ = turn.Position.Play(move)
			turn.Played = append(turn.Played, move)
		}
		count := float64(c.of(opening))
		sum += count
		squares += count * count
	}
	mean := sum / float64(games)
	return spread{mean, math.Sqrt(squares/float64(games) - mean*mean)}
}

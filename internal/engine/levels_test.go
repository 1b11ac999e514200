package engine

import (
	"math/rand/v2"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEveryLevelTakesAWinAndStopsOne(t *testing.T) {
	e, random := small(), rand.New(rand.NewPCG(5, 1))
	wins, saves := 0, 0
	var opponents []Opponent
	for animal := MinLevel; animal <= MaxLevel; animal++ {
		opponents = append(opponents, Opponent{Level: animal}, Opponent{Elo: animal.Elo() - 150})
	}
	stopAtOnce := func() bool { return true }
	for range 12 {
		for _, position := range randomRound(random) {
			plies, targets := board.From(position).Race()
			threatened := mustCapture(position)
			if plies != 1 && !threatened {
				continue
			}
			for _, opponent := range opponents {
				m := e.PlayAs(opponent, Turn{Position: position, Seed: random.Uint64(), Stop: stopAtOnce}).Lines[0].Moves[0]
				next, err := position.Play(m)
				if err != nil || plies == 1 && !next.Over() || threatened && board.MoveFrom(m).ToBit() != targets {
					t.Fatalf("%+v plays %v in %x", opponent, m, board.From(position))
				}
				if threatened {
					saves++
				} else {
					wins++
				}
			}
		}
	}
	if wins == 0 || saves == 0 {
		t.Errorf("tried %d wins and %d saves", wins, saves)
	}
}

func TestTheWeakestLevelSeldomStepsIntoACapture(t *testing.T) {
	e, random := small(), rand.New(rand.NewPCG(5, 2))
	moves, careless := 0, 0
	for range 30 {
		for _, position := range randomRound(random) {
			m, _ := e.Play(position, MinLevel, random.Uint64(), nil)
			b, to := board.From(position), board.MoveFrom(m).ToBit()
			moves++
			if to&^b.Enemy&board.AttacksDown(b.Enemy) != 0 {
				careless++
			}
		}
	}
	if careless*20 > moves {
		t.Errorf("%d of %d moves stepped onto an attacked square", careless, moves)
	}
}

func TestLevelsVaryBySeedAlone(t *testing.T) {
	fresh, used := small(), New(Options{HashMB: 2, Threads: 2})
	used.Search(rules.Start(), Limits{Nodes: 5000})
	for strength := MinLevel; strength < MaxLevel; strength++ {
		played := map[rules.Move]bool{}
		for seed := uint64(0); seed < 20 && len(played) < 2; seed++ {
			m, _ := fresh.Play(rules.Start(), strength, seed, nil)
			if again, _ := used.Play(rules.Start(), strength, seed, nil); again != m {
				t.Fatalf("level %d with seed %d plays %v, and then %v", strength, seed, m, again)
			}
			played[m] = true
		}
		if len(played) < 2 {
			t.Errorf("level %d always opens with %v", strength, played)
		}
	}
}

func TestNoMoveWhenTheRoundIsOver(t *testing.T) {
	over, _ := rules.NewPosition(1<<63, 1<<20, rules.Red)
	if m, ok := small().Play(over, DefaultLevel, 1, nil); ok {
		t.Errorf("got %v", m)
	}
}

func TestStrengthMixesTheTwoNearestStyles(t *testing.T) {
	const draws = 2000
	random := rand.New(rand.NewPCG(5, 3))
	for i, upper := range rungs[1:] {
		lower := rungs[i]
		if lower.elo >= upper.elo {
			t.Fatalf("rung %d is not below the next", i)
		}
		for quarters := range Elo(5) {
			counts := map[Elo]Elo{}
			for range draws {
				counts[rungFor(lower.elo+(upper.elo-lower.elo)*quarters/4, random).elo]++
			}
			miss := counts[upper.elo] - draws*quarters/4
			if counts[lower.elo]+counts[upper.elo] != draws || max(miss, -miss) > draws/25*min(quarters%4, 1) {
				t.Errorf("%d quarters of the way from %d to %d gives %v", quarters, lower.elo, upper.elo, counts)
			}
		}
	}
	if rungFor(-1, random).elo != rungs[0].elo || rungFor(1<<20, random).elo != rungs[len(rungs)-1].elo {
		t.Error("a strength off the scale does not count as its end")
	}
}

func TestTheOpponentsThatGlanceSearchOnlyOnePly(t *testing.T) {
	e, random := small(), rand.New(rand.NewPCG(5, 5))
	for _, position := range randomRound(random) {
		for animal := MinLevel; Glances(animal.Elo()); animal++ {
			for _, opponent := range []Opponent{{Level: animal}, {Elo: animal.Elo() - 1}} {
				if reply := e.PlayAs(opponent, Turn{Position: position, Seed: random.Uint64()}); reply.Depth != 1 {
					t.Fatalf("%+v searches to depth %d", opponent, reply.Depth)
				}
			}
		}
	}
}

func TestAnOpponentHeedsTheLastMoves(t *testing.T) {
	e, random := small(), rand.New(rand.NewPCG(5, 6))
	opponent := Opponent{Elo: 1250}
	turn := Turn{Position: rules.Start()}
	differs := false
	for !turn.Position.Over() {
		turn.Seed = random.Uint64()
		move := e.PlayAs(opponent, turn).Lines[0].Moves[0]
		differs = differs || move != e.PlayAt(turn.Position, opponent.Elo, turn.Seed, nil).Lines[0].Moves[0]
		turn.Position, _ = turn.Position.Play(move)
		turn.Played = append(turn.Played, move)
	}
	if !differs {
		t.Error("it plays a whole round alike with and without them")
	}
}

func TestAHigherStrengthWins(t *testing.T) {
	e, random := small(), rand.New(rand.NewPCG(5, 4))
	for _, low := range []Elo{100, 800, 1500} {
		wins := 0
		for game := range 40 {
			position, strong := rules.Start(), rules.Side(game%2)
			for !position.Over() {
				strength := low
				if position.Turn() == strong {
					strength += 400
				}
				position, _ = position.Play(e.PlayAt(position, strength, random.Uint64(), nil).Lines[0].Moves[0])
			}
			if outcome, _ := position.Outcome(); outcome.Winner == strong {
				wins++
			}
		}
		if wins < 30 {
			t.Errorf("%d won %d of 40 against %d", low+400, wins, low)
		}
	}
}

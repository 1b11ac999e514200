package engine

import (
	"math/rand/v2"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEveryLevelTakesAWinAndStopsOne(t *testing.T) {
	e, random, wins, saves := small(), rand.New(rand.NewPCG(5, 1)), 0, 0
	stopAtOnce := func() bool { return true }
	for range 12 {
		for _, position := range randomRound(random) {
			plies, targets := board.From(position).Race()
			threatened := mustCapture(position)
			for strength := MinLevel; strength <= MaxLevel && (plies == 1 || threatened); strength++ {
				m, _ := e.Play(position, strength, random.Uint64(), stopAtOnce)
				next, err := position.Play(m)
				if err != nil || plies == 1 && !next.Over() || threatened && board.MoveFrom(m).ToBit() != targets {
					t.Fatalf("level %d plays %v in %x", strength, m, board.From(position))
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
	e, random, moves, careless := small(), rand.New(rand.NewPCG(5, 2)), 0, 0
	for range 30 {
		for _, position := range randomRound(random) {
			m, _ := e.Play(position, MinLevel, random.Uint64(), nil)
			b, to := board.From(position), board.MoveFrom(m).ToBit()
			if moves++; to&^b.Enemy&board.AttacksDown(b.Enemy) != 0 {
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

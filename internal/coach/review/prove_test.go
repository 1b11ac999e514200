package review

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/rules"
)

// Blue wins by a6-a7, and loses the race after anything else.
const thrownRace = `[FEN "2p2pp1/1p6/P7/8/8/7p/8/1PP2P2 w - - 0 1"] b1b2 h3h2 a6a7 h2h1 0-1`

func newSolver() *solver.Solver { return solver.New(nnue.Wide(), solver.Options{MemoryMB: 4}) }

func TestADeepReviewIsStoredWithItsProofs(t *testing.T) {
	game, quick := reviewed(t, thrownRace)
	done := 0
	proofs, err := Prove(newSolver(), game, quick, solver.Limits{Nodes: SolverNodes}, func(percent int) { done = percent })
	if err != nil || len(proofs) != 5 || done != 100 {
		t.Fatalf("got %v at %d%%, %v", proofs, done, err)
	}
	stretch, err := ExamineDeeply(coach.New(indifferent{}), game, 0, proofs)
	if err != nil {
		t.Fatal(err)
	}
	made, _ := Join(game, []Stretch{stretch})
	stored, _ := json.Marshal(made)
	deep, err := Read(stored, game)
	if err != nil || !deep.Deep || !deep.IsWonBy(rules.Blue) || !deep.After(1).IsWonBy(rules.Red) || deep.Moves[0].Win != "a6a7" {
		t.Errorf("got %s, %v", stored, err)
	}

	storedQuick, _ := json.Marshal(quick)
	if !Surpasses(stored, storedQuick) || Surpasses(storedQuick, stored) || !Surpasses(storedQuick, nil) || Surpasses(stored, stored) {
		t.Error("a deep review must beat a quick one, and a quick one none")
	}
	deep.Moves[0].Win = "a1a8"
	damaged, _ := json.Marshal(deep)
	if _, err := Read(damaged, game); !errors.Is(err, errUnfit) {
		t.Errorf("an illegal winning move gives %v", err)
	}
}

func TestAProofOverrulesTheEngine(t *testing.T) {
	game, _ := reviewed(t, quietGame)
	proofs := []Proof{{Ply: 2, Winner: Blue, Move: "b2b3"}, {Ply: 3, Winner: Red, Move: "b7b6"}}
	stretch, err := ExamineDeeply(coach.New(indifferent{}), game, 0, proofs)
	if err != nil {
		t.Fatal(err)
	}
	if m := stretch.Moves[2]; m.Loss != 100 || m.Mistake.Mark != Blunder || m.Mistake.Better != "b2-b3" || m.Win != "b2b3" {
		t.Errorf("got %+v", m)
	}
	for _, unfit := range []Proof{{Ply: 99, Winner: Blue}, {Ply: 0, Winner: Blue, Move: "a1a8"}} {
		if _, err := ExamineDeeply(coach.New(indifferent{}), game, 0, []Proof{unfit}); !errors.Is(err, errUnfitProofs) {
			t.Errorf("%v gives %v", unfit, err)
		}
	}
}

func TestProvingCanBeStopped(t *testing.T) {
	game, quick := reviewed(t, thrownRace)
	_, err := Prove(newSolver(), game, quick, solver.Limits{Stop: func() bool { return true }}, func(int) {})
	if !errors.Is(err, coach.ErrStopped) {
		t.Errorf("got %v", err)
	}
}

func TestATryAtAProvenWinIsJudgedByTheSolver(t *testing.T) {
	game, _ := reviewed(t, quietGame)
	proofs := []Proof{{Ply: 2, Winner: Blue, Move: "b2b3"}, {Ply: 3, Winner: Red, Move: "b7b6"}}
	stretch, err := ExamineDeeply(coach.New(indifferent{}), game, 0, proofs)
	if err != nil {
		t.Fatal(err)
	}
	pos := fact.After(game.Start, game.Moves()[:2]...)
	for _, c := range []struct {
		winner  rules.Side
		proved  bool
		outcome coach.Outcome
		want    string
	}{
		{rules.Blue, true, coach.Solved, "coach.retry.proven-win"},
		{rules.Red, true, coach.Wrong, "coach.retry.proven-loss"},
		{rules.Blue, false, coach.Aside, "coach.retry.unproven"},
	} {
		solve := func(rules.Position, func() bool) (rules.Side, bool, error) { return c.winner, c.proved, nil }
		got, err := Retry(coach.New(indifferent{}).WithSolver(solve), pos, stretch.Moves[2], move("e2e3"))
		if err != nil || got.Note.Messages[0].ID != c.want || got.Outcome != c.outcome {
			t.Errorf("%+v: got %+v, %v", c, got, err)
		}
	}
}

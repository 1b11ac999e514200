package board_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/rules"
)

func unfinished() *rapid.Generator[rules.Position] {
	return rulestest.Positions().Filter(func(pos rules.Position) bool { return !pos.Over() })
}

func TestMovesMatchTheRules(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := unfinished().Draw(t, "position")
		targets := rapid.OneOf(rapid.Just(board.Anywhere), rapid.Uint64()).Draw(t, "targets")
		var want []board.Move
		for _, m := range pos.Moves() {
			if step := board.MoveFrom(m); step.ToBit()&targets != 0 {
				want = append(want, step)
			}
		}
		slices.Sort(want)
		got := board.From(pos).Moves(new([board.MaxMoves]board.Move), targets)
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAllowsOnlyLegalMoves(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := unfinished().Draw(t, "position")
		var legal [256]bool
		for _, m := range pos.Moves() {
			legal[board.MoveFrom(m)] = true
		}
		for m, want := range legal {
			if board.From(pos).Allows(board.Move(m)) != want {
				t.Fatalf("Allows(%d) should be %v", m, want)
			}
		}
	})
}

func TestPlayMatchesTheRules(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := unfinished().Draw(t, "position")
		hashes := map[uint64]bool{}
		for _, m := range pos.Moves() {
			step := board.MoveFrom(m)
			want, _ := pos.Play(m)
			got := board.From(pos).Play(step)
			switch {
			case step.For(pos.Turn()) != m:
				t.Fatalf("%v comes back as %v", m, step.For(pos.Turn()))
			case got != board.From(want):
				t.Fatalf("%v gives %x, want %x", m, got, board.From(want))
			case got.Lost() != want.Over():
				t.Fatalf("after %v, Lost should be %v", m, want.Over())
			case step.Mirror() != board.MoveFrom(m.Mirror()):
				t.Fatalf("%v is mirrored wrongly", m)
			case hashes[got.Hash()]:
				t.Fatalf("%v leads to the same hash as another move", m)
			}
			hashes[got.Hash()] = true
		}
	})
}

func TestPassAndMirrorMatchTheRules(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := rulestest.Positions().Draw(t, "position")
		passed, _ := rules.NewPosition(pos.Pieces(rules.Blue), pos.Pieces(rules.Red), pos.Turn().Other())
		if b := board.From(pos); b.Pass() != board.From(passed) || b.Mirror() != board.From(pos.Mirror()) {
			t.Fatalf("%x passes to %x and mirrors to %x", b, b.Pass(), b.Mirror())
		}
	})
}

func TestAttacksAreTheTwoForwardDiagonals(t *testing.T) {
	for from := range rules.Square(64) {
		for ahead, attacks := range map[int]func(uint64) uint64{1: board.AttacksUp, -1: board.AttacksDown} {
			var want uint64
			for _, across := range []int{-1, 1} {
				if to, ok := rules.SquareAt(from.File()+across, from.Rank()+ahead); ok {
					want |= 1 << to
				}
			}
			if got := attacks(1 << from); got != want {
				t.Errorf("from %v, going %+d: got %x, want %x", from, ahead, got, want)
			}
		}
	}
}

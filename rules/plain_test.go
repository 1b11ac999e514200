package rules_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/rules"
)

// plain is the game written square by square, with no bitboards.
type plain struct {
	cells [64]string // "Blue", "Red" or ""
	turn  string
}

func plainFrom(pos rules.Position) plain {
	p := plain{turn: pos.Turn().String()}
	for s := range rules.Square(64) {
		if side, ok := pos.At(s); ok {
			p.cells[s] = side.String()
		}
	}
	return p
}

func (p plain) outcome() (rules.Outcome, bool) {
	switch {
	case slices.Contains(p.cells[56:], "Blue"):
		return rules.Outcome{Winner: rules.Blue, By: rules.ReachedFarRow}, true
	case slices.Contains(p.cells[:8], "Red"):
		return rules.Outcome{Winner: rules.Red, By: rules.ReachedFarRow}, true
	case !slices.Contains(p.cells[:], "Red"):
		return rules.Outcome{Winner: rules.Blue, By: rules.CapturedAll}, true
	case !slices.Contains(p.cells[:], "Blue"):
		return rules.Outcome{Winner: rules.Red, By: rules.CapturedAll}, true
	}
	return rules.Outcome{}, false
}

func (p plain) moves() []rules.Move {
	if _, over := p.outcome(); over {
		return nil
	}
	forward := map[string]int{"Blue": 1, "Red": -1}[p.turn]
	var moves []rules.Move
	for from, piece := range p.cells {
		for across := -1; across <= 1; across++ {
			file, rank := from%8+across, from/8+forward
			if piece != p.turn || file < 0 || file > 7 {
				continue
			}
			if target := p.cells[rank*8+file]; target == "" || (target != p.turn && across != 0) {
				moves = append(moves, rules.Move{From: rules.Square(from), To: rules.Square(rank*8 + file)})
			}
		}
	}
	return moves
}

func (p plain) play(m rules.Move) plain {
	p.cells[m.To], p.cells[m.From] = p.turn, ""
	p.turn = map[string]string{"Blue": "Red", "Red": "Blue"}[p.turn]
	return p
}

func TestMovesAndOutcomeMatchPlainRules(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := rulestest.Positions().Draw(t, "position")
		if got, want := pos.Moves(), plainFrom(pos).moves(); !slices.Equal(got, want) || pos.Perft(1) != uint64(len(want)) {
			t.Fatalf("got %v, counted as %d; want %v", got, pos.Perft(1), want)
		}
		got, over := pos.Outcome()
		if want, wantOver := plainFrom(pos).outcome(); got != want || over != wantOver {
			t.Fatalf("got %v, %v; want %v, %v", got, over, want, wantOver)
		}
		if over == (len(pos.Moves()) > 0) {
			t.Fatal("a side must have a move exactly when the round is not over")
		}
	})
}

func TestPlayMatchesPlainRulesForEveryPairOfSquares(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := rulestest.Positions().Draw(t, "position")
		before := plainFrom(pos)
		legal := before.moves()
		for pair := range 65 * 65 {
			m := rules.Move{From: rules.Square(pair / 65), To: rules.Square(pair % 65)}
			after, err := pos.Play(m)
			switch {
			case (err == nil) != slices.Contains(legal, m):
				t.Fatalf("%v gives %v, but the legal moves are %v", m, err, legal)
			case err != nil && after != pos:
				t.Fatalf("%v is illegal, yet changed the position", m)
			case err == nil && plainFrom(after) != before.play(m):
				t.Fatalf("%v gives %v, want %v", m, plainFrom(after), before.play(m))
			case err == nil && pos.IsCapture(m) != (before.cells[m.To] != ""):
				t.Fatalf("IsCapture(%v) is wrong", m)
			}
		}
	})
}

func TestMirrorImagePlaysTheSame(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := rulestest.Positions().Draw(t, "position")
		want := plainFrom(pos)
		for rank := range slices.Chunk(want.cells[:], 8) {
			slices.Reverse(rank)
		}
		if got := plainFrom(pos.Mirror()); got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
		for _, m := range pos.Moves() {
			after, _ := pos.Play(m)
			if mirrored, err := pos.Mirror().Play(m.Mirror()); err != nil || mirrored != after.Mirror() {
				t.Fatalf("%v plays differently in the mirror: %v", m, err)
			}
		}
	})
}

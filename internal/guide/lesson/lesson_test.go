package lesson

import (
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/coach/puzzle"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/guide"
	"github.com/breakthrough/breakthrough/rules"
)

// ideas lists the first moves that use each lesson's idea, with the reply that
// the lesson's remark counts on, if it does.
var ideas = map[string]map[string]string{
	"runner":        {"b5a6": "", "b5b6": "", "b5c6": ""},
	"race":          {"b2c3": "e5"},
	"lone-defender": {"d5d6": "b4"},
	"pair":          {"f1e2": "e4"},
	"exchange":      {"a6b7": "a8b7", "c6b7": "a8b7"},
	"home-guards":   {"e1d2": "a3"},
	"deflection":    {"a6a7": "b8a7", "d6c7": "b8c7"},
	"two-fronts":    {"c4d5": "f8e7"},
}

func newCoach() *coach.Coach { return coach.New(engine.New(engine.Options{HashMB: 1})) }

func TestTheIdeaWinsAndEveryOtherMoveLoses(t *testing.T) {
	prover := proof.New(1)
	for _, l := range All {
		if win := prover.Wins(l.Position(), rules.Blue, l.Moves, proof.Budget{}); win.Verdict != proof.Yes || win.Moves != l.Moves {
			t.Errorf("%s is not a win in exactly %d: %+v", l.ID, l.Moves, win)
		}
		for _, m := range l.Position().Moves() {
			winner, within := rules.Red, coach.Horizon
			if _, isIdea := ideas[l.ID][m.String()]; isIdea {
				winner, within = rules.Blue, l.Moves-1
			}
			if prover.Wins(fact.After(l.Position(), m), winner, within, proof.Budget{}).Verdict != proof.Yes {
				t.Errorf("%s: after %v, %v does not win within %d", l.ID, m, winner, within)
			}
		}
	}
}

func TestEveryFirstMoveGetsItsRemarkAndTheReplyThatItDescribes(t *testing.T) {
	c := newCoach()
	for _, l := range All {
		for _, m := range l.Position().Moves() {
			step, err := l.Try(c, nil, m)
			if err != nil || l.remark(m) == "" || !strings.Contains(step.Note.Text, l.remark(m)) {
				t.Fatalf("%s: %v gets %q, %v", l.ID, m, step.Note.Text, err)
			}
			t.Log(l.ID, m, step.Note.Text, step.Line)
			reply, isIdea := ideas[l.ID][m.String()]
			if isIdea != (step.Outcome == puzzle.Right) || !strings.HasPrefix(step.Line[0].String(), reply) {
				t.Errorf("%s: %v is %s and answered by %v", l.ID, m, step.Outcome, step.Line)
			}
		}
	}
}

func TestEveryPathEndsInTheLessonOrInAShownReason(t *testing.T) {
	c := newCoach()
	for _, l := range All {
		wins := 0
		var walk func(played []rules.Move)
		walk = func(played []rules.Move) {
			pos := fact.After(l.Position(), played...)
			for _, m := range pos.Moves() {
				step, err := l.Try(c, played, m)
				switch {
				case err != nil || step.Note.Text == "" || step.Outcome == puzzle.Wrong && len(step.Line) == 0:
					t.Fatalf("%s: %v then %v gets %+v, %v", l.ID, played, m, step, err)
				case step.Outcome == puzzle.Right:
					walk(slices.Concat(played, []rules.Move{m}, step.Line))
				case step.Outcome == puzzle.Solved && strings.HasSuffix(step.Note.Text, l.Learned):
					wins++
				}
			}
		}
		if walk(nil); wins == 0 {
			t.Errorf("%s cannot be won", l.ID)
		}
	}
}

func TestTheMarkedConeIsAllThatThePieceCanReach(t *testing.T) {
	l, _ := Find("runner")
	g5, _ := rules.SquareAt(6, 4)
	for square := range (^rules.SquareSet(0)).All() {
		if guide.Squares(l.Marked).Has(square) != fact.Cone(rules.Blue, g5).Has(square) {
			t.Errorf("the cone is wrong on %v", square)
		}
	}
}

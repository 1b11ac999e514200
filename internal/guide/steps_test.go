package guide_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/guide"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEachStepAcceptsJustWhatItAsksFor(t *testing.T) {
	want := map[string]string{
		"step":       "d3d4",
		"diagonal":   "e4d5 e4f5",
		"capture":    "d4e5",
		"blocked":    "e4d5 e4f5",
		"choice":     "d5d6 d5e6",
		"far-row":    "f7e8 f7g8",
		"last-piece": "c4d5",
	}
	for _, step := range guide.Steps {
		var accepted []string
		for _, m := range step.Position().Moves() {
			done, answer, err := step.Try(m)
			if err != nil || answer == "" {
				t.Errorf("%s: %v gets the answer %q and the error %v", step.ID, m, answer, err)
			}
			if done {
				accepted = append(accepted, m.String())
			}
		}
		if got := strings.Join(accepted, " "); got == "" || got != want[step.ID] {
			t.Errorf("%s accepts %q, want %q", step.ID, got, want[step.ID])
		}
	}
}

func TestStepsRefuseWhatTheRulesRefuse(t *testing.T) {
	for _, c := range []struct {
		id, move string
		want     rules.MoveError
	}{
		{"step", "d3d5", rules.TooFar},
		{"step", "d3d2", rules.Backward},
		{"diagonal", "e4f4", rules.Sideways},
		{"blocked", "e4e5", rules.StraightCapture},
		{"far-row", "f7f8", rules.StraightCapture},
	} {
		step, _ := guide.FindStep(c.id)
		m, _ := notation.ParseMove(c.move)
		if done, _, err := step.Try(m); done || !errors.Is(err, c.want) {
			t.Errorf("%s: %s gives %v, %v; want %v", c.id, c.move, done, err, c.want)
		}
	}
}

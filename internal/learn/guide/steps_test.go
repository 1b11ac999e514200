package guide_test

import (
	"errors"
	"testing"

	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEveryStepHasLegalAnswersAndWordsForEveryMove(t *testing.T) {
	for _, step := range guide.Steps() {
		accepted := 0
		for _, m := range step.Position().Moves() {
			done, says, err := step.Try(m)
			if _, unworded := words.Format(says); err != nil || unworded != nil {
				t.Errorf("%s: %v gets %v, %v", step.ID, m, err, unworded)
			}
			if done {
				accepted++
			}
		}
		if accepted == 0 || accepted != len(step.Answers) {
			t.Errorf("%s accepts %d of its answers %v", step.ID, accepted, step.Answers)
		}
	}
}

func TestTheAnswersAreTheMovesThatShowTheRule(t *testing.T) {
	type rule func(rules.Position, rules.Move) bool
	diagonal := func(_ rules.Position, m rules.Move) bool { return m.From.File() != m.To.File() }
	not := func(shows rule) rule {
		return func(pos rules.Position, m rules.Move) bool { return !shows(pos, m) }
	}
	winsBy := func(ending rules.Ending) rule {
		return func(pos rules.Position, m rules.Move) bool {
			after, _ := pos.Play(m)
			outcome, over := after.Outcome()
			return over && outcome.By == ending
		}
	}
	for id, shows := range map[string]rule{
		"step":       not(diagonal),
		"diagonal":   diagonal,
		"capture":    rules.Position.IsCapture,
		"blocked":    diagonal,
		"choice":     not(rules.Position.IsCapture),
		"far-row":    winsBy(rules.ReachedFarRow),
		"last-piece": winsBy(rules.CapturedAll),
	} {
		step, _ := guide.FindStep(id)
		for _, m := range step.Position().Moves() {
			if done, _, _ := step.Try(m); done != shows(step.Position(), m) {
				t.Errorf("%s: %v is judged done: %v", id, m, done)
			}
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

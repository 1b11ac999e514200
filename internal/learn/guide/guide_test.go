package guide_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEveryRuleHasLegalAnswersAndWordsForEveryMove(t *testing.T) {
	for _, rule := range guide.Rules {
		accepted := 0
		for _, m := range rule.Position().Moves() {
			verdict, err := rule.Try(m)
			if err != nil {
				t.Fatalf("%s: %v gets %v", rule.ID, m, err)
			}
			if _, err := words.Format(verdict.Note.Messages[0]); err != nil {
				t.Errorf("%s: %v gets %v", rule.ID, m, err)
			}
			if verdict.Outcome == coach.Solved {
				accepted++
			}
		}
		if accepted == 0 || accepted != len(rule.Answers) {
			t.Errorf("%s accepts %d of its answers %v", rule.ID, accepted, rule.Answers)
		}
	}
}

func TestTheAnswersAreTheMovesThatShowTheRule(t *testing.T) {
	type test func(rules.Position, rules.Move) bool
	diagonal := func(_ rules.Position, m rules.Move) bool { return m.From.File() != m.To.File() }
	not := func(shows test) test {
		return func(pos rules.Position, m rules.Move) bool { return !shows(pos, m) }
	}
	winsBy := func(ending rules.Ending) test {
		return func(pos rules.Position, m rules.Move) bool {
			after, _ := pos.Play(m)
			outcome, over := after.Outcome()
			return over && outcome.By == ending
		}
	}
	for id, shows := range map[string]test{
		"step":       not(diagonal),
		"diagonal":   diagonal,
		"capture":    rules.Position.IsCapture,
		"blocked":    diagonal,
		"choice":     not(rules.Position.IsCapture),
		"far-row":    winsBy(rules.ReachedFarRow),
		"last-piece": winsBy(rules.CapturedAll),
	} {
		rule, _ := guide.FindRule(id)
		for _, m := range rule.Position().Moves() {
			if verdict, _ := rule.Try(m); verdict.Outcome.Accepted() != shows(rule.Position(), m) {
				t.Errorf("%s: %v is judged %v", id, m, verdict.Outcome)
			}
		}
	}
}

func TestTriesRefuseWhatTheRulesRefuse(t *testing.T) {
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
		rule, _ := guide.FindRule(c.id)
		m, _ := notation.ParseMove(c.move)
		if verdict, err := rule.Try(m); verdict.Outcome.Accepted() || !errors.Is(err, c.want) {
			t.Errorf("%s: %s gives %v, %v; want %v", c.id, c.move, verdict, err, c.want)
		}
	}
}

func TestEveryExerciseHasItsOwnIDAndAllItsWords(t *testing.T) {
	seen := map[string]bool{}
	for _, e := range guide.Rules {
		address := "rule-" + e.ID
		if seen[address] {
			t.Errorf("%s comes twice", address)
		}
		seen[address] = true
		phrases := slices.Concat(e.Idea, []guide.Phrase{e.Title, e.Task})
		if e.Marked != "" {
			phrases = append(phrases, e.MarkedAs)
		}
		for _, phrase := range phrases {
			if _, err := words.Format(phrase.Message()); err != nil {
				t.Errorf("%s: %v", address, err)
			}
		}
	}
}

func TestTheCaptureThatCanBeTakenBackShowsHow(t *testing.T) {
	rule, _ := guide.FindRule("choice")
	moves := rule.Position().Moves()
	verdict, err := rule.Try(moves[slices.IndexFunc(moves, rule.Position().IsCapture)])
	if err != nil || len(verdict.Line) != 1 || verdict.Line[0].String() != "b7c6" {
		t.Errorf("got the line %v and the error %v, want b7c6", verdict.Line, err)
	}
}

package course_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// everythingSaid returns the task, and the answer to every tap or to every move in the first two turns.
func everythingSaid(tutor course.Tutor, e course.Exercise) []message.Message {
	said := e.Prompt()
	if e.Task == course.Tap {
		for square := range rules.Square(64) {
			said = append(said, e.Look(square).Note.Messages...)
		}
		return said
	}
	for open := [][]rules.Move{nil}; len(open) > 0; open = open[1:] {
		played := open[0]
		for _, m := range e.After(e.Position(), played...).Moves() {
			verdict, _ := tutor.Try(e, played, m)
			said = append(said, verdict.Note.Messages...)
			if verdict.Outcome == coach.Right && played == nil {
				open = append(open, slices.Concat([]rules.Move{m}, verdict.Line))
			}
		}
	}
	return said
}

func TestAStageForBeginnersNamesNoSquare(t *testing.T) {
	square := regexp.MustCompile(`\b[a-h][1-8]\b|\brow \d`)
	tutor := newTutor()
	for _, stage := range course.Stages() {
		if !stage.ForBeginners {
			continue
		}
		var all []message.Message
		for _, beat := range stage.Idea {
			all = append(all, beat.Says.Message())
		}
		for _, e := range stage.Exercises {
			all = append(all, everythingSaid(tutor, e)...)
		}
		for _, said := range all {
			shown, err := words.Format(message.Message{ID: "pointed." + said.ID, Values: said.Values})
			if err != nil {
				shown, _ = words.Format(said)
			}
			if square.MatchString(shown) {
				t.Fatalf("%s: %s says %q", stage.ID, said.ID, shown)
			}
		}
	}
	if slices.ContainsFunc(course.Chapters()[0].Stages, func(s course.Stage) bool { return !s.ForBeginners }) {
		t.Error("the whole first chapter must be for beginners")
	}
}

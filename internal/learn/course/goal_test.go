package course_test

import (
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
)

func TestEveryExerciseShowsItsGoalOnTheBoard(t *testing.T) {
	for _, stage := range course.Stages() {
		for _, e := range stage.Exercises {
			_, squares := e.Goal()
			if squares == 0 && len(e.Offered()) == 0 {
				t.Errorf("%s shows no goal", e.ID)
			}
			if sought := e.Sought(); e.Task == course.Tap && (sought&^squares != 0 || sought == squares) {
				t.Errorf("the signs of %s leave out an answer, or give the answers away", e.ID)
			}
		}
	}
}

func TestMovingOntoARulesSignSolvesIt(t *testing.T) {
	tutor := newTutor()
	for _, rule := range guide.Rules {
		e, _ := course.FindExercise("rule-" + rule.ID)
		_, squares := e.Goal()
		for _, m := range e.Position().Moves() {
			verdict, err := tutor.Try(e, nil, m)
			if err != nil || (verdict.Outcome == coach.Solved) != squares.Has(m.To) {
				t.Errorf("%s: %v is %v, %v", e.ID, m, verdict.Outcome, err)
			}
		}
	}
}

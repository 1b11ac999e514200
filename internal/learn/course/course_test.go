package course_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// The verdict on every answer is checked by tools/coach/audit.

func newTutor() course.Tutor {
	computer := engine.New(engine.Options{HashMB: 1})
	return course.Tutor{Coach: coach.New(computer), Computer: computer}
}

func TestEveryPlaceHasAnAddressOfItsOwn(t *testing.T) {
	seen, exercises := map[string]bool{"end": true, "certificate": true}, 0
	claim := func(id string) {
		if seen[id] || !regexp.MustCompile(`^[a-z0-9-]+$`).MatchString(id) {
			t.Errorf("%q cannot be an ID", id)
		}
		seen[id] = true
	}
	for _, chapter := range course.Chapters() {
		claim(chapter.ID)
	}
	for _, stage := range course.Stages() {
		claim(stage.ID)
		for _, e := range stage.Exercises {
			claim(e.ID)
			exercises++
		}
	}
	if len(course.Stages()) < 20 || exercises < 120 {
		t.Errorf("there are %d stages and %d exercises", len(course.Stages()), exercises)
	}
}

func TestTheGuidesStepsAndTheReleasedLessonsAreInTheCourse(t *testing.T) {
	for _, step := range guide.Rules {
		if e, _ := course.FindExercise("rule-" + step.ID); e.Task != course.Rule || e.Position() != step.Position() {
			t.Errorf("the step %s is missing", step.ID)
		}
	}
	// The page opens #lesson-ID as #/learn/ID/lesson-ID.
	for id := range strings.FieldsSeq("runner race lone-defender pair exchange home-guards deflection two-fronts") {
		stage, _ := course.FindStage(id)
		if !slices.ContainsFunc(stage.Exercises, func(e course.Exercise) bool { return e.ID == "lesson-"+id }) {
			t.Errorf("the lesson %s is missing", id)
		}
	}
}

func TestTheWordsAreShort(t *testing.T) {
	const longestSentence, line = 18, 48 // in words, and the letters in a line of a small phone
	check := func(id string, most int, said message.Message) {
		english, err := words.Format(said)
		all := regexp.MustCompile(`</?b>`).ReplaceAllString(english, "")
		wordy := func(sentence string) bool { return len(strings.Fields(sentence)) > longestSentence }
		if err != nil || utf8.RuneCountInString(all) > most || slices.ContainsFunc(regexp.MustCompile(`[.!?]`).Split(all, -1), wordy) {
			t.Errorf("%s is too long: %s %v", id, all, err)
		}
	}
	for _, stage := range course.Stages() {
		for _, beat := range stage.Idea {
			check(stage.ID, 2*line, beat.Says.Message())
		}
		for _, e := range stage.Exercises {
			for _, said := range e.Prompt() {
				check(e.ID, 2*line/len(e.Prompt()), said)
			}
		}
	}
}

func TestACauseLeadsToItsStage(t *testing.T) {
	for want, cause := range map[string]coach.Note{
		"defended":    coach.Tell(coach.LostPiece, 0),
		"defence":     coach.Tell(coach.AllowedWin, 0, message.Message{ID: "coach.cause.allowed-win"}),
		"stop-runner": coach.Tell(coach.AllowedWin, 0, message.Message{ID: "coach.cause.allowed-win-at-once"}),
		"":            coach.Tell(coach.NoCause, 0),
	} {
		if stage, found := course.StageFor(cause); stage.ID != want || found != (want != "") {
			t.Errorf("%v leads to %q", cause, stage.ID)
		}
	}
}

func TestASacrificeIsNeededOnEveryWayToWin(t *testing.T) {
	tutor := newTutor()
	var walk func(e course.Exercise, played []rules.Move)
	walk = func(e course.Exercise, played []rules.Move) {
		pos := e.After(e.Position(), played...)
		for _, m := range pos.Moves() {
			switch step, _ := tutor.Try(e, played, m); {
			case step.Outcome == coach.Right:
				walk(e, slices.Concat(played, []rules.Move{m}, step.Line))
			case step.Outcome == coach.Solved && pos.Pieces(rules.Blue).Count() == e.Position().Pieces(rules.Blue).Count():
				t.Errorf("%s is won for nothing by %v and %v", e.ID, played, m)
			}
		}
	}
	for _, id := range []string{"sacrifice", "deflection"} {
		stage, _ := course.FindStage(id)
		for _, e := range stage.Exercises {
			if e.Task == course.Win {
				walk(e, nil)
			}
		}
	}
}

func TestTheTutorRefusesMovesThatCannotBe(t *testing.T) {
	tutor := newTutor()
	for id, names := range map[string]string{
		"lesson-race": "b2b4", "lesson-pair": "a1a2 e4e3 f1e2", "lesson-runner": "b5b6 d4d3", "moving-3": "f4f5", "rule-last-piece": "c4d5 f3f4",
	} {
		var moves []rules.Move
		for name := range strings.FieldsSeq(names) {
			m, _ := notation.ParseMove(name)
			moves = append(moves, m)
		}
		e, _ := course.FindExercise(id)
		if step, err := tutor.Try(e, moves[:len(moves)-1], moves[len(moves)-1]); err == nil {
			t.Errorf("%s: %s gets %v", id, names, step)
		}
	}
}

func TestAPlayedOutPositionThatIsLostSaysToStartOver(t *testing.T) {
	tutor := newTutor()
	for blue, want := range map[string]coach.Code{"h1": coach.TooLate, "h1 c1": ""} {
		e := course.Exercise{Task: course.Play, Level: 1, Blue: blue, Red: "b2"}
		try, _ := notation.ParseMove("h1h2")
		if step, err := tutor.Try(e, nil, try); err != nil || step.Outcome != coach.Wrong || step.Note.Code != want {
			t.Errorf("%s: got %v, %v", blue, step, err)
		}
	}
}

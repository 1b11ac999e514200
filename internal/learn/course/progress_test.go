package course_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// progressOf reads a script. A stage's ID does all its exercises, "ID:2" is an
// exercise with two slips, and "won:3" a round against level 3; "helped" is a win too.
func progressOf(script string) course.Progress {
	var events []*log.Event
	add := func(deed log.Deed) {
		if deed.Round != nil {
			// Version 2 let a later ending overrule an earlier one.
			deed.Round.Again = true
		}
		events = append(events, &log.Event{ID: strconv.Itoa(len(events)), Time: int64(len(events) + 1), Order: int64(len(events)), Deed: deed})
	}
	for word := range strings.FieldsSeq(script) {
		name, digits, _ := strings.Cut(word, ":")
		number, _ := strconv.Atoi(digits)
		stage, isStage := course.FindStage(name)
		switch {
		case isStage:
			for _, e := range stage.Exercises {
				add(log.Deed{Exercise: &log.Exercise{ID: e.ID, Slips: number}})
			}
		case name == "helped":
			add(log.Deed{Round: &log.Round{ID: digits, Result: log.Won, Level: level.Level(number), Helped: true}})
		case name == "won" || name == "lost" || name == "withdrawn":
			add(log.Deed{Round: &log.Round{ID: digits, Result: log.Result(name), Level: level.Level(number)}})
		default:
			add(log.Deed{Exercise: &log.Exercise{ID: name, Slips: number}})
		}
	}
	p := course.NewProgress()
	for _, event := range log.Settled(events) {
		p.Add(event)
	}
	return p
}

const firstChapter = "moving capturing winning stop-runner "

func TestNextGoesOnFromWhereThePlayerLeftOff(t *testing.T) {
	for script, want := range map[string]string{
		"":                                 "moving",
		"lost:1 from-a-later-version":      "moving",
		"rule-step":                        "moving/rule-diagonal",
		"moving":                           "capturing",
		"rule-step race-1":                 "race/race-2",
		"race-2 race-1":                    "race/race-3",
		firstChapter:                       "first-steps",
		firstChapter + "lost:3":            "first-steps",
		firstChapter + "lost:1":            "safe-squares",
		firstChapter + "won:1":             "safe-squares",
		firstChapter + "won:1 withdrawn:1": "first-steps",
		"rule-step won:5 extra-piece":      "moving/rule-diagonal",
	} {
		if next, open := progressOf(script).Next(); !open || next.Address != "#/learn/"+want {
			t.Errorf("%q leads to %s, want %s", script, next.Address, want)
		}
	}
	script := "won:5"
	for _, stage := range course.Stages() {
		script += " " + stage.ID
	}
	if next, open := progressOf(script).Next(); open {
		t.Errorf("the finished course leads to %v", next)
	}
}

func TestTheBestResultStands(t *testing.T) {
	p := progressOf("race-1:3 race-2:1 race-3 race-3:9 race-4:-5 helped:2 won:1 lost:3")
	for id, want := range map[string]int{"race-1": 1, "race-2": 2, "race-3": 3, "race-4": 3, "race-6": 0, "first-steps": 3, "safety": 2, "races": 0} {
		if p.Stars(id) != want {
			t.Errorf("%s has %d stars, want %d", id, p.Stars(id), want)
		}
	}
	race, _ := course.FindStage("race")
	for script, want := range map[string][2]int{"race-1": {1, 0}, "race:3": {6, 1}, "race:1 race-1": {6, 2}, "race:1 race-1 race-2 race-3": {6, 3}} {
		if done, stars := progressOf(script).OfStage(race); [2]int{done, stars} != want {
			t.Errorf("%s: %d done and %d stars, want %v", script, done, stars, want)
		}
	}
}

func TestAChapterIsFinishedWhenItsStagesAreDoneAndItsOpponentIsBeaten(t *testing.T) {
	// An event's time is its number, and the first chapter has 25 exercises.
	for script, want := range map[string]int64{
		"won:5":                             0,
		firstChapter + "lost:1":             0,
		firstChapter + "helped:1":           26,
		firstChapter + "won:1 won:2 moving": 26,
		"won:3 lost:2 " + firstChapter:      27,
	} {
		if p := progressOf(script); p.Finished["first-steps"] != want || p.Finished["safety"] != 0 {
			t.Errorf("%q finishes %v, want the first chapter at %d", script, p.Finished, want)
		}
	}
	if earned, possible := progressOf("moving capturing:1 winning-3 helped:1").StarCount(); earned != 7 || possible != 81 {
		t.Errorf("got %d of %d stars", earned, possible)
	}
}

func TestTheCourseNeverLeadsBackBelowThePlayersChapter(t *testing.T) {
	p := progressOf("won:5 opening together home-row extra-piece")
	p.MoveUp(3)
	if next, _ := p.Next(); next.Address != "#/learn/deflection" {
		t.Errorf("the last chapter leads to %s", next.Address)
	}
	p.MoveUp(4)
	if next, open := p.Next(); open {
		t.Errorf("the last chapter leads an expert to %s", next.Address)
	}
}

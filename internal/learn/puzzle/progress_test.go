package puzzle

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/rules"
)

// solver is a log of tries.
type solver []log.Event

func (s *solver) note(try log.Try) {
	*s = append(*s, log.Event{ID: strconv.Itoa(len(*s)), Time: int64(len(*s)), Deed: log.Deed{Puzzle: &try}})
}

func progressOf(s solver) Progress {
	p := NewProgress()
	for _, event := range s {
		p.Add(&event)
	}
	return p
}

func (s *solver) finish(p Puzzle, solved bool) {
	s.note(log.Try{ID: p.ID, Rating: p.Rating, Outcome: map[bool]log.Outcome{true: log.Solved, false: log.Failed}[solved]})
}

func TestOnlyTheFirstAttemptIsRatedAndEverySuccessCounts(t *testing.T) {
	type figures struct {
		change, streak, solved int
		mastered               bool
	}
	// A star marks a try with the answer on show.
	for script, want := range map[string]figures{
		"solved":              {16, 1, 1, true},
		"solved failed":       {16, 1, 1, true},
		"failed":              {-5, 0, 0, false},
		"failed solved":       {-5, 0, 1, true},
		"failed solved*":      {-5, 0, 1, false},
		"hint":                {0, 0, 0, false},
		"hint solved":         {0, 0, 1, false},
		"hint solved* failed": {0, 0, 1, false},
		"hint solved solved":  {0, 0, 1, true},
		"hint failed failed":  {-5, 0, 0, false},
	} {
		var s solver
		for word := range strings.FieldsSeq(script) {
			outcome, helped := strings.CutSuffix(word, "*")
			s.note(log.Try{ID: "p", Rating: FirstRating, Outcome: log.Outcome(outcome), Helped: helped, Daily: "2026-03-14"})
		}
		p := progressOf(s)
		got := figures{p.Rating - FirstRating, p.Streak, p.Solved(), p.Results["p"].is(mastered)}
		if got != want || len(p.Dailies) != want.solved || p.Latest.Change != want.change {
			t.Errorf("%s: got %+v, want %+v", script, p, want)
		}
	}
}

func TestVersion1ProgressOpensTheLog(t *testing.T) {
	later, err := log.PuzzleBalance([]byte(`{"version":1,"rating":1234,"results":{"a":true,"b":false},"streak":4,"daily":"2026-03-14"}`))
	earlier, earlierErr := log.PuzzleBalance([]byte(`{"version":1,"rating":700,"results":{"c":true},"streak":1}`))
	p := progressOf(solver{*later.Event(""), *earlier.Event(""), *later.Event("")})
	if errors.Join(err, earlierErr) != nil || p.Rating != 1234 || p.Streak != 4 || p.Solved() != 2 ||
		p.Results["b"] != finished || !slices.Equal(p.Dailies, []string{"2026-03-14"}) {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestTheFirstTenAreEasyAndBlueAndCostLittle(t *testing.T) {
	set := all(t)
	for seed := range uint64(20) {
		var s solver
		for i := range uint64(WarmUp) {
			p, _ := set.Next(progressOf(s), Filter{}, seed<<8+i)
			s.finish(p, (seed+i)%3 < seed%4)
			if change := progressOf(s).Latest.Change; !p.IsEasy() || p.Position.Turn() != rules.Blue || change < -10 {
				t.Fatalf("puzzle %d is %+v, and gave %d", i+1, p, change)
			}
		}
	}
}

func TestDifficultyFollowsTheSolver(t *testing.T) {
	set := all(t)
	for _, strength := range []int{400, 900, 1500} {
		var s solver
		seen := map[string]bool{}
		for seed := range uint64(40) {
			p, _ := set.Next(progressOf(s), Filter{}, seed)
			if seen[p.ID] {
				t.Fatalf("%s came twice", p.ID)
			}
			seen[p.ID] = true
			s.finish(p, p.Rating <= strength)
		}
		if rating := progressOf(s).Rating; max(rating-strength, strength-rating) > 250 {
			t.Errorf("a solver of strength %d is rated %d", strength, rating)
		}
	}
}

func TestNextKeepsToTheFilterAndReturnsToFailures(t *testing.T) {
	set := all(t)[:40]
	var s solver
	s.finish(set[0], false)
	s.note(log.Try{ID: set[1].ID, Outcome: log.Hinted})
	for _, p := range set[3:] {
		s.finish(p, true)
	}
	progress := progressOf(s)
	if p, _ := set.Next(progress, Filter{}, 1); p != set[2] {
		t.Errorf("got %s, not the new puzzle", p.ID)
	}
	if p, _ := set.Next(progress, Filter{Not: set[2].ID}, 1); p != set[0] && p != set[1] {
		t.Errorf("got %s, which is solved", p.ID)
	}
	for _, topic := range Topics() {
		if p, ok := all(t).Next(progressOf(nil), Filter{Topic: topic}, 1); !ok || p.Topic() != topic || p.Position.Turn() != rules.Blue {
			t.Errorf("%s gave %+v", topic, p)
		}
	}
	if _, ok := set.Next(progress, Filter{Topic: "fork"}, 1); ok {
		t.Error("an unknown topic has puzzles")
	}
}

func TestTheWeakestTopicNeedsAFailureAndThreeTries(t *testing.T) {
	set := all(t)
	var s solver
	attempt := func(topic Topic, results ...bool) {
		for _, solved := range results {
			p, _ := set.Next(progressOf(s), Filter{Topic: topic}, 1)
			s.finish(p, solved)
		}
	}
	weakest := func() Topic { return Weakest(set.Records(progressOf(s))) }
	attempt(WinInOne, true, true, true)
	attempt(Defence, false, false)
	if got := weakest(); got != "" {
		t.Errorf("got %s too soon", got)
	}
	attempt(StopRunner, true, true, false)
	attempt(RaceWins, true, false, false)
	if records := set.Records(progressOf(s)); weakest() != RaceWins || !slices.Contains(records, Record{StopRunner, 3, 2}) {
		t.Errorf("got %s from %+v", weakest(), records)
	}
}

func TestAPlacedSolverSkipsTheWarmUpAndEarlierRatingsStay(t *testing.T) {
	const placed = 1200
	after := func(try log.Try) Progress {
		p := NewProgress()
		p.Place(placed)
		if first, _ := all(t).Next(p, Filter{}, 1); first.Rating < placed-250 {
			t.Errorf("the first puzzle is rated %d", first.Rating)
		}
		p.Add(&log.Event{Deed: log.Deed{Puzzle: &try}})
		p.Place(placed + 500)
		return p
	}
	if p := after(log.Try{Rating: placed, Outcome: log.Failed, Placed: true}); p.Rating != placed-16 {
		t.Errorf("a placed solver's failure gave %d", p.Rating)
	}
	if p := after(log.Try{Rating: FirstRating, Outcome: log.Failed}); p.Rating != FirstRating-5 || !p.warmingUp() {
		t.Errorf("a failure from an earlier release gave %+v", p)
	}
}

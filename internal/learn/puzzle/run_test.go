package puzzle

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/rules"
)

// racer solves the puzzles up to their strength, misses the others at the first move, and takes so long over each move.
type racer struct {
	strength int
	perMove  time.Duration
}

// play goes through a whole run, without the cost of judging moves, and returns the puzzles that it showed.
func (r racer) play(set Set, mode Mode, seed uint32, history *Runs) (shown Set) {
	run := set.StartRun(mode, seed, *history)
	for spent := time.Duration(0); !run.IsOver(spent); set.deal(&run, *history) {
		p, _ := set.Find(run.Current)
		shown = append(shown, p)
		if p.Rating <= r.strength {
			run.Solved = append(run.Solved, p.ID)
			spent += time.Duration(p.Moves) * r.perMove
		} else {
			run.Missed = append(run.Missed, p.ID)
			spent += r.perMove
		}
	}
	last, _ := set.Find(run.Current)
	history.Add(runEvent(run.Result()))
	return append(shown, last)
}

func runEvent(run log.Run) *log.Event { return &log.Event{Deed: log.Deed{Run: &run}} }

func TestTenRunsInARowRepeatNoPuzzleAndEachStartsVeryEasy(t *testing.T) {
	set := all(t)
	players := map[string]racer{
		"weak":      {strength: 300, perMove: 10 * time.Second},
		"hasty":     {strength: 300, perMove: 2 * time.Second},
		"very fast": {strength: 1900, perMove: time.Second},
	}
	for name, player := range players {
		for _, modes := range [][]Mode{{Sprint}, {Climb}, {Sprint, Climb}} {
			history := NewRuns()
			lastShownIn := map[string]int{}
			for number := range 14 {
				shown := player.play(set, modes[number%len(modes)], uint32(number), &history)
				for i, p := range shown {
					if earlier, seen := lastShownIn[p.ID]; seen && number-earlier < 10 {
						t.Fatalf("%s, %v: runs %d and %d both have %s", name, modes, earlier, number, p.ID)
					}
					lastShownIn[p.ID] = number
					if p.Position.Turn() != rules.Blue || i < 3 && p.Moves > 1 {
						t.Fatalf("%s, %v: puzzle %d of run %d is %+v", name, modes, i+1, number, p)
					}
				}
			}
			t.Logf("%s, %v: bests %v", name, modes, history.Best)
		}
	}
}

func TestClimbGetsHarderUntilTheThirdMiss(t *testing.T) {
	set := all(t)
	history := NewRuns()
	for seed := range uint32(10) {
		shown := racer{strength: 1500, perMove: time.Hour}.play(set, Climb, seed, &history)
		for i := 8; i < len(shown); i++ {
			if shown[i].Rating <= shown[i-8].Rating {
				t.Errorf("run %d: puzzle %d is rated %d, and the eighth before it %d", seed, i+1, shown[i].Rating, shown[i-8].Rating)
			}
		}
		if last, _ := history.Last(Climb); len(last.Missed) != 3 {
			t.Errorf("run %d ended after %d misses", seed, len(last.Missed))
		}
	}
}

func TestSprintEndsOnlyWithItsThreeMinutes(t *testing.T) {
	run := Run{Mode: Sprint, Current: "a", Missed: make([]string, 20)}
	if run.IsOver(3*time.Minute-time.Millisecond) || !run.IsOver(3*time.Minute) {
		t.Error("the limit is not three minutes")
	}
}

func TestARunIsKeptBetweenMovesAndMovesOnAtOnce(t *testing.T) {
	set := all(t)
	c := newCoach()
	// In this puzzle Blue wins with e6xf7 and f7-g8. After c1-b2 Red wins.
	const winIn2 = "7dd5ee4f"
	play := func(moves ...string) (run Run, outcome coach.Outcome) {
		run = Run{Mode: Sprint, Current: winIn2}
		for _, move := range (Run{Played: moves}).Moves() {
			verdict, err := set.PlayInRun(c, &run, move, NewRuns())
			saved, _ := json.Marshal(run)
			kept, ok := set.ReadRun(saved)
			if err != nil || !ok {
				t.Fatalf("%v gave %s, %v", move, saved, err)
			}
			run = kept
			outcome = verdict.Outcome
		}
		return run, outcome
	}
	if run, outcome := play("e6f7"); outcome != coach.Right || run.Current != winIn2 || len(run.Played) != 2 {
		t.Errorf("a right move gave %v, %+v", outcome, run)
	}
	if run, _ := play("e6f7", "f7g8"); !slices.Equal(run.Solved, []string{winIn2}) || run.Current == winIn2 || run.Played != nil {
		t.Errorf("the solution gave %+v", run)
	}
	if run, _ := play("c1b2"); !slices.Equal(run.Missed, []string{winIn2}) || run.Current == winIn2 {
		t.Errorf("a miss gave %+v", run)
	}
}

func TestADamagedRunIsNotRead(t *testing.T) {
	for _, saved := range []string{
		``, `null`, `[]`, `{"mode":"sprint"}`,
		`{"mode":"stroll","current":"7dd5ee4f"}`,
		`{"mode":"climb","current":"00000000"}`,
		`{"mode":"climb","current":"7dd5ee4f","played":["e6f7"]}`,
		`{"mode":"climb","current":"7dd5ee4f","played":["e6f7","?"]}`,
	} {
		if run, ok := all(t).ReadRun([]byte(saved)); ok {
			t.Errorf("%s gave %+v", saved, run)
		}
	}
}

func TestBestsAreByModeAndARunCountsOnce(t *testing.T) {
	history := NewRuns()
	solver := NewProgress()
	for _, run := range []log.Run{
		{ID: "1", Mode: "sprint", Solved: []string{"a", "b"}},
		{ID: "2", Mode: "climb", Solved: []string{"c"}, Missed: []string{"d"}},
		{ID: "3", Mode: "sprint", Solved: []string{"e", "f"}},
		{ID: "2", Mode: "climb", Solved: []string{"c"}, Missed: []string{"d"}},
	} {
		history.Add(runEvent(run))
		solver.Add(runEvent(run))
	}
	sprint, _ := history.Last(Sprint)
	climb, _ := history.Last(Climb)
	if history.Best[Sprint] != 2 || history.Best[Climb] != 1 || len(history.Latest) != 3 || sprint.WasBest || !climb.WasBest {
		t.Errorf("got %+v", history)
	}
	if solver.Rating != FirstRating || solver.Finished != 0 {
		t.Errorf("runs changed the solver to %+v", solver)
	}
}

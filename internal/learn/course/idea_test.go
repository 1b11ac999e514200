package course_test

import (
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/rules"
)

// shown is what the moves of each beat must come to, for its words to be true.
var shown = map[string][]string{
	"moving":        {"steps", "steps", ""},
	"capturing":     {"gain", ""},
	"winning":       {"win", "win", "loss"},
	"stop-runner":   {"", "loss", "gain"},
	"safe-squares":  {"lost piece", "", "steps"},
	"free-pieces":   {"trade", "gain"},
	"defended":      {"", "trade"},
	"exchange":      {"gain", "gain", ""},
	"runner":        {"", "win"},
	"race":          {"win", "win", "gain"},
	"lone-defender": {"", "steps", "win"},
	"home-guards":   {"", "gain", ""},
	"pair":          {"", "", "win"},
	"deflection":    {"", "steps", "win"},
	"sacrifice":     {"steps", "win"},
	"two-fronts":    {"", "steps", "win"},
	"zugzwang":      {"", "", "win"},
	"defence":       {"", "gain"},
	"opening":       {"steps", "steps"},
	"together":      {"lost piece", "steps", "win"},
	"home-row":      {"", "win", "win"},
	"extra-piece":   {"trade", "win"},
}

func resultOf(start rules.Position, moves []rules.Move) string {
	end := fact.After(start, moves...)
	lost := start.Pieces(rules.Blue).Count() - end.Pieces(rules.Blue).Count()
	taken := start.Pieces(rules.Red).Count() - end.Pieces(rules.Red).Count()
	outcome, over := end.Outcome()
	switch {
	case len(moves) == 0:
		return ""
	case over && outcome.Winner == rules.Blue:
		return "win"
	case over:
		return "loss"
	case lost > taken:
		return "lost piece"
	case taken > lost && fact.Hanging(end, rules.Blue) == 0:
		return "gain"
	case taken > lost:
		return "gain that can be undone"
	case taken > 0:
		return "trade"
	}
	return "steps"
}

func startsOf(t *testing.T, stage course.Stage) []rules.Position {
	t.Helper()
	starts, err := stage.Idea.Starts()
	if err != nil {
		t.Fatal(err)
	}
	return starts
}

func TestEveryIdeaIsPlayedOutToWhatItsWordsSay(t *testing.T) {
	for _, stage := range course.Stages() {
		var results []string
		for i, start := range startsOf(t, stage) {
			results = append(results, resultOf(start, stage.Idea[i].Played()))
		}
		if !slices.Equal(results, shown[stage.ID]) {
			t.Errorf("%s shows %q, want %q", stage.ID, results, shown[stage.ID])
		}
	}
}

// A win that needed Red's help would teach a trick that does not work.
func TestAWinThatIsPlayedOutIsForcedAtEveryMove(t *testing.T) {
	prover := newTutor().Coach
	for _, stage := range course.Stages() {
		var line []rules.Position
		for i, pos := range startsOf(t, stage) {
			beat := stage.Idea[i]
			if beat.Blue != "" {
				line = nil
			}
			for _, m := range beat.Played() {
				line = append(line, pos)
				pos = fact.After(pos, m)
			}
			if outcome, over := pos.Outcome(); over {
				for _, earlier := range line {
					if prover.Settle(earlier, outcome.Winner, coach.Horizon).Verdict != proof.Yes {
						t.Errorf("%s: the win is not forced in\n%v", beat.Says, earlier)
					}
				}
			}
		}
	}
}

func TestAnIdeasArrowsStartFromPiecesAndGoOneStepForward(t *testing.T) {
	for _, stage := range course.Stages() {
		for i, start := range startsOf(t, stage) {
			beat := stage.Idea[i]
			for _, m := range beat.Pointed() {
				side, held := start.At(m.From)
				if !held || !fact.Cone(side, m.From).Has(m.To) || fact.StepsLeft(side, m.From) != fact.StepsLeft(side, m.To)+1 {
					t.Errorf("%s: %v", beat.Says, m)
				}
			}
			if beat.Marked+beat.Danger+beat.Arrows+beat.Moves == "" {
				t.Errorf("%s shows nothing", beat.Says)
			}
		}
	}
}

func TestTheMarksShowWhatTheWordsSay(t *testing.T) {
	idea := func(id string) course.Idea {
		stage, _ := course.FindStage(id)
		return stage.Idea
	}
	cone := func(side rules.Side, from string) rules.SquareSet {
		square, _ := fact.Leader(side, guide.Squares(from))
		return fact.Cone(side, square)
	}
	guarded := func(id string) rules.SquareSet { return fact.Attacks(rules.Blue, guide.Squares(idea(id)[0].Blue)) }
	lesson, _ := course.FindExercise("lesson-runner")
	for marks, want := range map[string]rules.SquareSet{
		idea("runner")[0].Marked:       cone(rules.Blue, idea("runner")[0].Blue) &^ guide.Squares(idea("runner")[0].Red),
		idea("defence")[1].Danger:      cone(rules.Red, "c4"),
		lesson.Marked:                  cone(rules.Blue, "g5"),
		idea("home-guards")[0].Marked:  guarded("home-guards"),
		idea("pair")[1].Marked:         guarded("pair"),
		idea("safe-squares")[1].Danger: fact.Attacks(rules.Red, guide.Squares(idea("safe-squares")[1].Red)),
	} {
		if guide.Squares(marks) != want {
			t.Errorf("%s is not what its words describe", marks)
		}
	}
}

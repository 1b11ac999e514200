package audit

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/debrief"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

type heard struct {
	scene
	said message.Message
}

// sample is a small part of `make check-coach`, with a hasty engine, and all that was said in it.
var sample = sync.OnceValues(func() (*Audit, []heard) {
	a, all := New(), []heard{}
	a.Haste, a.overhear = 50, func(s scene, said message.Message) { all = append(all, heard{s, said}) }
	fault := func(err error) {
		if err != nil {
			a.Faults = append(a.Faults, err.Error())
		}
	}
	a.Every = 3
	hangsAPiece, err := notation.ParseGame("d2d3 e7e6 d3d4 e6e5 a2a3 a7a6")
	fault(err)
	a.Opening(record.Read(hangsAPiece))
	fault(a.Prepared(record.Read(hangsAPiece), rules.Blue))
	fault(a.Prepared(record.Read(hangsAPiece), rules.Red))
	a.Analysis(BeginnersGame(2))
	for seed := range uint64(7) {
		fault(a.Game(BeginnersGame(seed)))
	}
	for _, seed := range []uint64{5, 10} {
		game := BeginnersGame(seed)
		quick, err := review.Game(a.newCoach(), game.Notation(), nil)
		fault(err)
		_, err = a.Deepen(game, quick)
		fault(err)
	}
	for _, stage := range course.Stages() {
		fault(a.Stage(stage))
	}
	set, err := puzzle.Shipped()
	fault(err)
	for i := 0; i < len(set); i += 211 {
		fault(a.Puzzle(set[i]))
	}
	return a, all
})

func TestTheCoachSaysNothingFalse(t *testing.T) {
	a, all := sample()
	if len(a.Faults) > 0 || len(all) < 1000 || a.Checked["explorer.objection"] == 0 {
		t.Errorf("of %d sentences:\n%s", len(all), strings.Join(a.Faults, "\n"))
	}
}

// The sample does not meet every sentence, so the catalogue and the sources are asked too.
func TestEverySentenceHasAChecker(t *testing.T) {
	wanted := slices.DeleteFunc(slices.Collect(maps.Keys(words.Catalogue())), func(id string) bool {
		return !strings.HasPrefix(id, "coach.") && !strings.HasPrefix(id, "lesson.") && !strings.HasPrefix(id, "remark.")
	})
	for _, pattern := range []string{"coach/*.go", "coach/review/*.go", "coach/debrief/*.go", "study/prepare/prepare.go", "learn/puzzle/solve.go", "learn/puzzle/puzzle.go"} {
		paths, _ := filepath.Glob("../../../internal/" + pattern)
		if len(paths) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, path := range paths {
			source, _ := os.ReadFile(path)
			for _, call := range regexp.MustCompile(`message\.New\("(.*?)"`).FindAllSubmatch(source, -1) {
				wanted = append(wanted, string(call[1]))
			}
		}
	}
	for _, id := range wanted {
		// A move's label is checked within its sentence.
		if checkers[id] == nil && id != "review.move" {
			t.Errorf("%s has no checker", id)
		}
	}
	for id := range checkers {
		if words.Catalogue()[id] == "" {
			t.Errorf("%s has a checker, and is not in the catalogue", id)
		}
	}
}

func TestASentenceWithNoCheckerIsAFault(t *testing.T) {
	a := New()
	a.hear(scene{before: rules.Start()}, coach.Tell("new", 0, message.Message{ID: "error.cancelled"}))
	if len(a.Faults) != 1 || !strings.Contains(a.Faults[0], "no checker") {
		t.Errorf("got %q", a.Faults)
	}
}

// spoilt returns a value that is a little off.
func spoilt(value any) any {
	switch value := value.(type) {
	case int:
		return value - 1
	case []string:
		return append(slices.Clip(value), "a1")
	case string:
		if other, isSide := map[string]string{"blue": "red", "red": "blue"}[value]; isSide {
			return other
		}
		return string('a'+(value[0]-'a'+1)%8) + value[1:]
	}
	return nil
}

// Each checker must object to a wrong value, and to a sentence that is said of another move.
func TestCheckersCanFail(t *testing.T) {
	a, all := sample()
	caught := map[string]bool{}
	try := func(name string, s scene, said message.Message) {
		caught[name] = caught[name] || a.whyFalse(s, said.Values, checkers[said.ID]) != ""
	}
	for _, h := range all {
		for name, value := range h.said.Values {
			wrong := message.Message{ID: h.said.ID, Values: maps.Clone(h.said.Values)}
			wrong.Values[name] = spoilt(value)
			try(h.said.ID+" with a wrong "+name, h.scene, wrong)
		}
		for i := 0; i < len(all) && !caught[h.said.ID]; i += 97 {
			// A checker may set out to prove the whole line, and that of a summary is the rest of its game.
			if len(all[i].line) <= 2*coach.Horizon {
				try(h.said.ID, all[i].scene, h.said)
			}
		}
	}
	for name, objected := range caught {
		if !objected {
			t.Errorf("nothing objects to %s", name)
		}
	}
}

func TestAccuracyRisesWithTheLevel(t *testing.T) {
	t.Parallel()
	a := New()
	a.Haste = 10
	below := 0.0
	for _, level := range []engine.Level{1, 5, 8} {
		accuracy, err := MeanAccuracy(a.newCoach(), level, 4)
		if err != nil || accuracy <= below {
			t.Errorf("level %d has %.0f%%, and the weaker one %.0f%% (%v)", level, accuracy, below, err)
		}
		t.Logf("level %d: %.0f%%", level, accuracy)
		below = accuracy
	}
}

// Blue's chances go 44%, 16% and 42% around 11. d3-d4, and 12. b4-b5 drops them to 8% for good.
func TestAMoveThatWasMadeGoodIsNotBlamed(t *testing.T) {
	t.Parallel()
	moves, err := notation.ParseGame(`b2-c3 d7-c6 a2-b3 e7-e6 b3-b4 e6-e5 c3-c4 a7-b6 b1-a2 f8-e7 f2-e3 h7-h6 g1-f2 b7-a6 d2-d3 g7-f6
		a2-a3 g8-h7 e3-e4 h6-g5 d3-d4 e7-e6 b4-b5 c6xb5 c4-d5 e6xd5 d4-c5 b6xc5 e4xd5 e5-d4 c1-b2 g5-g4 e2-e3 a8-b7 e3xd4 b7-b6
		f2-e3 f6-g5 f1-e2 h8-g7 c2-d3 c5xd4 a3-b4 c8-d7 h2-h3 d4xe3 g2-f3 g4xf3 b4-c5 f3xe2 d1-d2 e2-f1`)
	if err != nil {
		t.Fatal(err)
	}
	a, game, reader := New(), record.Read(moves), debrief.Reader{Side: rules.Blue}
	judge := a.newCoach()
	r, err := review.Game(judge, moves, nil)
	if err != nil || r.TurningPoint != 23 {
		t.Fatalf("the game turned at ply %d, and not at 12. b4-b5 (%v)", r.TurningPoint, err)
	}
	a.Debrief(game, r, reader, debrief.Of(judge, game, r, reader))
	if len(a.Faults) > 0 || a.Checked["the first drill is the turning point"] != 1 {
		t.Errorf("the summary or the drill disagrees: %v", a.Faults)
	}

	r.TurningPoint = 21
	a.Debrief(game, r, reader, debrief.Of(judge, game, r, reader))
	if !strings.Contains(strings.Join(a.Faults, ""), "never made good") {
		t.Errorf("the audit lets 11. d3-d4 be blamed: %v", a.Faults)
	}
}

// A shallow search misses what is wrong with 3... h7-h6, and a deep one bears the objection out.
func TestAnObjectionIsHeldAgainstADeeperSearch(t *testing.T) {
	t.Parallel()
	game, err := notation.ParseGame("h2-g3 f7-f6 g3-g4 c7-c6 g4-h5 h7-h6")
	if err != nil {
		t.Fatal(err)
	}
	a := New()
	a.Opening(record.Read(game))
	if len(a.Faults) > 0 || a.Checked["explorer.objection"] == 0 {
		t.Errorf("of %d objections:\n%s", a.Checked["explorer.objection"], strings.Join(a.Faults, "\n"))
	}
}

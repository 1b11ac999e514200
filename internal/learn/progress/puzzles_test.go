package progress

import (
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/log"
)

func TestPuzzlesStartWhereTheRoundsPutThePlayer(t *testing.T) {
	for name, c := range map[string]struct {
		round  log.Round
		rating int
		daily  string
	}{
		"a loss":          {log.Round{Level: 8, Result: log.Lost}, 400, "#/puzzles/daily/easy"},
		"a win with help": {log.Round{Level: 8, Result: log.Won, Helped: true}, 400, "#/puzzles/daily/easy"},
		"a first win":     {log.Round{Level: 2, Result: log.Won}, 400, "#/puzzles/daily/easy"},
		"an expert's win": {log.Round{Level: 8, Result: log.Won}, 1300, "#/puzzles/daily"},
	} {
		p := New("")
		p.note(1, log.Deed{Round: &c.round})
		if daily := p.Plan(on(1, 0), nil).Steps[0].Address; p.Puzzles.Rating != c.rating || daily != c.daily {
			t.Errorf("%s: got %d and %s", name, p.Puzzles.Rating, daily)
		}
	}
}

func TestARunIsPracticeAndItsBestOutlivesASave(t *testing.T) {
	p := New("")
	p.note(7, log.Deed{Run: &log.Run{ID: "a", Mode: "climb", Solved: []string{"b", "c"}}})
	loaded := Load(p.Save(), "")
	if loaded.Runs.Best["climb"] != 2 || loaded.Today(on(7, 0)).Days != 1 {
		t.Errorf("got %+v and %+v", loaded.Runs, loaded.Days)
	}
}

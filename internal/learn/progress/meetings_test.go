package progress

import (
	"slices"
	"strconv"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach/remark"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// savedOnDay10 adds some deeds, and returns the progress as a later visit loads it.
func savedOnDay10(deeds ...log.Deed) *Progress {
	p := New("")
	for i, deed := range deeds {
		p.Add([]*log.Event{{ID: strconv.Itoa(i), Order: int64(i), Date: log.Date{Day: 10}, Deed: deed}})
	}
	return Load(p.Save(), "")
}

func TestWhatOpponentsRemember(t *testing.T) {
	met := savedOnDay10(
		log.Deed{Round: &log.Round{Level: 2, Result: log.Won}},
		log.Deed{Round: &log.Round{Level: 3, Result: log.Uncounted}},
		log.Deed{Round: &log.Round{Result: log.BlueWon}},
	).Meetings
	got := []remark.Acquaintance{
		met.With(3, log.Date{Day: 10}), met.With(2, log.Date{Day: 10}), met.With(2, log.Date{Day: 11}), met.With(log.Matched, log.Date{Day: 11}),
	}
	if want := []remark.Acquaintance{{Rounds: 1, Rematch: true}, {Rounds: 1}, {Rounds: 1, Return: true}, {}}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestEachSideOfAStudyKeepsItsLinesUntilItIsBegunAgain(t *testing.T) {
	line := func(side, id string) log.Deed {
		return log.Deed{Practice: &log.Practice{Game: "g", Side: side, Line: id}}
	}
	studies := savedOnDay10(line("blue", "a"), line("red", "b"), line("blue", ""), line("blue", "c"), line("blue", "c")).Studies
	blue, red := studies.Done("g", record.Side(rules.Blue)), studies.Done("g", record.Side(rules.Red))
	if !slices.Equal(blue, []string{"c"}) || !slices.Equal(red, []string{"b"}) {
		t.Errorf("got %v", studies)
	}
}

package puzzle

import (
	"testing"
	"time"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/rules"
)

func TestEachDayOfAYearHasItsOwnEasyPuzzleForBlue(t *testing.T) {
	set := all(t)
	seen := map[string]bool{}
	for day := range 366 {
		date := time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		p, err := set.EasyDaily(date)
		if err != nil || seen[p.ID] || p.Moves > 2 || p.Rating > FirstRating+100 || p.Position.Turn() != rules.Blue {
			t.Fatalf("%s has %+v, %v", date, p, err)
		}
		seen[p.ID] = true
	}
}

func TestTheCalendarHasTheDaysThatWereSolved(t *testing.T) {
	var s solver
	for _, try := range []log.Try{
		{Outcome: log.Solved, Daily: "2028-03-31"},
		{Outcome: log.Solved, Daily: "2028-02-29", Easy: true},
		{Outcome: log.Solved, Daily: "2028-02-29", Helped: true},
		{Outcome: log.Solved, Daily: "2028-02-29"},
		{Outcome: log.Failed, Daily: "2028-02-10"},
		{Outcome: log.Solved, Daily: "2027-12-01", Easy: true},
	} {
		s.note(try)
	}
	for back, want := range []struct {
		last       Day
		solved     int
		hasEarlier bool
	}{
		{Day{Date: "2028-03-31", Hard: true}, 1, true},
		{Day{Date: "2028-02-29", Easy: true, Hard: true}, 1, true},
		{Day{Date: "2028-01-31"}, 0, true},
		{Day{Date: "2027-12-31"}, 1, false},
	} {
		month, err := progressOf(s).Calendar("2028-03-31", back)
		if err != nil || month.Days[len(month.Days)-1] != want.last || month.Solved != want.solved || month.HasEarlier != want.hasEarlier {
			t.Errorf("%d months back: got %+v, %v", back, month, err)
		}
	}
}

package progress

import (
	"strconv"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/log"
)

const (
	losAngeles = -480
	tokyo      = 540
)

func on(day, zone int) log.Date { return log.Date{Day: day, Zone: zone} }

func todayOf(events []log.Event, now log.Date) Today {
	p := New("")
	for i, event := range events {
		event.Order = int64(i)
		p.Add([]*log.Event{&event})
	}
	return p.Today(now)
}

func TestDaysInARow(t *testing.T) {
	now := on(100, 0)
	for name, c := range map[string]struct {
		played []log.Date
		now    log.Date
		want   int
	}{
		"a first visit":             {nil, now, 0},
		"twice today":               {[]log.Date{now, now}, now, 1},
		"today is still open":       {[]log.Date{on(98, 0), on(99, 0)}, now, 2},
		"a day was missed":          {[]log.Date{on(97, 0), on(98, 0)}, now, 0},
		"and today starts anew":     {[]log.Date{on(97, 0), on(98, 0), now}, now, 1},
		"summer time is no excuse":  {[]log.Date{on(98, 0)}, on(100, 60), 0},
		"a flight east took a date": {[]log.Date{on(97, losAngeles), on(98, losAngeles), on(100, tokyo)}, on(100, tokyo), 3},
		"on landing in the east":    {[]log.Date{on(97, losAngeles), on(98, losAngeles)}, on(100, tokyo), 2},
		"a flight west went back":   {[]log.Date{on(100, tokyo), on(101, tokyo)}, on(100, losAngeles), 2},
		"the clock was years ahead": {[]log.Date{on(99, 0), on(5000, 0), now}, now, 2},
		"the clock was a day ahead": {[]log.Date{on(99, 0), on(101, 0)}, now, 1},
		"the clock was behind":      {[]log.Date{on(99, 0), on(1, 0), now}, now, 2},
	} {
		var events []log.Event
		for i, date := range c.played {
			events = append(events, log.Event{ID: strconv.Itoa(i), Date: date, Deed: log.Deed{Round: &log.Round{Result: log.Lost}}})
		}
		if got := todayOf(events, c.now).Days; got != c.want {
			t.Errorf("%s: %d days, want %d", name, got, c.want)
		}
	}
}

func TestOnlyPracticeMakesADay(t *testing.T) {
	now := on(100, 0)
	for want, events := range [][]log.Deed{
		{{Reset: []string{"phone"}}, {Puzzle: &log.Try{Outcome: log.Hinted}}, {Drill: &log.Drill{Outcome: log.Dropped}}},
		{{Exercise: &log.Exercise{}}, {Round: &log.Round{Result: log.Uncounted}}, {Puzzle: &log.Try{Outcome: log.Failed}}, {Drill: &log.Drill{Outcome: log.Solved}}},
	} {
		for i, deed := range events {
			if todayOf([]log.Event{{Date: now, Deed: deed}}, now).Days != want {
				t.Errorf("event %d does not give %d days", i, want)
			}
		}
	}
}

func TestTheDailyPuzzleIsDoneOnItsOwnDateOnly(t *testing.T) {
	const newYear = 20454
	events := []log.Event{{ID: "1", Deed: log.Deed{Puzzle: &log.Try{ID: "p", Outcome: log.Solved, Daily: "2026-01-01"}}}}
	if offer := todayOf(events, on(newYear, tokyo)); !offer.DailyDone || todayOf(events, on(newYear+1, tokyo)).DailyDone {
		t.Errorf("got %+v", offer)
	}
}

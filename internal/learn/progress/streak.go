package progress

import "github.com/breakthrough/breakthrough/internal/play/log"

// summerTime is the most minutes by which a zone changes for someone who stays at home.
const summerTime = 60

// Days has, for each day with some practice, the westmost and the eastmost time zone in which it was done.
// It holds only the dates of events, so one from a wrong clock spoils no other day.
type Days map[int][2]int

const (
	west = 0
	east = 1
)

func (d Days) add(event *log.Event) {
	date := event.Date
	if !isPractice(event) || date == (log.Date{}) {
		return
	}
	zones, seen := d[date.Day]
	if !seen {
		zones = [2]int{date.Zone, date.Zone}
	}
	d[date.Day] = [2]int{west: min(zones[west], date.Zone), east: max(zones[east], date.Zone)}
}

func isPractice(event *log.Event) bool {
	switch {
	case event.Round != nil:
		return event.Round.WasPlayedOut()
	case event.Puzzle != nil:
		return event.Puzzle.Outcome != log.Hinted
	case event.Run != nil:
		return len(event.Run.Solved)+len(event.Run.Missed) > 0
	case event.Practice != nil:
		return event.Practice.Line != ""
	case event.Drill != nil:
		return event.Drill.Outcome == log.Solved || event.Drill.Outcome == log.Failed
	}
	return event.Exercise != nil
}

// inARow counts back from today, or from yesterday while today is still open.
func (d Days) inARow(now log.Date) int {
	day := now.Day
	// After a journey west, the latest day may be tomorrow.
	if tomorrow, active := d[day+1]; active && tomorrow[east] > now.Zone {
		day++
	}
	count := 0
	if _, active := d[day]; active {
		count++
	}
	for zone := now.Zone; ; count++ {
		day--
		before, active := d[day]
		if !active {
			// A journey east can swallow a date.
			day--
			before, active = d[day]
			active = active && zone-before[west] > summerTime
		}
		if !active {
			return count
		}
		zone = before[east]
	}
}

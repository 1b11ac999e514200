package today

import "github.com/breakthrough/breakthrough/internal/play/log"

// summerTime is the most minutes by which a zone changes for someone who stays at home.
const summerTime = 60

// zones are the westmost and eastmost time zones of a day on which something was done.
type zones struct{ west, east int }

// daysInARow counts back from today, or from yesterday while today is still open. It
// reads only the dates of events, so one from a wrong clock spoils no other day.
func daysInARow(events []log.Event, now log.Date) int {
	active := map[int]zones{}
	for _, event := range events {
		if date := event.Date; isPractice(event) && date != (log.Date{}) {
			seen, again := active[date.Day]
			if !again {
				seen = zones{date.Zone, date.Zone}
			}
			active[date.Day] = zones{min(seen.west, date.Zone), max(seen.east, date.Zone)}
		}
	}
	day, east, count := now.Day, now.Zone, 0
	// After a journey west, the latest day may be tomorrow.
	if ahead, ok := active[day+1]; ok && ahead.east > now.Zone {
		day++
	}
	if _, ok := active[day]; ok {
		count++
	}
	for {
		before, ok := active[day-1]
		if !ok {
			// A journey east can swallow a date.
			if before, ok = active[day-2]; !ok || east-before.west <= summerTime {
				return count
			}
			day--
		}
		day, east, count = day-1, before.east, count+1
	}
}

func isPractice(event log.Event) bool {
	switch {
	case event.Round != nil:
		return event.Round.Result != log.Withdrawn
	case event.Puzzle != nil:
		return event.Puzzle.Outcome != log.Hinted
	case event.Drill != nil:
		return event.Drill.Outcome == log.Solved || event.Drill.Outcome == log.Failed
	}
	return event.Exercise != nil || event.Uncounted
}

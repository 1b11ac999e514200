package puzzle

import (
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/play/log"
)

// Day says which of a date's two puzzles were solved, with or without help.
type Day struct {
	Date string `json:"date"`
	Easy bool   `json:"easy"`
	Hard bool   `json:"hard"`
}

// Month is a page of the calendar.
type Month struct {
	Days []Day `json:"days"`
	// Solved counts the days on which either puzzle was.
	Solved int `json:"solved"`
	// HasEarlier is set if some month before this one has a day that was solved.
	HasEarlier bool `json:"hasEarlier"`
}

// Day returns how the solver fared on a date such as "2026-03-14".
func (p Progress) Day(date string) Day {
	_, easy := slices.BinarySearch(p.EasyDailies, date)
	_, hard := slices.BinarySearch(p.Dailies, date)
	return Day{Date: date, Easy: easy, Hard: hard}
}

// SolvedDaily reports whether either of a date's puzzles was solved.
func (p Progress) SolvedDaily(date string) bool {
	day := p.Day(date)
	return day.Easy || day.Hard
}

// SuitsEasyDaily reports whether the solver should be offered the easy daily puzzle first. Most of the others are rated 800 or more.
func (p Progress) SuitsEasyDaily() bool { return p.Rating < 800 }

// Calendar returns the month that lies so many before today's.
func (p Progress) Calendar(today string, back int) (Month, error) {
	now, err := parseDate(today)
	if err != nil {
		return Month{}, err
	}
	first := time.Date(now.Year(), now.Month()-time.Month(back), 1, 0, 0, 0, 0, time.UTC)
	var month Month
	for day := first; day.Month() == first.Month(); day = day.AddDate(0, 0, 1) {
		date := day.Format(time.DateOnly)
		month.Days = append(month.Days, p.Day(date))
		if p.SolvedDaily(date) {
			month.Solved++
		}
	}
	startsEarlier := func(dates []string) bool { return len(dates) > 0 && dates[0] < month.Days[0].Date }
	month.HasEarlier = startsEarlier(p.Dailies) || startsEarlier(p.EasyDailies)
	return month, nil
}

func (p *Progress) addDaily(try log.Try) {
	if try.Easy {
		p.EasyDailies = withDate(p.EasyDailies, try.Daily)
	} else {
		p.Dailies = withDate(p.Dailies, try.Daily)
	}
}

// withDate keeps the dates in order, and each of them once.
func withDate(dates []string, date string) []string {
	place, found := slices.BinarySearch(dates, date)
	if found {
		return dates
	}
	return slices.Insert(dates, place, date)
}

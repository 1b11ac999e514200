// Package today works out what a player's day offers, and the days in a row.
package today

import (
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/drill"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// Offer is what a day offers a player.
type Offer struct {
	// Next is missing once the course is done.
	Next *course.Waypoint `json:"next,omitempty"`
	// Drills counts the cards that are due, and Drilled those that were done today.
	Drills    int  `json:"drills"`
	Drilled   int  `json:"drilled"`
	DailyDone bool `json:"dailyDone"`
	// Days is the days in a row, up to today or yesterday.
	Days int `json:"days"`
}

// For returns the offer for a player's events, on the device's date.
func For(events []log.Event, now log.Date) Offer {
	deck := drill.DeckOf(events)
	offer := Offer{
		Drills:    len(deck.Due(now.Day)),
		Drilled:   deck.Answered(now.Day),
		DailyDone: slices.Contains(puzzle.ProgressOf(events).Dailies, spell(now)),
		Days:      daysInARow(events, now),
	}
	if next, ok := course.ProgressOf(events).Next(); ok {
		offer.Next = &next
	}
	return offer
}

func spell(date log.Date) string {
	return time.Unix(0, 0).UTC().AddDate(0, 0, date.Day).Format(time.DateOnly)
}

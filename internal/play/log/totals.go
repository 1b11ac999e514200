package log

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/rating"
)

// Totals is what the first screen needs from one player's events. It is saved at every move, so it must stay small.
type Totals struct {
	Tally  Tally         `json:"tally"`
	Rating rating.Rating `json:"rating,omitzero"`
	Ladder Ladder        `json:"ladder,omitzero"`
	Latest Change        `json:"latest,omitzero"`
	// Aliases are the player's names in imported games.
	Aliases []string `json:"aliases,omitempty"`
	// Sources are those of the events.
	Sources []string `json:"sources,omitempty"`
	// Reset is the ID of the reset that can be taken back.
	Reset string `json:"reset,omitempty"`
}

// sum works out the totals of one player's events, which are in order.
func sum(log []Event) Totals {
	var totals Totals
	restored, latest, rated := map[string]bool{}, latestOfRounds(log), ratedAmong(log)
	var balances []Event
	for _, event := range log {
		switch {
		case event.Restore != "":
			restored[event.Restore] = true
		case event.Balance != nil:
			balances = append(balances, event)
		}
	}
	resets := map[string]int64{} // the time of each source's latest
	for _, event := range log {
		for _, source := range event.Reset {
			if !restored[event.ID] {
				resets[source] = event.Time
			}
		}
	}
	totals.Tally = openingTally(balances, resets)
	totals.Ladder.climb(openingTally(balances, nil))
	for _, event := range log {
		totals.count(event)
		if event.Round != nil {
			totals.noteRound(event, latest[event.Round.ID] == event.ID, rated[event.Round.ID] == event.ID)
		}
		switch {
		case event.Round != nil && latest[event.Round.ID] == event.ID && event.Time > resets[event.Source]:
			totals.Tally = totals.Tally.plus(event.Round.tally())
		case event.Reset != nil && !restored[event.ID]:
			totals.Reset = event.ID
		}
	}
	return totals
}

// count takes what every event gives, whatever came after it.
func (t *Totals) count(event Event) {
	if event.Alias != nil {
		t.Aliases = event.Alias.among(t.Aliases)
	}
	if !slices.Contains(t.Sources, event.Source) {
		// Copies of the totals share the list.
		t.Sources = append(slices.Clip(t.Sources), event.Source)
	}
}

// add takes one more event without the rest of the log, if it changes the meaning of none before it.
func (t *Totals) add(event Event) bool {
	unreset := func(source string) bool { return !slices.Contains(event.Reset, source) }
	switch {
	case event.Round != nil && !event.Round.Again:
		t.Tally = t.Tally.plus(event.Round.tally())
		t.noteRound(event, true, event.Round.Rated > 0)
	case event.Reset != nil && !slices.ContainsFunc(t.Sources, unreset):
		t.Tally, t.Reset = Tally{}, event.ID
	case event.Round != nil || event.Reset != nil || event.Restore != "" || event.Balance != nil:
		return false
	}
	t.count(event)
	return true
}

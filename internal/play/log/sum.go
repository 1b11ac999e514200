package log

import "slices"

// Sum works out a ledger afresh. The events may be in any order, and repeated.
func Sum(events []*Event) Ledger {
	events = Settled(events)
	// The links come first, since they say whose all the other events are.
	var ledger Ledger
	for _, event := range events {
		if event.Link != nil {
			ledger.Links = withLink(ledger.Links, *event.Link)
		}
	}
	own := map[int][]*Event{}
	for _, event := range events {
		if event.Link != nil {
			ledger.notice(event)
			continue
		}
		ledger.add(event)
		index := ledger.indexOf(event.Player)
		own[index] = append(own[index], event)
	}
	for _, link := range ledger.Links {
		ledger.open(link.To)
	}
	for index, events := range own {
		ledger.Accounts[index].recountTally(events)
	}
	return ledger
}

// recountTally works out the tally from all of one person's events. Adding them one by one
// is not enough, since a reset spares other devices' rounds, and may be taken back later.
func (t *Totals) recountTally(events []*Event) {
	takenBack := map[string]bool{}
	isCleared := map[*Event]bool{}
	var clearing []*Event
	t.Reset = ""
	t.Cleared = nil
	// Each of these events is about earlier ones, so this goes backward.
	for _, event := range slices.Backward(events) {
		takenBack[event.Restore] = true
		isCleared[event] = slices.ContainsFunc(clearing, func(later *Event) bool { return later.clears(event) })
		if takenBack[event.ID] || event.Reset == nil && event.Salvage == nil {
			continue
		}
		clearing = append(clearing, event)
		if event.Reset != nil && t.Reset == "" {
			t.Reset = event.ID
		}
	}
	t.Tally = openingTally(events, isCleared)
	for _, event := range events {
		if !isCleared[event] {
			t.Tally = t.Tally.plus(event.tally())
		}
	}
}

// clears reports whether a reset or a salvage takes an earlier event out of the tally.
func (d Deed) clears(earlier *Event) bool {
	if d.Salvage == nil {
		return slices.Contains(d.Reset, earlier.Source)
	}
	latest, seen := d.Salvage.Seen[earlier.Source]
	return seen && earlier.Order <= latest
}

// tally returns what the deed adds to a tally.
func (d Deed) tally() Tally {
	switch {
	case d.Round != nil:
		return d.Round.tally()
	case d.Salvage != nil:
		return d.Salvage.Tally
	}
	return Tally{}
}

// Ended returns those of some rounds whose ending is in the log.
func Ended(events []*Event, rounds []string) []string {
	isOver := map[string]bool{}
	for _, event := range Settled(events) {
		if event.Round != nil && event.Round.Result != Withdrawn {
			isOver[event.Round.ID] = true
		}
	}
	ended := []string{}
	for _, id := range rounds {
		if isOver[id] {
			ended = append(ended, id)
		}
	}
	return ended
}

// Mentions reports whether any of some events is about a player.
func Mentions(events []*Event, player string) bool {
	return slices.ContainsFunc(events, func(event *Event) bool {
		return event.Player == player || event.Link != nil && event.Link.To == player
	})
}

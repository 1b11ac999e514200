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
		ledger.Order = max(ledger.Order, event.Order)
		if event.Link == nil {
			ledger.add(event)
			index := ledger.indexOf(event.Player)
			own[index] = append(own[index], event)
		}
	}
	for _, link := range ledger.Links {
		ledger.open(link.To)
	}
	for index, events := range own {
		ledger.Accounts[index].recountTally(events)
	}
	ledger.Events = len(events)
	return ledger
}

// recountTally works out the tally from all of one person's events. Adding them one by one
// is not enough, since a reset spares other devices' rounds, and may be taken back later.
func (t *Totals) recountTally(events []*Event) {
	takenBack := map[string]bool{}
	for _, event := range events {
		takenBack[event.Restore] = true
	}
	t.Reset = ""
	t.Cleared = nil
	// A source's events count from this place on.
	countsFrom := map[string]int{}
	var balances []*Event
	for i, event := range events {
		if event.Balance != nil {
			balances = append(balances, event)
		}
		if takenBack[event.ID] {
			continue
		}
		for _, source := range event.sourcesReplaced() {
			countsFrom[source] = i
		}
		if event.Reset != nil {
			t.Reset = event.ID
		}
	}
	t.Tally = openingTally(balances, countsFrom)
	for i, event := range events {
		if i >= countsFrom[event.Source] {
			t.Tally = t.Tally.plus(event.tally())
		}
	}
}

// sourcesReplaced returns the sources whose earlier rounds leave the tally with this event.
func (d Deed) sourcesReplaced() []string {
	if d.Salvage != nil {
		return d.Salvage.Sources
	}
	return d.Reset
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

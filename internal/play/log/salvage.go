package log

import (
	"fmt"
	"maps"
)

// Salvage is a player's totals, written as an event because the events behind them are lost.
// If a backup brings those events back, the salvage takes their place, so nothing counts twice.
type Salvage struct {
	Totals
	// Wins counts the wins against each other player, by ID.
	Wins map[string]int `json:"wins,omitempty"`
	// Seen says which events the totals had counted: see [Ledger.Seen].
	Seen map[string]int64 `json:"seen"`
}

// Salvage returns events that add up to the ledger. They are the same wherever they are made.
func (h *Head) Salvage() []*Event {
	var events []*Event
	add := func(player string, deed Deed) {
		// The tilde sorts these after any event that has the same order.
		id := fmt.Sprintf("~%s-%d-%04d", h.Source, h.Ledger.Order, len(events))
		events = append(events, &Event{ID: id, Order: h.Ledger.Order, Player: player, Source: h.Source, Deed: deed})
	}
	for _, link := range h.Ledger.Links {
		add(link.From, Deed{Link: &link})
	}
	for _, account := range h.Ledger.Accounts {
		salvage := Salvage{Totals: account.Totals, Wins: map[string]int{}, Seen: maps.Clone(h.Ledger.Seen)}
		for index, rival := range h.Ledger.Accounts {
			if wins := account.winsAgainst(index); wins > 0 {
				salvage.Wins[rival.IDs[0]] = wins
			}
		}
		add(account.IDs[0], Deed{Profile: &account.Profile})
		add(account.IDs[0], Deed{Salvage: &salvage})
	}
	return events
}

// addSalvage keeps whichever has seen more: the salvage, or the events that there are.
func (t *Totals) addSalvage(salvaged Totals) {
	if salvaged.Rating.Rounds >= t.Rating.Rounds {
		t.Rating = salvaged.Rating
	}
	for i, rung := range salvaged.Ladder {
		t.Ladder[i] = max(t.Ladder[i], rung)
	}
	for _, name := range salvaged.Aliases {
		t.addAlias(Alias{Name: name})
	}
}

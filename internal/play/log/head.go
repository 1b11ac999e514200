package log

import (
	"slices"
	"strconv"
)

// Head is the part of a log that a page has at once: the totals of all its events,
// and the events that are still on their way to the store.
type Head struct {
	// Source names this device.
	Source string `json:"source"`
	// Ledger counts the pending events as well as the stored ones.
	Ledger  Ledger   `json:"ledger,omitzero"`
	Pending []*Event `json:"pending,omitempty"`
	// Stale is set while the ledger waits for [Head.Recounted].
	Stale bool `json:"stale,omitempty"`
}

// Sound reports whether a head that was loaded can have come from a real device.
func (h *Head) Sound() bool {
	for _, account := range h.Ledger.Accounts {
		if len(account.IDs) == 0 || !account.Tally.Sound() || !account.Rating.Sound() {
			return false
		}
	}
	return h.Source != "" && !slices.Contains(h.Pending, nil)
}

// Note adds something that a player has just done.
func (h *Head) Note(player string, deed Deed, now int64) {
	h.NoteOnce(h.Source+"-"+strconv.FormatInt(h.nextOrder(now), 36), player, deed, now)
}

// NoteOnce is like [Head.Note], for a deed that two devices may both note. Under one ID it counts once.
func (h *Head) NoteOnce(id, player string, deed Deed, now int64) {
	h.Adopt(&Event{ID: id, Time: now, Order: h.nextOrder(now), Date: dateAt(now, Zone()), Player: player, Source: h.Source, Deed: deed})
}

func (h *Head) nextOrder(now int64) int64 { return max(now, h.Ledger.Order+1) }

// Adopt adds events that are already made.
func (h *Head) Adopt(events ...*Event) {
	for _, event := range events {
		if slices.ContainsFunc(h.Pending, func(pending *Event) bool { return pending.ID == event.ID }) {
			continue
		}
		h.Pending = append(h.Pending, event)
		h.count(event)
	}
}

func (h *Head) count(event *Event) {
	if !h.Ledger.canAppend(event) {
		h.Stale = true
	}
	h.Ledger.add(event)
}

// Receipt is what the store says once it has taken the pending events.
type Receipt struct {
	IDs []string `json:"ids"`
	// Expected is the ledger's count of events at the moment when these were pending.
	Expected int `json:"expected"`
	// Before and After count the store's events.
	Before int `json:"before"`
	After  int `json:"after"`
}

// Stored lets go of the events that the store has taken. If the store turns out to
// have lost events, the totals that they gave are put back into the log.
func (h *Head) Stored(receipt Receipt) {
	h.Pending = slices.DeleteFunc(h.Pending, func(event *Event) bool { return slices.Contains(receipt.IDs, event.ID) })
	storedEarlier := receipt.Expected - len(receipt.IDs)
	storeHasLostEvents := receipt.Before < storedEarlier
	someWereCountedTwice := receipt.After < receipt.Expected
	storeHasUncountedEvents := receipt.After > h.Ledger.Events
	switch {
	case storeHasLostEvents:
		h.Pending = append(h.Pending, h.Salvage()...)
		h.Ledger.Events = receipt.After + len(h.Pending)
		h.Stale = true
	case someWereCountedTwice, storeHasUncountedEvents:
		h.Stale = true
	}
}

// Recounted takes a ledger that [Sum] has made from the stored events, and adds the events that were noted meanwhile.
func (h *Head) Recounted(ledger Ledger) {
	h.Ledger = ledger
	h.Stale = false
	for _, event := range h.Pending {
		// An earlier event may have been stored by another tab. If it was not, its receipt brings another recount.
		if event.Order > ledger.Order {
			h.count(event)
		}
	}
}

package log

import (
	"slices"
	"strconv"
)

// Head is the part of a log that a page has at once: the cached ledger of the
// stored events, and the events that are on their way to the store.
type Head struct {
	// Source names this device.
	Source string `json:"source"`
	// Player is the ID of the player who was last chosen: see [Head.Current].
	Player  string  `json:"player,omitempty"`
	Cached  Ledger  `json:"ledger,omitzero"`
	Pending []Event `json:"pending,omitempty"`
	// Stale is set while the cache lacks stored events, and waits for [Head.Recount].
	Stale bool `json:"stale,omitempty"`

	ledger *Ledger // worked out on first use after a change
}

// Sound reports whether a head that was loaded can have come from a real device.
func (h *Head) Sound() bool {
	for _, account := range h.Cached.Accounts {
		if !account.Tally.Sound() || !account.Rating.Sound() {
			return false
		}
	}
	return h.Source != ""
}

// Ledger returns the ledger with the pending events. One that needs the whole
// log, such as an ending taken back, shows once it has been stored and recounted.
func (h *Head) Ledger() Ledger {
	if h.ledger == nil {
		ledger, _ := h.cachedWith(h.Pending)
		h.ledger = &ledger
	}
	return *h.ledger
}

// Totals returns the current player's.
func (h *Head) Totals() Totals { return h.Ledger().Account(h.Current()).Totals }

func (h *Head) cachedWith(events []Event) (ledger Ledger, exact bool) {
	if h.Cached.Events == 0 {
		return Sum(events, h.Source), true
	}
	ledger, exact = h.Cached, true
	for _, event := range events {
		exact = ledger.add(event, h.Source) && exact
	}
	return ledger, exact
}

// Note adds something that the current player has just done.
func (h *Head) Note(event Event, now int64) { h.NoteFor(h.Current(), event, now) }

// NoteFor adds something that a player has just done, giving it its ID and time.
func (h *Head) NoteFor(player string, event Event, now int64) {
	event.Player, event.Date = player, dateAt(now)
	event.Time = max(now, h.Cached.Time+1)
	for _, earlier := range h.Pending {
		event.Time = max(event.Time, earlier.Time+1)
	}
	event.ID, event.Source = h.Source+"-"+strconv.FormatInt(event.Time, 36), h.Source
	h.Adopt(event)
}

// Adopt adds events from elsewhere. They may be in the log already.
func (h *Head) Adopt(events ...Event) { h.Pending, h.ledger = Union(h.Pending, events), nil }

// Stored moves pending events into the cache, once the store has them among so many in all.
func (h *Head) Stored(ids []string, count int) {
	ledger, exact := h.cachedWith(h.take(ids))
	h.Cached, h.Stale = ledger, h.Stale || !exact || ledger.Events != count
}

// Recount makes the cache afresh from all the stored events.
func (h *Head) Recount(stored []Event) {
	ids := make([]string, len(stored))
	for i, event := range stored {
		ids[i] = event.ID
	}
	h.take(ids)
	h.Cached, h.Stale = Sum(stored, h.Source), false
}

func (h *Head) take(ids []string) (taken []Event) {
	var rest []Event
	for _, event := range h.Pending {
		if slices.Contains(ids, event.ID) {
			taken = append(taken, event)
		} else {
			rest = append(rest, event)
		}
	}
	h.Pending, h.ledger = rest, nil
	return taken
}

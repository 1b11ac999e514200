package drill

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// PerDay is the most cards that are due in a day.
const PerDay = 10

// gaps are the days that a card waits, by the successes in a row behind it. After the last it is learned.
var gaps = [...]int{1, 3, 7, 16, 35, 80}

// Entry is a card and its place in the schedule.
type Entry struct {
	ID   string
	card Card
	// seen is the day on which it was made or last answered.
	seen         int
	run, answers int
	// tried is the day of its last answer, also of one that came before it was due.
	tried int
	// dropped is the place in the log of the event that dropped it, or 0.
	dropped int
}

// Card returns the card as it is to be shown now: mirrored every second time.
func (e Entry) Card() Card {
	if e.Mirrored() {
		return e.card.Mirror()
	}
	return e.card
}

// Mirrored reports whether [Entry.Card] swaps left and right.
func (e Entry) Mirrored() bool { return e.answers%2 == 1 }

func (e Entry) learned() bool { return e.run == len(gaps) }

func (e Entry) inUse() bool { return e.dropped == 0 && !e.learned() }

// wait returns the days until the card is due, or minus the days that it is overdue.
func (e Entry) wait(today int) int {
	// A journey west can set the date back by a day. Beyond that a clock was
	// wrong, and the card must not wait for a day that may be years away.
	if e.seen > today+1 {
		return 0
	}
	return e.seen + gaps[e.run] - today
}

// Deck is a player's cards, the oldest first.
type Deck struct {
	entries []*Entry
	byID    map[string]*Entry
	// answered counts the cards that were answered on each day.
	answered map[int]int
	// causes is set by [Deck.Only].
	causes []coach.Code
}

// DeckOf works out the deck from a player's events. A damaged card is passed over.
func DeckOf(events []log.Event) Deck {
	d := Deck{byID: map[string]*Entry{}, answered: map[int]int{}}
	for i, event := range log.Union(events) {
		if event.Drill != nil {
			d.add(*event.Drill, event.Date.Day, i+1)
		}
	}
	return d
}

func (d *Deck) add(drill log.Drill, day, place int) {
	entry := d.byID[drill.ID]
	switch {
	case entry == nil:
		if card, err := Decode(drill.Card); err == nil {
			entry = &Entry{ID: drill.ID, card: card, seen: day}
			d.entries, d.byID[drill.ID] = append(d.entries, entry), entry
		}
	case drill.Outcome == log.Dropped:
		entry.dropped = place
	case drill.Outcome == log.Returned:
		entry.dropped = 0
	case drill.Outcome == log.Made || entry.learned() || entry.wait(day) > 0:
		// Only the first answer counts, also if two tabs or two devices give one each.
		if drill.Outcome != log.Made {
			entry.tried = day
		}
	default:
		entry.tried = day
		entry.seen, entry.answers, entry.run = day, entry.answers+1, entry.run+1
		if drill.Outcome != log.Solved {
			entry.run = 0
		}
		d.answered[day]++
	}
}

// Only returns the deck for practising mistakes with these causes. Each of
// their cards can be done once a day, though only an answer that is due moves it on.
func (d Deck) Only(causes []coach.Code) Deck {
	d.causes = causes
	d.entries = slices.DeleteFunc(slices.Clone(d.entries), func(entry *Entry) bool { return !d.takes(entry.card) })
	d.answered = map[int]int{}
	for _, entry := range d.entries {
		d.answered[entry.tried]++
	}
	return d
}

func (d Deck) takes(card Card) bool {
	return d.causes == nil || slices.Contains(d.causes, card.marked.Mistake.Cause.Code)
}

// Due returns the cards to do today, those that have waited longest first.
func (d Deck) Due(today int) (due []Entry) {
	for _, entry := range d.entries {
		if entry.inUse() && (entry.wait(today) <= 0 || d.causes != nil && entry.tried != today) {
			due = append(due, *entry)
		}
	}
	slices.SortStableFunc(due, func(a, b Entry) int { return cmp.Compare(a.wait(today), b.wait(today)) })
	return due[:min(len(due), max(PerDay-d.answered[today], 0))]
}

// Answered counts the cards that were done on a day.
func (d Deck) Answered(day int) int { return d.answered[day] }

// Wait returns the days until a card comes back, or 0 if it is due, learned or dropped.
func (d Deck) Wait(id string, today int) int {
	if entry := d.byID[id]; entry != nil && entry.inUse() {
		return max(entry.wait(today), 0)
	}
	return 0
}

// Summary is a deck in figures.
type Summary struct {
	// Cards counts those that will come back, and Learned those that will not.
	Cards   int `json:"cards"`
	Learned int `json:"learned"`
	// NextIn is the days from today to the next day with cards, or 0 if there are none.
	NextIn int `json:"nextIn"`
	// Dropped is the ID of the card that was dropped last, and has not been brought back.
	Dropped string `json:"dropped,omitempty"`
}

// Summary counts the deck's cards as of a day.
func (d Deck) Summary(today int) (s Summary) {
	latestDrop := 0
	for _, entry := range d.entries {
		switch {
		case entry.inUse():
			wait := max(entry.wait(today), 1)
			s.Cards, s.NextIn = s.Cards+1, min(cmp.Or(s.NextIn, wait), wait)
		case entry.dropped == 0:
			s.Learned++
		case entry.dropped > latestDrop:
			latestDrop, s.Dropped = entry.dropped, entry.ID
		}
	}
	return s
}

package drill

import (
	"cmp"
	"encoding/json"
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
	ID string `json:"id"`
	// Stored is the card, as [Card.Encode] gives it. It is let go once the card is learned.
	Stored json.RawMessage `json:"-"`
	Cause  coach.Code      `json:"cause"`
	// Seen is the day on which the card was made or last answered.
	Seen int `json:"seen"`
	// Answers counts those that came when the card was due, and Run the latest of them that were right.
	Answers int `json:"answers,omitempty"`
	Run     int `json:"run,omitempty"`
	// Tried is the day of the last answer, also of one that came before the card was due.
	Tried int `json:"tried,omitempty"`
	// Dropped is 0, or else says when the card was dropped: it is higher for a later drop.
	Dropped int `json:"dropped,omitempty"`
	// Retired is set once the card's study has lost its position. Only a new miss brings it back.
	Retired bool `json:"retired,omitempty"`
}

// Card returns the card as it is to be shown now: mirrored every second time.
func (e Entry) Card() (Card, error) {
	card, err := Decode(e.Stored)
	if err == nil && e.Mirrored() {
		card = card.Mirror()
	}
	return card, err
}

// Mirrored reports whether [Entry.Card] swaps left and right. A study is learned on its own squares.
func (e Entry) Mirrored() bool { return e.Answers%2 == 1 && e.Cause != missedInStudy }

func (e Entry) learned() bool { return e.Run >= len(gaps) }

func (e Entry) inUse() bool { return e.Dropped == 0 && !e.Retired && !e.learned() }

// wait returns the days until the card is due, or minus the days that it is overdue.
func (e Entry) wait(today int) int {
	// A journey west can set the date back by a day. Beyond that a clock was
	// wrong, and the card must not wait for a day that may be years away.
	if e.Seen > today+1 {
		return 0
	}
	return e.Seen + gaps[e.Run] - today
}

// Deck is a player's cards.
type Deck struct {
	// Entries has the oldest first.
	Entries []*Entry `json:"entries"`
	// AnswersByDay counts the cards that were answered on each day.
	AnswersByDay map[int]int `json:"answers"`
	// Drops counts the times that a card was dropped.
	Drops int `json:"drops"`

	// byID finds every card, also those that [Deck.Only] leaves out. It is made on first use.
	byID map[string]*Entry
	// causes is set by [Deck.Only].
	causes []coach.Code
}

// NewDeck returns a deck with no cards.
func NewDeck() Deck { return Deck{AnswersByDay: map[int]int{}} }

func (d *Deck) index() map[string]*Entry {
	if d.byID == nil {
		d.byID = make(map[string]*Entry, len(d.Entries))
		for _, entry := range d.Entries {
			d.byID[entry.ID] = entry
		}
	}
	return d.byID
}

// Add takes the player's next event.
func (d *Deck) Add(event *log.Event) {
	drill := event.Drill
	if drill == nil {
		return
	}
	entry := d.index()[drill.ID]
	switch {
	case entry == nil, drill.Outcome == log.Made && entry.Cause == missedInStudy:
		d.addCard(*drill, event.Date.Day)
	case drill.Outcome == log.Dropped:
		d.Drops++
		entry.Dropped = d.Drops
	case drill.Outcome == log.Retired:
		entry.Retired = true
	case drill.Outcome == log.Returned:
		entry.Dropped = 0
	case drill.Outcome != log.Made:
		d.addAnswer(entry, drill.Outcome, event.Date.Day)
	}
}

// addCard passes over a card that is damaged. One that the deck has starts again.
func (d *Deck) addCard(drill log.Drill, day int) {
	card, err := Decode(drill.Card)
	if err != nil {
		return
	}
	entry := &Entry{ID: drill.ID, Stored: drill.Card, Cause: card.cause(), Seen: day}
	if known := d.byID[drill.ID]; known != nil {
		*known = *entry
		return
	}
	d.Entries = append(d.Entries, entry)
	d.byID[drill.ID] = entry
}

func (d *Deck) addAnswer(entry *Entry, outcome log.Outcome, day int) {
	entry.Tried = day
	// Only the first answer counts, also if two tabs or two devices give one each.
	if entry.learned() || entry.wait(day) > 0 {
		return
	}
	entry.Seen = day
	entry.Answers++
	entry.Run++
	if outcome != log.Solved {
		entry.Run = 0
	}
	if entry.learned() {
		entry.Stored = nil
	}
	d.AnswersByDay[day]++
}

// Only returns the deck for practising mistakes with these causes. Each of
// their cards can be done once a day, though only an answer that is due moves it on.
func (d Deck) Only(causes []coach.Code) Deck {
	only := Deck{AnswersByDay: map[int]int{}, byID: d.index(), causes: causes}
	for _, entry := range d.Entries {
		if only.takes(entry.Cause) {
			only.Entries = append(only.Entries, entry)
			only.AnswersByDay[entry.Tried]++
		}
	}
	return only
}

func (d Deck) takes(cause coach.Code) bool {
	return d.causes == nil || slices.Contains(d.causes, cause)
}

func (c Card) cause() coach.Code {
	if c.IsStudy() {
		return missedInStudy
	}
	return c.marked.Mistake.Cause.Code
}

// Due returns the cards to do today, those that have waited longest first.
func (d Deck) Due(today int) []*Entry {
	var due []*Entry
	for _, entry := range d.Entries {
		if entry.inUse() && (entry.wait(today) <= 0 || d.causes != nil && entry.Tried != today) {
			due = append(due, entry)
		}
	}
	slices.SortStableFunc(due, func(a, b *Entry) int { return cmp.Compare(a.wait(today), b.wait(today)) })
	room := max(PerDay-d.Answered(today), 0)
	return due[:min(len(due), room)]
}

// Answered counts the cards that were done on a day.
func (d Deck) Answered(day int) int { return d.AnswersByDay[day] }

// Wait returns the days until a card comes back, or 0 if it is due, learned or dropped.
func (d Deck) Wait(id string, today int) int {
	entry := d.index()[id]
	if entry == nil || !entry.inUse() {
		return 0
	}
	return max(entry.wait(today), 0)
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
func (d Deck) Summary(today int) Summary {
	var summary Summary
	latestDrop := 0
	for _, entry := range d.Entries {
		switch {
		case entry.Retired:
			continue
		case entry.inUse():
			summary.Cards++
			wait := max(entry.wait(today), 1)
			summary.NextIn = min(cmp.Or(summary.NextIn, wait), wait)
		case entry.Dropped == 0:
			summary.Learned++
		case entry.Dropped > latestDrop:
			latestDrop = entry.Dropped
			summary.Dropped = entry.ID
		}
	}
	return summary
}

// Package progress works out how far one player has come: in the course, at puzzles and drills, in their
// rating and in their days in a row. It takes the log one event at a time, and can be saved in between, so
// that years of events are read only once.
package progress

import (
	"bytes"
	"cmp"
	"encoding/json"
	"time"

	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/drill"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// version rises with any change to what is worked out. A save of another version is passed over, and made again from the log.
const version = 5

// Progress is one player's.
type Progress struct {
	Version int `json:"version"`
	// Revision is that of the ledger. Under another one, earlier events may have been added or have changed hands.
	Revision string `json:"revision"`
	// Order is that of the latest event that has been added.
	Order int64 `json:"order"`

	Totals log.Totals `json:"totals"`
	Badges Badges     `json:"badges"`

	Course  course.Progress `json:"course"`
	Puzzles puzzle.Progress `json:"puzzles"`
	Runs    puzzle.Runs     `json:"runs"`
	Deck    drill.Deck      `json:"deck"`
	Ratings Ratings         `json:"ratings"`
	Days    Days            `json:"days"`
	Results Results         `json:"results"`
	Effort  Effort          `json:"effort"`

	Meetings Meetings `json:"meetings"`
	Studies  Studies  `json:"studies"`
}

// New returns the progress of a player who has done nothing.
func New(revision string) *Progress {
	return &Progress{
		Version: version, Revision: revision, Order: -1, Badges: Badges{},
		Course: course.NewProgress(), Puzzles: puzzle.NewProgress(), Runs: puzzle.NewRuns(), Deck: drill.NewDeck(), Days: Days{},
		Studies: Studies{},
	}
}

// Add takes those of a player's events that come after all that it has. They may be in any order, and repeated.
func (p *Progress) Add(events []*log.Event) {
	after := p.Order
	for _, event := range log.Settled(events) {
		if event.Order > after {
			p.add(event)
		}
	}
}

func (p *Progress) add(event *log.Event) {
	// What is a first win or a newly finished stage shows only before the event is counted.
	isFirstWin := p.Totals.Ladder.IsFirstWin(event.Round)
	openStage, isOpen := p.openStageOf(event.Exercise)

	p.Order = event.Order
	p.Totals.Add(event)
	p.Course.Add(event)
	p.Puzzles.Add(event)
	p.Runs.Add(event)
	p.Deck.Add(event)
	p.Studies.add(event)
	p.Meetings.add(event)
	p.Ratings.add(event)
	p.Days.add(event)
	p.Effort.add(event)
	if event.Round != nil {
		p.Results.add(*event.Round, isFirstWin)
	}
	if isOpen && p.Course.IsFinished(openStage) {
		p.Effort.Stage = cmp.Or(p.Effort.Stage, openStage.ID)
	}
	p.place()
	p.awardBadges(event)
}

// Save returns a line of JSON, and then a line for each of the deck's cards. Those
// are most of the bytes, and apart from the JSON they need not be parsed until one is shown.
func (p *Progress) Save() []byte {
	text, _ := json.Marshal(p) // Numbers and strings always encode.
	lines := [][]byte{text}
	for _, entry := range p.Deck.Entries {
		lines = append(lines, entry.Stored)
	}
	return bytes.Join(lines, []byte("\n"))
}

// Load reads a save. In place of one that is damaged or out of date, it returns progress to which the whole log must be added.
func Load(save []byte, revision string) *Progress {
	lines := bytes.Split(save, []byte("\n"))
	cards := lines[1:]
	p := New(revision)
	err := json.Unmarshal(lines[0], p)
	if err != nil || p.Version != version || p.Revision != revision || len(cards) != len(p.Deck.Entries) {
		return New(revision)
	}
	for i, entry := range p.Deck.Entries {
		entry.Stored = cards[i]
	}
	return p
}

// Today is what a day offers a player.
type Today struct {
	// Drills counts the cards that are due, and Drilled those that were done today.
	Drills    int  `json:"drills"`
	Drilled   int  `json:"drilled"`
	DailyDone bool `json:"dailyDone"`
	// Days is the days in a row, up to today or yesterday.
	Days int `json:"days"`
}

// Today returns the offer for the device's date.
func (p *Progress) Today(now log.Date) Today {
	date := time.Unix(0, 0).UTC().AddDate(0, 0, now.Day).Format(time.DateOnly)
	return Today{
		Drills:    len(p.Deck.Due(now.Day)),
		Drilled:   p.Deck.Answered(now.Day),
		DailyDone: p.Puzzles.SolvedDaily(date),
		Days:      p.Days.inARow(now),
	}
}

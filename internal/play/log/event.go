// Package log holds what the players have done, and the totals that are worked
// out from it. Logs merge by union, so nothing counts twice and two devices add up.
package log

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine/level"
)

// Event is one thing that happened. It never changes.
type Event struct {
	ID string `json:"id"`
	// Time is what the device's clock said, in Unix milliseconds.
	Time int64 `json:"time"`
	// Order is the event's place in the log. It equals Time, unless that would put the event before
	// one that its device already knew of. So a wrong clock cannot reorder what one device has seen.
	Order int64 `json:"order"`
	Date  Date  `json:"date,omitzero"`
	// Player is the ID of the player whom the event is about.
	Player string `json:"player,omitempty"`
	// Source is the device on which the event happened.
	Source string `json:"source,omitempty"`

	Deed
	version2Deed
}

// Deed says what happened. One of its fields is set.
type Deed struct {
	Round *Round `json:"round,omitempty"`
	// Left is the ID of a round against Echo that was well under way, and was given up for a new one.
	Left string `json:"left,omitempty"`
	// Resumed is the ID of such a round that was taken up again.
	Resumed string `json:"resumed,omitempty"`
	// Reset clears from the tally what these sources had given it. A device that is heard of later keeps its rounds.
	Reset []string `json:"reset,omitempty"`
	// Restore is the ID of a reset that was taken back.
	Restore string `json:"restore,omitempty"`

	Puzzle   *Try      `json:"puzzle,omitempty"`
	Run      *Run      `json:"run,omitempty"`
	Exercise *Exercise `json:"exercise,omitempty"`
	Drill    *Drill    `json:"drill,omitempty"`
	Practice *Practice `json:"practice,omitempty"`

	Badge *Badge `json:"badge,omitempty"`

	Profile *Profile `json:"profile,omitempty"`
	Link    *Link    `json:"link,omitempty"`
	Alias   *Alias   `json:"alias,omitempty"`

	Balance *Balance `json:"balance,omitempty"`
	Salvage *Salvage `json:"salvage,omitempty"`
}

// Date is a day as a device saw it. An event's Time cannot give it, since that knows no time zone.
type Date struct {
	// Day counts the device's calendar days from 1 January 1970.
	Day int `json:"day"`
	// Zone is how many minutes the device was ahead of UTC.
	Zone int `json:"zone,omitempty"`
}

const (
	minute = 60_000
	day    = 24 * 60 * minute
)

// Zone gives [Date.Zone] at this moment. The page's program sets it, since Go
// reads the time zone only once, and an open tab may travel.
var Zone = func() int { return 0 }

// DayAt returns the [Date.Day] of a time in Unix milliseconds, where the device is now.
func DayAt(time int64) int { return dateAt(time, Zone()).Day }

// dateAt returns the date at a time in Unix milliseconds, in a time zone.
func dateAt(time int64, zone int) Date {
	return Date{Day: int((time + int64(zone)*minute) / day), Zone: zone}
}

// Round says how a round ended.
type Round struct {
	ID     string `json:"id"`
	Result Result `json:"result"`
	// Level is the computer's. It is 0 for Echo and between two players, which Result tells apart.
	Level  level.Level `json:"level,omitempty"`
	Helped bool        `json:"helped,omitempty"`
	// Rated is the computer's strength, if the round counts for the rating.
	Rated level.Elo `json:"rated,omitempty"`
	// Pair has the IDs of two players of this device, Blue's first.
	Pair [2]string `json:"pair,omitzero"`
	// Easy is set for a win over the computer that was never in doubt.
	Easy bool `json:"easy,omitempty"`
	// Odds is set if the computer gave a handicap. Result is then Uncounted.
	Odds Odds `json:"odds,omitzero"`

	version2Round
}

// Odds says how a round went in which the computer began with fewer pieces.
type Odds struct {
	Pieces int  `json:"pieces"`
	Won    bool `json:"won,omitempty"`
}

// redSuffix ends the ID of an event that [ForRed] has made.
const redSuffix = "-red"

// ForRed returns the ID and the round of Red's event, after a round between two named players.
// Blue's event has the result, and this one says only that Red took part.
func ForRed(blueEvent string) (string, *Round) {
	return blueEvent + redSuffix, &Round{Result: Uncounted}
}

// EndsRoundForTwo reports whether the event's player has finished a round against another person.
func (e *Event) EndsRoundForTwo() bool {
	if e.Round == nil {
		return false
	}
	return e.Round.Result == BlueWon || e.Round.Result == RedWon || strings.HasSuffix(e.ID, redSuffix)
}

// Result is what a round adds to the tally.
type Result string

// The results against the computer, and those between two players.
const (
	Won     Result = "won"
	Lost    Result = "lost"
	BlueWon Result = "blue"
	RedWon  Result = "red"
	// Uncounted is an ending that no tally takes, such as one with a handicap. It still makes a day in a row.
	Uncounted Result = "uncounted"
)

// Try is something that happened at a puzzle.
type Try struct {
	ID string `json:"id"`
	// Rating is the puzzle's, as it was then.
	Rating  int     `json:"rating"`
	Outcome Outcome `json:"outcome"`
	// Helped is set if a hint or the solution was on show since the puzzle was opened.
	Helped bool `json:"helped,omitempty"`
	// Daily is the date, if this was one of that day's puzzles, and Easy is set for the easy one.
	Daily string `json:"daily,omitempty"`
	Easy  bool   `json:"easy,omitempty"`
	// Placed is set if the solver's rounds give their first rating. Before version 3 everyone began as a
	// beginner, and the ratings that grew from that must stay as they are.
	Placed bool `json:"placed,omitempty"`
}

// Run is a Sprint or a Climb that has ended. It names puzzles by their IDs, and its score is the number solved.
type Run struct {
	ID     string   `json:"id"`
	Mode   string   `json:"mode"`
	Solved []string `json:"solved,omitempty"`
	Missed []string `json:"missed,omitempty"`
	// Unanswered is the puzzle that had been dealt when the run ended.
	Unanswered string `json:"unanswered,omitempty"`
}

// Outcome is how a try went, or what became of a drill's card.
type Outcome string

// The outcomes of a try. Showing the solution is failing.
const (
	Hinted Outcome = "hint"
	Solved Outcome = "solved"
	Failed Outcome = "failed"
)

// What else can happen to a card.
const (
	Made     Outcome = "made"
	Dropped  Outcome = "dropped"
	Returned Outcome = "returned"
	// Retired is for a card whose study no longer asks for a move there.
	Retired Outcome = "retired"
)

// Exercise says that one of the course's exercises was done.
type Exercise struct {
	ID string `json:"id"`
	// Slips counts the wrong tries and the hints on the way.
	Slips int `json:"slips,omitempty"`
}

// Drill is something that happened to a card that was made from a mistake.
type Drill struct {
	// ID names the card's position, so a mistake that is made twice has one card.
	ID      string  `json:"id"`
	Outcome Outcome `json:"outcome"`
	// Card comes with Made. Only package drill reads it, which keeps its code out of the page's program.
	Card json.RawMessage `json:"card,omitempty"`
}

// Practice says that a line of a study was played to its end, or without Line that the study was begun again.
type Practice struct {
	Game string `json:"game"`
	// Side is the player's: "blue" or "red".
	Side string `json:"side"`
	Line string `json:"line,omitempty"`
}

// Alias says that a name in imported games is the player's own, or with Dropped that it is not.
type Alias struct {
	Name    string `json:"name"`
	Dropped bool   `json:"dropped,omitempty"`
}

// Read returns the events among some stored values. A damaged one is passed over.
func Read(values []json.RawMessage) []*Event {
	events := make([]*Event, 0, len(values))
	for _, value := range values {
		event := new(Event)
		if json.Unmarshal(value, event) == nil && event.ID != "" {
			events = append(events, event)
		}
	}
	return events
}

// inOrder returns each of some events once, the oldest first.
func inOrder(events []*Event) []*Event {
	sorted := slices.Clone(events)
	slices.SortFunc(sorted, func(a, b *Event) int {
		return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID))
	})
	seen := make(map[string]bool, len(events))
	return slices.DeleteFunc(sorted, func(event *Event) bool {
		isRepeat := seen[event.ID]
		seen[event.ID] = true
		return isRepeat
	})
}

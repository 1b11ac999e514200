// Package log holds what a player has done, and the totals that are
// worked out from it. Logs merge by union, so nothing counts twice and two
// devices add up.
package log

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/level"
)

// Event is one thing that happened. It never changes, and exactly one of the
// fields after Source is set.
type Event struct {
	ID string `json:"id"`
	// Time is in Unix milliseconds, and never runs backward on one device.
	Time int64 `json:"time"`
	Date Date  `json:"date,omitzero"`
	// Player is a local player's ID. Without one, the event is the first player's: see [Ledger.Owner].
	Player string `json:"player,omitempty"`
	// Source is the device on which it happened.
	Source string `json:"source,omitempty"`

	Round  *Round `json:"round,omitempty"`
	Puzzle *Try   `json:"puzzle,omitempty"`
	// Reset clears from the tally what these sources had given it. A device
	// that is heard of later keeps its rounds.
	Reset []string `json:"reset,omitempty"`
	// Restore is the ID of a reset that was taken back.
	Restore string   `json:"restore,omitempty"`
	Balance *Balance `json:"balance,omitempty"`
	Profile *Profile `json:"profile,omitempty"`
	// Inherit gives Player all that happened on these sources under no ID.
	Inherit []string `json:"inherit,omitempty"`

	Alias    *Alias    `json:"alias,omitempty"`
	Exercise *Exercise `json:"exercise,omitempty"`
	Drill    *Drill    `json:"drill,omitempty"`
	// Uncounted is the end of a round that no tally takes, such as one with a handicap. It still makes a day in a row.
	Uncounted bool `json:"uncounted,omitempty"`
}

// Round says how a round stands. Of one round's events, only the latest counts.
type Round struct {
	ID     string `json:"id"`
	Result Result `json:"result"`
	// Level is the computer's. It is [Matched] for Match me, and 0 between two players.
	Level  level.Level `json:"level,omitempty"`
	Helped bool        `json:"helped,omitempty"`
	// Rated is the computer's strength, if the round counts for the rating.
	Rated    level.Elo `json:"rated,omitempty"`
	Resigned bool      `json:"resigned,omitempty"`
	// Left marks a round against Match me that was well under way, and was given up for a new one.
	Left bool `json:"left,omitempty"`
	// Pair has the IDs of two players of this device, Blue's first.
	Pair [2]string `json:"pair,omitzero"`
	// Again is set if the log may hold an earlier event of this round.
	Again bool `json:"again,omitempty"`
}

// Result is what a round adds to the tally.
type Result string

// The results: two against the computer, two between two players, and that of an ending taken back.
const (
	Won       Result = "won"
	Lost      Result = "lost"
	BlueWon   Result = "blue"
	RedWon    Result = "red"
	Withdrawn Result = "withdrawn"
)

// Read returns the events among some stored values. A damaged one is passed over.
func Read(values []json.RawMessage) []Event {
	events := make([]Event, 0, len(values))
	for _, value := range values {
		var event Event
		if json.Unmarshal(value, &event) == nil && event.ID != "" {
			events = append(events, event)
		}
	}
	return events
}

// Union returns each event of some logs once, oldest first.
func Union(logs ...[]Event) []Event {
	var all []*Event
	for _, log := range logs {
		for i := range log {
			all = append(all, &log[i])
		}
	}
	slices.SortStableFunc(all, func(a, b *Event) int {
		if order := cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.ID, b.ID)); order != 0 {
			return order
		}
		// Two copies differ only if one was edited; which stands must not depend on the order.
		return bytes.Compare(encode(a), encode(b))
	})
	seen := make(map[string]bool, len(all))
	var union []Event
	for _, event := range all {
		if !seen[event.ID] {
			seen[event.ID] = true
			union = append(union, *event)
		}
	}
	return union
}

func encode(value any) []byte {
	text, _ := json.Marshal(value) // numbers and strings always encode
	return text
}

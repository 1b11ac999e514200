package log

import (
	"encoding/hex"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/words/message"
)

// Balance is what version 1 stored in place of events: totals, with which a log opens.
type Balance struct {
	Tally   *Tally   `json:"tally,omitempty"`
	Puzzles *Puzzles `json:"puzzles,omitempty"`
	// Marks name rounds of the device that it came from, which had no ID.
	// Balances that share a mark share a past: they do not add up.
	Marks []string `json:"marks,omitempty"`
}

// Event returns the balance as a player's event. Its ID is the same wherever it is made.
func (b Balance) Event(player string) *Event {
	text, _ := json.Marshal(b) // Numbers and strings always encode.
	hash := fnv.New64a()
	hash.Write(text)
	id := "v1-" + hex.EncodeToString(hash.Sum(nil))
	return &Event{ID: id, Player: player, Source: id, Deed: Deed{Balance: &b}}
}

// LowestPuzzleRating is the floor of a solver's rating.
const LowestPuzzleRating = 300

// Puzzles is version 1's progress at puzzles.
type Puzzles struct {
	Rating int `json:"rating"`
	// Streak counts the latest rated puzzles that were solved in a row.
	Streak int `json:"streak"`
	// Rated counts the attempts behind the rating.
	Rated int `json:"rated"`
	// Solved and Tried hold IDs. Tried were failed, or solved only with a hint.
	Solved []string `json:"solved,omitempty"`
	Tried  []string `json:"tried,omitempty"`
	// Dailies are dates whose puzzle was solved.
	Dailies []string `json:"dailies,omitempty"`
}

// The reasons that version 1's puzzle progress cannot be read.
var (
	DamagedPuzzles error = message.New("log.damaged-puzzles", nil)
	NewerPuzzles   error = message.New("log.newer-puzzles", nil)
)

// PuzzleBalance reads version 1's puzzle progress.
func PuzzleBalance(text []byte) (Balance, error) {
	var stored struct {
		Version int             `json:"version"`
		Rating  int             `json:"rating"`
		Results map[string]bool `json:"results"`
		Streak  int             `json:"streak"`
		Daily   string          `json:"daily"`
	}
	err := json.Unmarshal(text, &stored)
	if stored.Version > 1 {
		return Balance{}, NewerPuzzles
	}
	if err != nil || stored.Version < 1 || stored.Rating < LowestPuzzleRating || stored.Results == nil || stored.Streak < 0 {
		return Balance{}, DamagedPuzzles
	}
	p := Puzzles{Rating: stored.Rating, Streak: stored.Streak, Rated: len(stored.Results)}
	for id, solved := range stored.Results {
		if solved {
			p.Solved = append(p.Solved, id)
		} else {
			p.Tried = append(p.Tried, id)
		}
	}
	slices.SortStableFunc(p.Solved, strings.Compare)
	slices.SortStableFunc(p.Tried, strings.Compare)
	if stored.Daily != "" {
		p.Dailies = []string{stored.Daily}
	}
	return Balance{Puzzles: &p}, nil
}

// openingTally adds up one tally for each device among the events' balances, unless it has been cleared.
func openingTally(events []*Event, isCleared map[*Event]bool) Tally {
	balances := slices.DeleteFunc(slices.Clone(events), func(event *Event) bool { return event.Balance == nil })
	var sum Tally
	for len(balances) > 0 {
		var ofOneDevice []*Event
		ofOneDevice, balances = splitByDevice(balances)
		var tally Tally
		isReset := false
		for _, event := range ofOneDevice {
			if event.Balance.Tally != nil {
				tally = tally.atLeast(*event.Balance.Tally)
			}
			isReset = isReset || isCleared[event]
		}
		if !isReset {
			sum = sum.plus(tally)
		}
	}
	return sum
}

// splitByDevice parts the balances that come from the same device as the first one from the rest.
func splitByDevice(balances []*Event) (same, rest []*Event) {
	same = []*Event{balances[0]}
	rest = balances[1:]
	for next := 0; next < len(same); next++ {
		var unrelated []*Event
		for _, other := range rest {
			if shareAny(same[next].Balance.Marks, other.Balance.Marks) {
				same = append(same, other)
			} else {
				unrelated = append(unrelated, other)
			}
		}
		rest = unrelated
	}
	return same, rest
}

func shareAny(some, others []string) bool {
	return slices.ContainsFunc(some, func(mark string) bool { return slices.Contains(others, mark) })
}

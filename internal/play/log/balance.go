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

// Event returns the balance as an event, which is the same wherever it is made.
func (b Balance) Event() Event {
	hash := fnv.New64a()
	hash.Write(encode(b))
	id := "v1-" + hex.EncodeToString(hash.Sum(nil))
	return Event{ID: id, Source: id, Balance: &b}
}

// The reasons that version 1's puzzle progress cannot be read.
var (
	DamagedPuzzles error = message.New("log.damaged-puzzles", nil)
	NewerPuzzles   error = message.New("log.newer-puzzles", nil)
)

// PuzzleBalance reads version 1's puzzle progress.
func PuzzleBalance(text []byte) (Event, error) {
	var stored struct {
		Version int             `json:"version"`
		Rating  int             `json:"rating"`
		Results map[string]bool `json:"results"`
		Streak  int             `json:"streak"`
		Daily   string          `json:"daily"`
	}
	err := json.Unmarshal(text, &stored)
	if stored.Version > 1 {
		return Event{}, NewerPuzzles
	}
	if err != nil || stored.Version < 1 || stored.Rating < LowestPuzzleRating || stored.Results == nil || stored.Streak < 0 {
		return Event{}, DamagedPuzzles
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
	return Balance{Puzzles: &p}.Event(), nil
}

// openingTally adds up one tally for each device among the balances, unless it has been reset.
func openingTally(balances []Event, resets map[string]int64) (sum Tally) {
	taken := make([]bool, len(balances))
	for first := range balances {
		if taken[first] {
			continue
		}
		taken[first] = true
		var tally Tally
		cleared := false
		for kin := []int{first}; len(kin) > 0; kin = kin[1:] {
			event := balances[kin[0]]
			if event.Balance.Tally != nil {
				tally = tally.atLeast(*event.Balance.Tally)
			}
			cleared = cleared || resets[event.Source] > 0
			for i, other := range balances {
				if !taken[i] && shareAny(event.Balance.Marks, other.Balance.Marks) {
					taken[i], kin = true, append(kin, i)
				}
			}
		}
		if !cleared {
			sum = sum.plus(tally)
		}
	}
	return sum
}

func shareAny(some, others []string) bool {
	return slices.ContainsFunc(some, func(mark string) bool { return slices.Contains(others, mark) })
}

package library

import (
	"encoding/json"
	"maps"
	"slices"
)

// Checked is what became of some stored values.
type Checked struct {
	// Entries has those that could be read, in today's form.
	Entries []Entry `json:"entries"`
	// Marks name the rounds among them that version 1 stored: see [KeepMarks].
	Marks []string `json:"marks"`
}

// Check reads the values of any version that a device has stored, by their IDs, and makes their entries afresh.
func Check(values map[string]json.RawMessage, device string, earlierMarks []string) Checked {
	checked := Checked{Entries: []Entry{}}
	for _, id := range slices.Sorted(maps.Keys(values)) {
		entry, game, err := ReadStored(id, values[id])
		if err != nil {
			continue
		}
		checked.Entries = append(checked.Entries, entry.Upgrade(device))
		earlierMarks = append(earlierMarks, marks(entry.Game, game)...)
	}
	checked.Marks = KeepMarks(earlierMarks)
	return checked
}

// KeepMarks returns a sample of marks by which two sets that overlap are likely
// to be known: the least, in an order that is the same everywhere. Dates sort
// oldest first, and the oldest rounds are those that two backups share.
func KeepMarks(all []string) []string {
	const most = 40
	slices.Sort(all)
	all = slices.Compact(all)
	isDate := func(mark string) bool { return len(mark) == len("2006.01.02 15:04:05") }
	dates := slices.DeleteFunc(slices.Clone(all), func(mark string) bool { return !isDate(mark) })
	rounds := slices.DeleteFunc(all, isDate)
	return append(append([]string{}, dates[:min(len(dates), most)]...), rounds[:min(len(rounds), most)]...)
}

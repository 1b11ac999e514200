package library

import (
	"fmt"
	"iter"
	"strings"

	"github.com/breakthrough/breakthrough/internal/analysis"
	"github.com/breakthrough/breakthrough/notation"
)

// A batch is small enough to store without the page dropping a frame.
const (
	batchGames = 100
	batchBytes = 256 << 10
)

// Batch is the next part of a file or a backup.
type Batch struct {
	Entries []Entry `json:"entries,omitempty"`
	// Problems says why each of its other games could not be read.
	Problems []string `json:"problems,omitempty"`
	// Flipped counts the games whose ranks were turned over.
	Flipped int `json:"flipped,omitempty"`
	// Total is the number of games in the whole file.
	Total int `json:"total"`
}

// Open finds the games in a file, in pasted text or in one of our links.
func Open(text string) (*notation.File, error) {
	text, err := analysis.Unlink(text)
	if err != nil {
		return nil, err
	}
	return notation.Read(strings.NewReader(text))
}

// Batches yields the games of a file, as added at a time in Unix milliseconds.
func Batches(file *notation.File, added int64) iter.Seq[Batch] {
	return func(yield func(Batch) bool) {
		for next := 0; next < file.Len(); {
			batch, size := Batch{Total: file.Len()}, 0
			for end := min(next+batchGames, file.Len()); next < end && size < batchBytes; next++ {
				size += batch.add(file, next, added)
			}
			if !yield(batch) {
				return
			}
		}
	}
}

// add returns the size of what it added.
func (b *Batch) add(file *notation.File, index int, added int64) int {
	game, err := file.Game(index)
	if err != nil {
		b.Problems = append(b.Problems, err.Error())
		return 0
	}
	entry, err := NewEntry(game, Record{Added: added, Order: index})
	if err != nil {
		b.Problems = append(b.Problems, fmt.Sprintf("game %d: %v", index+1, err))
		return 0
	}
	if game.Flipped {
		b.Flipped++
	}
	b.Entries = append(b.Entries, entry)
	return len(entry.Record.PGN)
}

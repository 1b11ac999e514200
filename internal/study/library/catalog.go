package library

import (
	"cmp"
	"slices"
	"strings"
)

// Catalog answers questions about all the stored games. The zero value is empty.
type Catalog struct {
	cards  []*card // newest first
	viewer Viewer
}

// NewCatalog reads cards, one a line. It also returns the indexes of the lines
// that it could not read.
func NewCatalog(lines string) (catalog Catalog, damaged []int) {
	var spare []card // allocated in blocks, since counting the lines first would read them twice
	index := 0
	for line := range strings.Lines(lines) {
		if len(spare) == 0 {
			spare = make([]card, 256)
		}
		if spare[0].read(strings.TrimSuffix(line, "\n")) {
			catalog.cards, spare = append(catalog.cards, &spare[0]), spare[1:]
		} else {
			damaged = append(damaged, index)
		}
		index++
	}
	slices.SortFunc(catalog.cards, func(a, b *card) int {
		if a.added != b.added {
			return cmp.Compare(b.added, a.added)
		}
		return a.order - b.order
	})
	return catalog, damaged
}

// Len returns the number of games.
func (c Catalog) Len() int { return len(c.cards) }

// Since returns the games that were added at or after a time in Unix milliseconds.
func (c Catalog) Since(time int64) Catalog {
	if older := slices.IndexFunc(c.cards, func(card *card) bool { return card.added < time }); older >= 0 {
		return Catalog{cards: c.cards[:older]}
	}
	return c
}

// NeedsBackup returns how many games were added since the last backup, if they
// are enough to suggest another, and else 0. Storage that the browser has not
// promised to keep lowers the bar.
func (c Catalog) NeedsBackup(lastBackup int64, persistent bool) int {
	const worthKeeping, worthKeepingIfPersistent = 20, 100
	count, _ := slices.BinarySearchFunc(c.cards, lastBackup, func(card *card, time int64) int {
		return cmp.Compare(time, card.added)
	})
	if count < worthKeeping || persistent && count < worthKeepingIfPersistent {
		return 0
	}
	return count
}

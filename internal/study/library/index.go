package library

import (
	"cmp"
	"slices"
	"strings"
)

// Index answers questions about all the stored games. The zero value is empty.
type Index struct {
	gists  []*gist // newest first
	viewer Viewer
}

// NewIndex reads gists, one a line. It also returns the indexes of the lines
// that it could not read.
func NewIndex(lines string) (index Index, damaged []int) {
	var spare []gist // allocated in blocks, since counting the lines first would read them twice
	number := 0
	for line := range strings.Lines(lines) {
		if len(spare) == 0 {
			spare = make([]gist, 256)
		}
		if spare[0].read(strings.TrimSuffix(line, "\n")) {
			index.gists, spare = append(index.gists, &spare[0]), spare[1:]
		} else {
			damaged = append(damaged, number)
		}
		number++
	}
	slices.SortFunc(index.gists, func(a, b *gist) int {
		if a.added != b.added {
			return cmp.Compare(b.added, a.added)
		}
		return a.order - b.order
	})
	return index, damaged
}

// Len returns the number of games.
func (x Index) Len() int { return len(x.gists) }

// Since returns the games that were added at or after a time in Unix milliseconds.
func (x Index) Since(time int64) Index {
	if older := slices.IndexFunc(x.gists, func(gist *gist) bool { return gist.added < time }); older >= 0 {
		return Index{gists: x.gists[:older]}
	}
	return x
}

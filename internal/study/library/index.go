package library

import (
	"strings"
	"sync"
)

// Index answers questions about all the stored games. The zero value is empty.
type Index struct {
	gists  []*gist // newest first
	viewer Viewer
	// spellings gives the usual spelling of each stranger's name.
	spellings func() map[string]string
}

// NewIndex reads gists, one a line. It also returns the indexes of the lines
// that it could not read.
func NewIndex(lines string) (index Index, damaged []int) {
	// Gists are allocated in blocks, since counting the lines first would read them twice.
	var spare []gist
	number := 0
	for line := range strings.Lines(lines) {
		if len(spare) == 0 {
			spare = make([]gist, 256)
		}
		if spare[0].read(strings.TrimSuffix(line, "\n")) {
			index.gists = append(index.gists, &spare[0])
			spare = spare[1:]
		} else {
			damaged = append(damaged, number)
		}
		number++
	}
	sortGists(index.gists)
	all := index.gists
	index.spellings = sync.OnceValue(func() map[string]string { return usualSpellings(all) })
	return index, damaged
}

// Len returns the number of games.
func (x Index) Len() int { return len(x.gists) }

// Since returns the games that were added at or after a time in Unix milliseconds.
func (x Index) Since(time int64) Index {
	return x.where(func(g *gist) bool { return g.added >= time })
}

// where returns the games that pass a test.
func (x Index) where(passes func(*gist) bool) Index {
	all := x.gists
	x.gists = make([]*gist, 0, len(all))
	for _, g := range all {
		if passes(g) {
			x.gists = append(x.gists, g)
		}
	}
	return x
}

package progress

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
)

// Studies has the IDs of the lines that are done, for each side of a study that has been practised.
type Studies map[string][]string

func studyKey(game, side string) string { return game + " " + side }

// Done returns the finished lines of a side.
func (s Studies) Done(game string, side record.Side) []string {
	name, _ := side.MarshalText() // A side always has a name.
	return s[studyKey(game, string(name))]
}

func (s Studies) add(event *log.Event) {
	practice := event.Practice
	if practice == nil {
		return
	}
	key := studyKey(practice.Game, practice.Side)
	switch {
	case practice.Line == "":
		delete(s, key)
	case !slices.Contains(s[key], practice.Line):
		s[key] = append(s[key], practice.Line)
	}
}

package mine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
)

// Verify proves every puzzle again from its position alone, with its length,
// best move, theme and rating, and checks that no two share an ID, a game or a
// position. The error lists every fault. report, if set, is told the count done.
func Verify(ctx context.Context, set puzzle.Set, report func(done int)) error {
	e := newExaminer()
	ids := map[string]bool{}
	positions := map[string]bool{}
	games := map[uint64]bool{}
	var faults []error
	for i, p := range set {
		if err := ctx.Err(); err != nil {
			return err
		}
		found, ok := e.examine(p.Position)
		found.ID = p.ID
		found.Last = p.Last
		found.Game = p.Game
		position, fault := puzzle.NewID(p.Position), ""
		switch {
		case !ok:
			fault = "the position holds no puzzle"
		case found != p:
			fault = fmt.Sprintf("the proof gives %s, by %v, theme %s, rating %d", lengthOf(found), found.Best, found.Theme, found.Rating)
		case positions[position]:
			fault = "an earlier puzzle has this position or its mirror image"
		case ids[p.ID]:
			fault = "an earlier puzzle has this ID"
		case games[p.Game]:
			fault = "an earlier puzzle comes from the same game"
		}
		if fault != "" {
			faults = append(faults, fmt.Errorf("puzzle %d (%s): %s", i+1, p.ID, fault))
		}
		ids[p.ID] = true
		positions[position] = true
		games[p.Game] = true
		if report != nil {
			report(i + 1)
		}
	}
	return errors.Join(faults...)
}

// Census counts a set's puzzles by length and by theme, a line each.
func Census(set puzzle.Set) string {
	s := newShelf(len(set))
	for _, p := range set {
		s.add(p)
	}
	var text strings.Builder
	for _, length := range slices.Sorted(maps.Keys(s.byLength)) {
		fmt.Fprintf(&text, "%-13s%4d\n", length, s.byLength[length])
	}
	for _, theme := range puzzle.Themes() {
		fmt.Fprintf(&text, "%-13s%4d\n", theme, s.byTheme[theme])
	}
	return text.String()
}

package mine

import (
	"fmt"
	"math"

	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
)

// shelf keeps a growing set balanced.
type shelf struct {
	set      puzzle.Set
	count    int
	ids      map[string]bool
	byLength map[string]int
	byTask   map[task]int
	byTheme  map[puzzle.Theme]int
}

func newShelf(count int) *shelf {
	return &shelf{count: count, ids: map[string]bool{}, byLength: map[string]int{}, byTask: map[task]int{}, byTheme: map[puzzle.Theme]int{}}
}

func lengthOf(p puzzle.Puzzle) string {
	if p.Kind == puzzle.Defend {
		return "only defence"
	}
	return fmt.Sprintf("win in %d", p.Moves)
}

// evenNeed gives each length, and the defences, an equal share, and lets no theme crowd out the rare ones.
func (s *shelf) evenNeed(p puzzle.Puzzle) float64 {
	const (
		lengths = longest - shortest + 2
		// Room is kept for every theme to reach this share of the set.
		themeShare = 0.045
	)
	floor := int(math.Floor(themeShare * float64(s.count)))
	reserved := 0
	for _, theme := range puzzle.Themes() {
		reserved += max(floor-s.byTheme[theme], 0)
	}
	ofLength := s.byLength[lengthOf(p)]
	ofTheme := s.byTheme[p.Theme]
	crowded := ofLength*lengths >= s.count || ofTheme*3 >= s.count || len(s.set)+reserved >= s.count
	if crowded && ofTheme >= floor {
		return 0
	}
	return 1/float64(1+ofLength) + 1/float64(1+ofTheme)
}

type task struct {
	kind  puzzle.Kind
	moves int
}

// gentleShares are the percentages of a gentle set.
var gentleShares = map[task]int{
	{puzzle.Win, 1}: 14, {puzzle.Win, 2}: 24, {puzzle.Win, 3}: 22, {puzzle.Win, 4}: 14,
	{puzzle.Defend, 1}: 12, {puzzle.Defend, 2}: 9, {puzzle.Defend, 3}: 5,
}

// gentleNeed fills the emptiest share first, and prefers a rare theme.
func (s *shelf) gentleNeed(p puzzle.Puzzle) float64 {
	of := task{p.Kind, p.Moves}
	wanted := gentleShares[of] * s.count
	lacking := wanted - 100*s.byTask[of]
	if lacking <= 0 {
		return 0
	}
	return float64(lacking)/float64(wanted) + 1 - float64(s.byTheme[p.Theme])/float64(1+len(s.set))
}

func (s *shelf) add(p puzzle.Puzzle) {
	s.set = append(s.set, p)
	s.ids[p.ID] = true
	s.byLength[lengthOf(p)]++
	s.byTask[task{p.Kind, p.Moves}]++
	s.byTheme[p.Theme]++
}

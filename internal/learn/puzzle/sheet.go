package puzzle

import (
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/rules"
)

// PerPage is how many puzzles a worksheet's page holds.
const PerPage = 6

// Difficulty is a band of ratings.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Difficulty returns the puzzle's band.
func (p Puzzle) Difficulty() Difficulty {
	switch {
	case p.IsEasy():
		return Easy
	case p.Rating <= 1100:
		return Medium
	}
	return Hard
}

// Difficulties returns those that a topic has puzzles of, the easiest first.
func (s Set) Difficulties(topic Topic) []Difficulty {
	return slices.DeleteFunc([]Difficulty{Easy, Medium, Hard}, func(d Difficulty) bool {
		return !slices.ContainsFunc(s, func(p Puzzle) bool { return Filter{Topic: topic}.allows(p) && p.Difficulty() == d })
	})
}

// SheetStart names a worksheet among those of a topic and a difficulty.
type SheetStart struct {
	// Set seeds the order in which the puzzles are dealt.
	Set uint64 `json:"set"`
	// Skip counts the puzzles of the set that earlier sheets have had.
	Skip int `json:"skip"`
}

// Sheet is the puzzles of a worksheet, the easiest first.
type Sheet struct {
	Puzzles Set
	// FirstNumber goes on from the earlier sheets of the set.
	FirstNumber int
	// Next repeats no puzzle until the set is used up, and then begins the next set.
	Next SheetStart
}

// Sheet deals up to so many pages of puzzles. An empty topic allows all.
func (s Set) Sheet(topic Topic, difficulty Difficulty, pages int, start SheetStart) Sheet {
	pool := slices.DeleteFunc(slices.Clone(s), func(p Puzzle) bool {
		return !Filter{Topic: topic}.allows(p) || p.Difficulty() != difficulty
	})
	rand.New(rand.NewPCG(start.Set, 0)).Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	first := start.Skip
	if first < 0 || first >= len(pool) {
		first = 0
	}
	end := min(first+max(pages, 0)*PerPage, len(pool))
	sheet := Sheet{Puzzles: pool[first:end], FirstNumber: first + 1, Next: SheetStart{start.Set, end}}
	if end == len(pool) {
		sheet.Next = SheetStart{Set: start.Set + 1}
	}
	slices.SortStableFunc(sheet.Puzzles, func(a, b Puzzle) int { return a.Rating - b.Rating })
	return sheet
}

// Answers returns every right answer with best play after it. Only a win in 1 can have several.
func (p Puzzle) Answers(c *coach.Coach) (lines [][]rules.Move, err error) {
	if p.Topic() != WinInOne {
		line, err := p.Solution(c, nil)
		return [][]rules.Move{line}, err
	}
	for _, m := range p.Position.Moves() {
		if fact.After(p.Position, m).Over() {
			lines = append(lines, []rules.Move{m})
		}
	}
	return lines, nil
}

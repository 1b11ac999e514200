package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/notation"
)

const (
	header = "game\tposition\tlast\tkind\tmoves\tbest\ttheme\trating"
	// idColumn may come before the others.
	idColumn = "id\t"
)

// Set is some puzzles in the order of their file.
type Set []Puzzle

// Find returns the puzzle with an ID.
func (s Set) Find(id string) (Puzzle, bool) {
	i := slices.IndexFunc(s, func(p Puzzle) bool { return p.ID == id })
	if i < 0 {
		return Puzzle{}, false
	}
	return s[i], true
}

// File returns the set as a file: a header, then a tab-separated line a puzzle.
func (s Set) File(withIDs bool) string {
	var text strings.Builder
	if withIDs {
		text.WriteString(idColumn)
	}
	text.WriteString(header + "\n")
	for _, p := range s {
		if withIDs {
			text.WriteString(p.ID + "\t")
		}
		fmt.Fprintf(&text, "%d\t%s\t%v\t%s\t%d\t%v\t%s\t%d\n",
			p.Game, notation.FEN(p.Position), p.Last, p.Kind, p.Moves, p.Best, p.Theme, p.Rating)
	}
	return text.String()
}

// Parse reads a puzzle file. It checks the spelling, and proves nothing.
func Parse(text string) (Set, error) {
	var set Set
	lines := strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	columns, withIDs := strings.CutPrefix(strings.TrimSpace(lines[0]), idColumn)
	if columns != header {
		return nil, fmt.Errorf("line 1: a puzzle file starts with the header %q", header)
	}
	for i, line := range lines[1:] {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		p, err := parseLine(strings.Split(line, "\t"), withIDs)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+2, err)
		}
		set = append(set, p)
	}
	return set, nil
}

func parseLine(fields []string, withID bool) (Puzzle, error) {
	const plainColumns = 8
	columns := plainColumns
	if withID {
		columns++
	}
	if len(fields) != columns {
		return Puzzle{}, fmt.Errorf("there are %d columns, not %d", len(fields), columns)
	}
	p, err := parseFields(fields[columns-plainColumns:])
	switch {
	case !withID:
		p.ID = NewID(p.Position)
	case isID(fields[0]):
		p.ID = fields[0]
	default:
		err = fmt.Errorf("the id column has %q, not 8 digits from 0 to f", fields[0])
	}
	return p, err
}

func parseFields(fields []string) (Puzzle, error) {
	p := Puzzle{Kind: Kind(fields[3]), Theme: Theme(fields[6])}
	if p.Kind != Win && p.Kind != Defend {
		return p, fmt.Errorf("the kind is %q, not win or defend", p.Kind)
	}
	if !slices.Contains(Themes(), p.Theme) {
		return p, fmt.Errorf("%q is not a theme", p.Theme)
	}
	var errs [6]error
	var game int
	game, errs[0] = parseNumber("game", fields[0])
	p.Game = uint64(game)
	p.Position, errs[1] = notation.ParseFEN(fields[1])
	p.Last, errs[2] = notation.ParseMove(fields[2])
	p.Moves, errs[3] = parseNumber("moves", fields[4])
	p.Best, errs[4] = notation.ParseMove(fields[5])
	p.Rating, errs[5] = parseNumber("rating", fields[7])
	return p, cmp.Or(errs[:]...)
}

func parseNumber(column, text string) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil || number < 0 {
		return 0, fmt.Errorf("the %s column has %q, not a whole number", column, text)
	}
	return number, nil
}

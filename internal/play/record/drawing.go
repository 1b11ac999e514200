package record

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// How lichess and ChessBase write arrows and marked squares: "[%cal Ga2a3,Rb2b3]" and "[%csl Yd4]".
const (
	arrowsCommand = "[%cal "
	marksCommand  = "[%csl "
)

// Ink is the colour of a shape, as PGN spells it.
type Ink string

// The inks.
const (
	Green  Ink = "G"
	Red    Ink = "R"
	Yellow Ink = "Y"
	Blue   Ink = "B"
)

// Shape is an arrow, or a marked square if From and To are the same.
type Shape struct {
	Ink      Ink
	From, To rules.Square
}

// Known reports whether the ink is one of the four.
func (i Ink) Known() bool { return slices.Contains([]Ink{Green, Red, Yellow, Blue}, i) }

// Covers reports whether two shapes have the same place, whatever their inks.
func (s Shape) Covers(other Shape) bool { return s.From == other.From && s.To == other.To }

func isDrawing(command string) bool {
	return strings.HasPrefix(command, arrowsCommand) || strings.HasPrefix(command, marksCommand)
}

// Shapes returns what is drawn, with one shape to a place. What cannot be read is passed over.
func (c Comment) Shapes() (shapes []Shape) {
	for _, command := range c.Commands {
		if !isDrawing(command) {
			continue
		}
		// Both commands have names of one length.
		for word := range strings.FieldsFuncSeq(command[len(arrowsCommand):], partsShapes) {
			if shape, ok := readShape(word); ok && !slices.ContainsFunc(shapes, shape.Covers) {
				shapes = append(shapes, shape)
			}
		}
	}
	return shapes
}

func partsShapes(r rune) bool { return r == ',' || r == ' ' || r == ']' }

func readShape(word string) (Shape, bool) {
	if len(word) != len("Ga2") && len(word) != len("Ga2a3") {
		return Shape{}, false
	}
	square := func(name string) (rules.Square, bool) { return rules.SquareAt(int(name[0])-'a', int(name[1])-'1') }
	from, fromOK := square(word[1:])
	to, toOK := square(word[len(word)-2:])
	return Shape{Ink(word[:1]), from, to}, fromOK && toOK && Ink(word[:1]).Known()
}

// WithShapes returns the comment with these in place of what was drawn.
func (c Comment) WithShapes(shapes []Shape) Comment {
	var arrows, marks []string
	for _, shape := range shapes {
		word := string(shape.Ink) + shape.From.String()
		if shape.From == shape.To {
			marks = append(marks, word)
		} else {
			arrows = append(arrows, word+shape.To.String())
		}
	}
	c.Commands = slices.DeleteFunc(slices.Clone(c.Commands), isDrawing)
	add := func(command string, words []string) {
		slices.Sort(words)
		if len(words) > 0 {
			c.Commands = append(c.Commands, command+strings.Join(words, ",")+"]")
		}
	}
	add(marksCommand, marks)
	add(arrowsCommand, arrows)
	return c
}

// Drawing is the same text for the same shapes, and empty for none.
func (c Comment) Drawing() string { return Comment{}.WithShapes(c.Shapes()).String() }

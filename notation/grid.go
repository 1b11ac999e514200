package notation

import (
	"slices"
	"strconv"
	"strings"
)

const (
	emptyCell  = '.'
	emptySigns = ".·-_*□"
	fileLabels = "abcdefghijkl 0123456789"
	// A grid is at least this wide and high, so that no text passes for one.
	smallestGrid  = 4
	mostGridLines = 60
)

// grid is the cells of a diagram, before they are given a meaning.
type grid struct {
	rows          []gridRow
	filesReversed bool
}

type gridRow struct {
	cells  []rune
	label  string
	dashed bool // it may be a rule, not a row of empty squares
}

// readGrid takes the rows, rules and labels that start text, and returns their
// length without the last line break.
func readGrid(text string) (g grid, length int) {
	for offset, count := 0, 0; offset < len(text) && count < mostGridLines; count++ {
		line, whole := shortLine(text[offset:])
		trimmed := strings.TrimSpace(line)
		if !whole || trimmed == "" || holdsSquareOrTag(trimmed) || !g.add(trimmed) {
			break
		}
		length = offset + len(line)
		offset = length + 1
	}
	return g, length
}

// holdsSquareOrTag passes quickly over the lines that most files are made of. At
// the end of a row, "b8" is a piece and a label.
func holdsSquareOrTag(line string) bool {
	if line[0] == '[' && lettersLength(line[1:]) > 0 {
		return true
	}
	for i := range len(line) - 1 {
		if _, square := leadingSquare(line[i:]); square && (i < smallestGrid || i < len(line)-2 || lower(line[i]) != 'b') {
			return true
		}
	}
	return false
}

// add reports whether a line can be part of a diagram.
func (g *grid) add(line string) bool {
	for _, bar := range [...]string{"│", "║", "┃"} {
		line = strings.ReplaceAll(line, bar, "|")
	}
	if row, ok := readRow(line); ok {
		g.rows = append(g.rows, row)
		return true
	}
	labels := strings.ToLower(strings.Join(strings.FieldsFunc(line, isFrameSign), ""))
	g.filesReversed = g.filesReversed || labels == "hgfedcba"
	return labels == "" || labels == "hgfedcba" ||
		len(labels) >= smallestGrid && strings.Contains(fileLabels, labels)
}

func isFrameSign(r rune) bool { return isRuleSign(r) || r == '[' || r == ']' || r == '\u00a0' }

// readRow reads "8 p p . p", "pp.p" or "| p |   | p | 8".
func readRow(line string) (row gridRow, ok bool) {
	barred := strings.Count(line, "|") > smallestGrid
	if barred {
		line = strings.TrimRight(line, " *") // an engine's mark for the side to move
	}
	inner := skipBlanks(strings.TrimPrefix(line, "|"))
	if row.label = inner[:digitsLength(inner)]; row.label != "" {
		line = strings.TrimPrefix(inner[len(row.label):], ":")
	}
	inner = strings.TrimRight(line, "0123456789")
	if row.label == "" {
		row.label = line[len(inner):]
	}
	var cells []string
	if inner = strings.TrimSpace(inner); barred {
		cells = strings.Split(strings.TrimSuffix(strings.TrimPrefix(inner, "|"), "|"), "|")
	} else {
		cells = strings.Split(strings.Join(strings.Fields(strings.Trim(inner, "|")), ""), "")
	}
	unknown := false
	for _, cell := range cells {
		switch letters := []rune(strings.TrimSpace(cell)); {
		case len(letters) == 0 || len(letters) == 1 && strings.ContainsRune(emptySigns, letters[0]):
			row.cells = append(row.cells, emptyCell)
		case len(letters) == 1 && !isFrameSign(letters[0]):
			row.cells = append(row.cells, letters[0])
			unknown = unknown || !isPieceLetter(letters[0])
		default:
			return row, false
		}
	}
	row.dashed = row.label == "" && strings.Trim(inner, "-_*| ") == "" && strings.ContainsAny(inner, "-_*")
	if unknown { // Such a row is kept only so that the refusal can name the signs as its cause.
		signs := len(slices.Compact(slices.Sorted(slices.Values(row.cells))))
		row.dashed = row.label == "" && signs == 1
		return row, len(row.cells) == boardSize && signs <= 3
	}
	return row, len(row.cells) >= smallestGrid
}

// isBoard drops the rules that looked like rows, and reports whether enough is left.
func (g *grid) isBoard() bool {
	width, firm := 0, 0
	for _, row := range g.rows {
		if !row.dashed {
			firm++
		}
		if !row.dashed && slices.ContainsFunc(row.cells, func(cell rune) bool { return cell != emptyCell }) {
			width = len(row.cells)
		}
	}
	g.rows = slices.DeleteFunc(g.rows, func(row gridRow) bool { return row.dashed && (firm >= boardSize || len(row.cells) != width) })
	if last := len(g.rows) - 1; last == boardSize+1 && g.rows[0].dashed && g.rows[last].dashed {
		g.rows = g.rows[1:last]
	}
	return width > 0 && len(g.rows) >= smallestGrid
}

// straighten checks the size, and puts a8 first if the labels say that it isn't.
func (g *grid) straighten() error {
	widths, rising := make([]int, len(g.rows)), true
	for i, row := range g.rows {
		widths[i], rising = len(row.cells), rising && row.label == strconv.Itoa(i+1)
		if g.filesReversed {
			slices.Reverse(row.cells)
		}
	}
	if rising {
		slices.Reverse(g.rows)
		slices.Reverse(widths)
	}
	return checkShape(widths)
}

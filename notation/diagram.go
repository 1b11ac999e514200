package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/breakthrough/breakthrough/rules"
)

// diagram is a position drawn in text.
type diagram struct {
	letters  [2]string // Blue's and Red's pieces are drawn with these.
	names    [2]string // A line such as "Black to move" may call them by these.
	occupied rules.SquareSet
}

// pieceSet is a way to draw the two kinds of piece. The first is Blue, unless the position says otherwise.
type pieceSet struct {
	letters [2]rune
	names   [2]string
}

// pieceSets are told apart by their letters. Only P and p differ by case.
var pieceSets = [...]pieceSet{
	{[2]rune{'P', 'p'}, [2]string{"white|w", "black|b"}},
	{[2]rune{'w', 'b'}, [2]string{"white|w", "black|b"}},
	{[2]rune{'x', 'o'}, [2]string{"x", "o"}},
	{[2]rune{'b', 'r'}, [2]string{"blue|black|b", "red|r"}},
	{[2]rune{'♙', '♟'}, [2]string{"white|w", "black|b"}},
	{[2]rune{'○', '●'}, [2]string{"white|w", "black|b"}},
	{[2]rune{'⚪', '⚫'}, [2]string{"white|w", "black|b"}},
}

// sideOfLetter returns 0 or 1 for a letter of the pair, else -1.
func sideOfLetter(pair [2]rune, letter rune) int {
	if letter != 'P' {
		letter = unicode.ToLower(letter)
	}
	return slices.Index(pair[:], letter)
}

func isPieceLetter(letter rune) bool {
	return slices.ContainsFunc(pieceSets[:], func(set pieceSet) bool { return sideOfLetter(set.letters, letter) >= 0 })
}

// scanDiagram reads a drawn position at the start of a line, as a FEN. If there is
// none, the length says how far it looked.
func scanDiagram(text string, t *token) (length int, found bool) {
	g, length := readGrid(text)
	if !g.isBoard() {
		return length, false
	}
	t.kind = startToken
	t.diagram = &diagram{}
	t.err = g.straighten()
	if t.err == nil {
		t.value, t.err = t.diagram.placement(g.rows)
	}
	fen, extra := engineLines(text[length:])
	if fen != "" && t.err == nil {
		if !strings.HasPrefix(fen, t.value) {
			t.err = errTwoStarts
		}
		t.value = fen
	}
	return length + extra, true
}

// placement returns the first field of the FEN for eight rows of eight.
func (d *diagram) placement(rows []gridRow) (string, error) {
	for _, set := range pieceSets {
		pieces, ok := d.placeAs(rows, set.letters)
		if !ok {
			continue
		}
		// Only one piece can have reached the far row, so more show whose home it is.
		const rank1, rank8 = rules.SquareSet(0xff), rules.SquareSet(0xff) << 56
		d.names = set.names
		if (pieces[rules.Blue]&rank8 | pieces[rules.Red]&rank1).Count() > 1 {
			slices.Reverse(d.names[:])
			slices.Reverse(pieces[:])
			slices.Reverse(d.letters[:])
		}
		d.occupied = pieces[rules.Blue] | pieces[rules.Red]
		pos, err := rules.NewPosition(pieces[rules.Blue], pieces[rules.Red], rules.Blue)
		placement, _, _ := strings.Cut(FEN(pos), " ")
		return placement, err
	}
	return "", errDiagramLetters
}

func (d *diagram) placeAs(rows []gridRow, pair [2]rune) (pieces [2]rules.SquareSet, ok bool) {
	d.letters = [2]string{string(pair[0]), string(pair[1])}
	for i, row := range rows {
		for file, letter := range row.cells {
			if letter == emptyCell {
				continue
			}
			side := sideOfLetter(pair, letter)
			if side < 0 {
				return pieces, false
			}
			square, _ := rules.SquareAt(file, boardSize-1-i)
			pieces[side] = pieces[side].With(square)
			d.letters[side] = string(letter)
		}
	}
	return pieces, true
}

// turn returns the side that a word such as "black" or "x" means in this diagram.
func (d *diagram) turn(word string) rules.Side {
	for side, names := range d.names {
		if isAmong(word, names) {
			return rules.Side(side)
		}
	}
	return usualSide(word)
}

// engineLines measures what an engine's "d" prints below its board, and returns the FEN there.
func engineLines(text string) (fen string, length int) {
	for {
		rest := strings.TrimLeft(text[length:], " \t\n")
		line := rest[:lineLength(rest)]
		name, value, ok := strings.Cut(line, ":")
		if isOneOf(name, "Fen") && fen == "" && ok {
			fen = strings.TrimSpace(value)
		} else if !isOneOf(name, "Sfen", "Key", "PositionKey", "MaterialKey", "PawnKey", "Checkers", "Chased") {
			return fen, length
		}
		length = len(text) - len(rest) + len(line)
	}
}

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
	cells     []rune
	label     string
	mayBeRule bool // A row of dashes may be a ruled line, and not empty squares.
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
		line = strings.TrimRight(line, " *") // An engine marks the side to move with a star.
	}
	inner := skipBlanks(strings.TrimPrefix(line, "|"))
	row.label = inner[:digitsLength(inner)]
	if row.label != "" {
		line = strings.TrimPrefix(inner[len(row.label):], ":")
	}
	inner = strings.TrimRight(line, "0123456789")
	if row.label == "" {
		row.label = line[len(inner):]
	}
	var cells []string
	inner = strings.TrimSpace(inner)
	if barred {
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
	row.mayBeRule = row.label == "" && strings.Trim(inner, "-_*| ") == "" && strings.ContainsAny(inner, "-_*")
	if unknown { // Such a row is kept only so that the refusal can name the signs as its cause.
		signs := len(slices.Compact(slices.Sorted(slices.Values(row.cells))))
		row.mayBeRule = row.label == "" && signs == 1
		return row, len(row.cells) == boardSize && signs <= 3
	}
	return row, len(row.cells) >= smallestGrid
}

// isBoard drops the rules that looked like rows, and reports whether enough is left.
func (g *grid) isBoard() bool {
	width, sureRows := 0, 0
	for _, row := range g.rows {
		if !row.mayBeRule {
			sureRows++
		}
		if !row.mayBeRule && slices.ContainsFunc(row.cells, func(cell rune) bool { return cell != emptyCell }) {
			width = len(row.cells)
		}
	}
	g.rows = slices.DeleteFunc(g.rows, func(row gridRow) bool { return row.mayBeRule && (sureRows >= boardSize || len(row.cells) != width) })
	if last := len(g.rows) - 1; last == boardSize+1 && g.rows[0].mayBeRule && g.rows[last].mayBeRule {
		g.rows = g.rows[1:last]
	}
	return width > 0 && len(g.rows) >= smallestGrid
}

// straighten checks the size, and puts a8 first if the labels say that it isn't.
func (g *grid) straighten() error {
	widths, rising := make([]int, len(g.rows)), true
	for i, row := range g.rows {
		widths[i] = len(row.cells)
		rising = rising && row.label == strconv.Itoa(i+1)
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

package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/breakthrough/breakthrough/rules"
)

// diagram is a position drawn in text.
type diagram struct {
	letters  [2]string // of Blue's and Red's pieces, as they were taken
	names    [2]string // by which a line such as "Black to move" may call those pieces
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
	t.kind, t.diagram = startToken, &diagram{}
	if t.err = g.straighten(); t.err == nil {
		t.value, t.err = t.diagram.place(g.rows)
	}
	fen, extra := engineLines(text[length:])
	if drawn := t.value; fen != "" && t.err == nil {
		if t.value = fen; !strings.HasPrefix(fen, drawn) {
			t.err = errTwoStarts
		}
	}
	return length + extra, true
}

// place returns the first field of the FEN for eight rows of eight.
func (d *diagram) place(rows []gridRow) (string, error) {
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
			pieces[side], d.letters[side] = pieces[side].With(square), string(letter)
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

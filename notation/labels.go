package notation

import (
	"strings"
	"unicode"
)

// pass is how chess programs write no move. In a game's own line it is just a dash.
const pass = "--"

// scanLabel reads a word that people and logs put beside a move: "White:", "Move",
// "Player 2", "plays" or a time.
func scanLabel(text string, t *token) int {
	length := wordLettersLength(text)
	word := text[:length]
	side, sided := sideNamed(word)
	switch rest := text[length:]; {
	case length == 0:
		length = timeLength(text)
	case isOneOf(word, "player") && digitsLength(skipBlanks(rest)) == 1:
		length = len(text) - len(skipBlanks(rest)) + 1
	case isOneOf(word, "p") && digitsLength(rest) == 1:
		length++
	case !sided && !isOneOf(word, "move", "ply", "turn", "no", "nr", "w", "b", "r", "to", "play", "plays", "played", "moved", "bestmove"):
		return 0
	}
	rest := strings.TrimLeft(text[length:], ":=*_.")
	if length == 0 || !endsWord(rest) && (len(rest) == len(text)-length || !startsWithMove(rest)) {
		return 0
	}
	t.kind = labelToken
	t.side = side
	t.sided = sided
	return len(text) - len(rest)
}

// timeLength measures "0:05", "2.5s" or "2024-03-01 12:00:01".
func timeLength(text string) int {
	span := func(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789:.-/TZ+")) }
	if digitsLength(text) == 0 {
		return 0
	}
	length := span(text[:min(len(text), 40)])
	rest := text[length:]
	if unit := rest[:lettersLength(rest)]; unit == "s" || unit == "ms" {
		return length + len(unit)
	}
	if length >= 8 && hasAnyPrefix(rest, " ") && !strings.Contains(text[:length], ":") {
		length += 1 + span(rest[1:min(len(rest), 20)])
	}
	if colon := strings.IndexByte(text[:length], ':'); colon < 0 || digitsLength(text[colon+1:length]) != 2 {
		return 0
	}
	return length
}

// scanRule reads a line across a table, such as "+---+---+" or "* * *".
func scanRule(text string, t *token) int {
	if isAlphanumeric(text[0]) {
		return 0
	}
	rest := strings.TrimLeftFunc(text, isRuleSign)
	line := text[:len(text)-len(rest)]
	if rest != "" && rest[0] != '\n' || len(line)-strings.Count(line, " ") < 3 {
		return 0
	}
	t.kind = proseToken
	return len(line)
}

func isRuleSign(r rune) bool { return strings.ContainsRune("=_*+|:~ \t"+dashes, r) || isBoxLine(r) }

// scanHeadings reads a table's first row, such as "Move;White;Black".
func scanHeadings(text string, t *token) int {
	const betweenCells = ",;|│\t"
	line, whole := shortLine(text)
	if !whole || wordLettersLength(text) == 0 && !hasAnyPrefix(text, "#", ";", "*", "_") {
		return 0
	}
	words, sides := 0, 0
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(`,;"#.`, r) || isRuleSign(r) }) {
		if _, ok := sideNamed(word); ok {
			sides++
		} else if !isResultWord(word) && !isOneOf(word, "move", "moves", "ply", "turn", "no", "nr", "n", "number", "game", "side", "player",
			"colour", "color", "time", "comment", "comments", "note", "notes") {
			return 0
		}
		words++
	}
	inCells := strings.ContainsAny(strings.Trim(line, betweenCells+`" `), betweenCells)
	if sides < 2 && (words < 2 || !inCells) {
		return 0
	}
	t.kind = proseToken
	return len(line)
}

// partsCells reports whether the semicolon before text stands between the cells
// of a table or the moves of a list.
func (l *lexer) partsCells(text string) bool {
	next := readCell(text)
	switch {
	case next.wordy:
		return false
	case !l.midLine:
		return next.closed && (next.played || text[0] != ' ' && text[0] != ';' || strings.HasPrefix(text, ";") && readCell(text[1:]).played)
	case !isBlank(l.text[l.offset-1]):
		return true
	case l.strictSemicolons || !next.played && !next.closed:
		return false
	}
	l.doubtedSemicolon = true
	return true
}

// cell says what stands before the next semicolon, bracket or line break.
type cell struct {
	filled bool
	played bool // The cell has a move or an ending.
	wordy  bool // It has something other than those, numbers, marks and labels.
	closed bool // A semicolon ends it.
}

func readCell(text string) (c cell) {
	for word := range lineWords(text) {
		switch {
		case isDelimiter(word.text[0]) && word.kind != markToken || word.text[0] == '#':
			c.closed = word.text[0] == ';'
			c.wordy = !c.filled && !c.closed
			return c
		case word.looksLikeMove() || word.kind == resignToken || word.kind == resultToken:
			c.played = true
		case word.kind == wordToken && !strings.HasSuffix(word.text, ":") || word.kind == startToken:
			return cell{wordy: true}
		}
		c.filled = true
	}
	return c
}

// scanTextCell reads a table's cell of words, as in a column of comments, as a
// remark. A word with both letters and digits may be a mistyped move, and is left.
func scanTextCell(before, text string, t *token) int {
	before, quoted := strings.CutSuffix(before, `"`)
	if padded := strings.TrimRight(before, " "); strings.HasSuffix(padded, "|") {
		before = padded
	}
	word := text[:wordLength(text)]
	if before == "" || strings.IndexByte(",\t|", before[len(before)-1]) < 0 ||
		strings.ContainsAny(word, "0123456789") && strings.ContainsFunc(word, unicode.IsLetter) {
		return 0
	}
	closing := before[len(before)-1:]
	if quoted {
		closing = `"`
	}
	end := strings.IndexAny(text, closing+"\n(){}")
	if end < 0 {
		end = len(text)
	}
	if end < len(word) {
		return 0
	}
	t.kind = remarkToken
	t.value = text[:end]
	return end
}

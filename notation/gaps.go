package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	bullets = "*+•◦‣▪●○■·►➤"
	// ornaments may touch a move without being part of it: emphasis, quotes, slashes.
	ornaments = "_`'‘’“”/\\&~:→" + bullets + dashes
)

// separatorLength measures the white space or idle punctuation that starts text.
func separatorLength(text string) int {
	if c := text[0]; c < utf8.RuneSelf && c != '-' {
		if c <= ' ' || c == ',' || c == '.' || c == '"' || c == '|' || c == '<' || c == '>' {
			return 1
		}
		return 0
	}
	letter, size := utf8.DecodeRuneInString(text)
	loneDash := strings.ContainsRune(dashes, letter) && (len(text) == size || text[size] <= ' ')
	if loneDash || isBoxLine(letter) || unicode.IsSpace(letter) || isControl(letter) || letter == '…' {
		return size
	}
	return 0
}

func isBoxLine(r rune) bool { return r >= '─' && r <= '╿' }

func ornamentLength(text string) int {
	if text == "" || isAlphanumeric(text[0]) || strings.HasPrefix(text, "//") { // which may put a move aside
		return 0
	}
	return len(text) - len(strings.TrimLeft(text, ornaments))
}

// gapLength measures what parts two tokens. That includes a sign which would
// otherwise be a result or open a comment, where what follows shows that it isn't.
func (l *lexer) gapLength(text string) int {
	if length := separatorLength(text); length > 0 || isAlphanumeric(text[0]) {
		return length
	}
	sign, size := utf8.DecodeRuneInString(text)
	rest := text[size:]
	switch {
	case sign == ';' && l.partsCells(rest),
		sign == '#' && digitsLength(rest) > 0 && readCell(rest) == cell{played: true, filled: true},
		!l.midLine && strings.ContainsRune(bullets, sign) && startsItem(rest):
		return size
	}
	return 0
}

func startsItem(text string) bool {
	item := skipBlanks(text)
	if len(item) == len(text) {
		return false
	}
	item = strings.TrimLeft(item, "*_`\"#([")
	return item != "" && isAlphanumeric(item[0]) && !startsWithTag(skipBlanks(text))
}

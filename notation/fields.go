package notation

import (
	"strings"
	"unicode"
)

// scanField reads a tag as it is typed: "White: Ann", "# White: Ann" or, from a
// spreadsheet, "White;Ann".
func scanField(text string, t *token) int {
	rest := strings.TrimLeft(text, "#;*_ \t")
	word := rest[:wordLettersLength(rest)]
	name := fieldName(word)
	if isOneOf(word, "FEN") && text[0] == '#' { // with no # it is read as a position
		name = "FEN"
	}
	rest = strings.TrimLeft(rest[len(word):], "*_\" \u00a0\u202f")
	if name == "" || !hasAnyPrefix(rest, ":", "=", ",", ";", "\t") {
		return 0
	}
	line, whole := shortLine(rest)
	if !whole {
		return 0
	}
	written := line[1:fieldEnd(line)]
	value := strings.Trim(written, ",;|\"*_ \t")
	if name == "Result" && strings.TrimSpace(written) == "*" {
		value = "*"
	}
	if rest[0] != ':' && strings.ContainsAny(value, ",;\t") || strings.HasPrefix(rest, ", ") || !isFieldValue(name, value) {
		return 0
	}
	t.kind, t.name, t.value = fieldToken, name, value
	return len(text) - len(rest) + 1 + len(written)
}

// fieldName returns the tag that a word stands for, or "".
func fieldName(word string) string {
	if side, ok := sideNamed(word); ok {
		return [...]string{"White", "Black"}[side]
	}
	if isResultWord(word) {
		return "Result"
	}
	if name, bit := rosterTag(word); bit != 0 && name != "FEN" {
		return name
	}
	return ""
}

// fieldEnd is the end of the line, or the start of a second field on it.
func fieldEnd(text string) int {
	for i := 1; i < len(text); i++ {
		if !isBlank(text[i-1]) {
			continue
		}
		if length := wordLettersLength(text[i:]); strings.HasPrefix(text[i+length:], ":") && fieldName(text[i:i+length]) != "" {
			return i
		}
	}
	return len(text)
}

func isFieldValue(name, value string) bool {
	if name == "Result" {
		var t token
		return value != "" && scanResult(value, &t) == len(value)
	}
	named := strings.ContainsFunc(value, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	return name == "FEN" && isPlacement(value) || name != "FEN" && named && !holdsMove(name, value)
}

// holdsMove reports whether what seems a tag is a label and a move. The name of
// an event or a site may have a square in it.
func holdsMove(name, value string) bool {
	place := isOneOf(name, "Event", "Site")
	for word := range lineWords(value) {
		switch {
		case word.kind == startToken:
			return !isOneOf(name, "FEN")
		case place && word.offset == 0 && word.kind == wordToken && isAlphanumeric(word.text[0]):
			return false
		case word.looksLikeMove() || word.kind == resignToken || isOneOf(word.text, "pass"):
			return true
		}
	}
	return fullMoveIn(value) != ""
}

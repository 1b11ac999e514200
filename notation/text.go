package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const dashes = "-‐‑‒–—―−"

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isDash(text string) bool {
	return utf8.RuneCountInString(text) == 1 && strings.Contains(dashes, text)
}

func lower(c byte) byte {
	if c >= 'A' && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

func isAlphanumeric(c byte) bool { return isDigit(c) || lower(c) >= 'a' && lower(c) <= 'z' }

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

func isOneOf(word string, choices ...string) bool {
	for _, choice := range choices {
		if len(word) == len(choice) && strings.EqualFold(word, choice) {
			return true
		}
	}
	return false
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func digitsLength(text string) int {
	i := 0
	for i < len(text) && isDigit(text[i]) {
		i++
	}
	return i
}

func lettersLength(text string) int {
	i := 0
	for i < len(text) && lower(text[i]) >= 'a' && lower(text[i]) <= 'z' {
		i++
	}
	return i
}

// wordLettersLength is lettersLength for every alphabet.
func wordLettersLength(text string) int {
	return len(text) - len(strings.TrimLeftFunc(text, unicode.IsLetter))
}

func lineLength(text string) int {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return end
	}
	return len(text)
}

// shortLine returns the first line of text, unless it is too long to be a heading
// or a row. A search for one of those then never costs more than this.
func shortLine(text string) (line string, whole bool) {
	const longest = 400
	line = text[:lineLength(text[:min(len(text), longest)])]
	return line, len(line) < longest
}

func skipSpace(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

// skipBlanks drops white space from the front of text, but never a line break.
func skipBlanks(text string) string {
	for text != "" && isBlank(text[0]) {
		text = text[1:]
	}
	if text == "" || text[0] < utf8.RuneSelf {
		return text
	}
	return strings.TrimLeftFunc(text, func(r rune) bool { return r != '\n' && unicode.IsSpace(r) })
}

// isControl reports whether a character could command a terminal, or reorder
// the text that follows it.
func isControl(r rune) bool {
	return unicode.IsControl(r) || r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069' || r == '\ufeff'
}

// plain returns text on one line, with single spaces and no control characters.
func plain(text string) string {
	if isPlainASCII(text) {
		return text
	}
	text = strings.Map(func(r rune) rune {
		if isControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)
	var joined strings.Builder // Join's list of words would take eight times the text.
	joined.Grow(len(text))
	for word := range strings.FieldsSeq(text) {
		if joined.Len() > 0 {
			joined.WriteByte(' ')
		}
		joined.WriteString(word)
	}
	return joined.String()
}

func isPlainASCII(text string) bool {
	previous := byte(' ')
	for i := range len(text) {
		c := text[i]
		if c < ' ' || c > '~' || c == ' ' && previous == ' ' {
			return false
		}
		previous = c
	}
	return previous != ' '
}

// excerpt shortens a piece of the user's text and makes it safe for a message.
func excerpt(text string) string {
	const longest = 24
	count := 0
	for i := range text {
		count++
		if count > longest {
			return plain(text[:i]) + "…"
		}
	}
	return plain(text)
}

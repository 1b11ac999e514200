package notation

import (
	"slices"
	"strings"
	"unicode"
)

// tagOpening returns the name after a "[", and the text that follows it.
func tagOpening(text string) (name, rest string) {
	if text == "" || text[0] != '[' {
		return "", text
	}
	text = skipBlanks(text[1:])
	length := 0
	for length < len(text) && isTagNameByte(text[length]) {
		length++
	}
	return text[:length], skipBlanks(text[length:])
}

func startsWithTag(text string) bool {
	name, rest := tagOpening(text)
	return name != "" && strings.HasPrefix(rest, `"`)
}

// scanQuotedTag reads a tag as PGN writes it, or as Little Golem does with nothing escaped.
func scanQuotedTag(text string, t *token) int {
	name, rest := tagOpening(text)
	if name == "" || !strings.HasPrefix(rest, `"`) {
		return 0
	}
	value, length := quotedValue(rest, true)
	t.escaped = length > 0
	if !t.escaped {
		value, length = quotedValue(rest, false)
		if length == 0 {
			return 0
		}
	}
	t.kind = tagToken
	t.name = name
	t.value = value
	return len(text) - len(rest) + length
}

// quotedValue returns what stands between a quote and `"]`, and the length of it
// all, or 0. If strict, any other quote or backslash must be escaped.
func quotedValue(text string, strict bool) (string, int) {
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		switch text[i] {
		case '\\':
			if !strict {
				continue
			}
			i++
			if i == len(text) || text[i] != '"' && text[i] != '\\' {
				return "", 0
			}
		case '"':
			if rest, ok := strings.CutPrefix(skipBlanks(text[i+1:]), "]"); ok && !closesAgain(rest) {
				return text[1:i], len(text) - len(rest)
			}
			if strict {
				return "", 0
			}
		}
	}
	return "", 0
}

// closesAgain reports whether a `"]` was part of an unescaped name.
func closesAgain(rest string) bool {
	next := strings.IndexAny(rest, "\"[{;\n")
	return next >= 0 && strings.HasPrefix(rest[next:], `"]`)
}

func unescape(value string) string {
	if !strings.Contains(value, `\`) {
		return value
	}
	text := make([]byte, 0, len(value))
	for i := 0; i < len(value); i++ {
		if value[i] == '\\' && i+1 < len(value) {
			i++
		}
		text = append(text, value[i])
	}
	return string(text)
}

// Some of rosterTag's bits.
const (
	playerBits = 1<<4 | 1<<5
	resultBit  = 1 << 6
)

func isKnownTag(name string) bool {
	_, bit := rosterTag(name)
	return bit != 0 || isFieldTag(name)
}

// rosterTag returns the usual spelling of a tag that a game has only once, and a
// bit for it. Other tags are returned as they are, with no bit.
func rosterTag(name string) (string, uint8) {
	for i, usual := range [...]string{"Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN"} {
		if isOneOf(name, usual) {
			return usual, 1 << i
		}
	}
	return name, 0
}

// colourSides turns PlayStrategy's names for the sides, as in P1 and P2Elo, into
// PGN's, unless the game has that tag too.
func (g *Game) colourSides() {
	for _, side := range [...]Tag{{"P1", "White"}, {"P2", "Black"}} {
		for _, detail := range [...]string{"", "Elo", "RatingDiff", "Title", "Team"} {
			i := slices.IndexFunc(g.Tags, func(tag Tag) bool { return strings.HasPrefix(tag.Name, side.Name) && tag.Name[2:] == detail })
			if i >= 0 && !slices.ContainsFunc(g.Tags, func(tag Tag) bool { return isOneOf(tag.Name, side.Value+detail) }) {
				g.Tags[i].Name = side.Value + detail
			}
		}
	}
}

func checkVariant(variant string) error {
	switch name := strings.ToLower(variant); {
	case strings.Contains(name, "chess"):
		return errChess
	case strings.Contains(name, "breakthrough") && strings.HasPrefix(name, "mini"):
		return wrongSize("5", "5")
	case strings.Contains(name, "breakthrough"), isOneOf(name, "", "?", "standard", "normal", "from position"):
		return nil
	}
	return errOtherGame.about(variant)
}

// resultOf reads the value of a Result tag.
func resultOf(value string) Result {
	var t token
	if value != "" {
		scanResult(value, &t)
	}
	return t.result
}

// scanField reads a tag as it is typed: "White: Ann", "# White: Ann" or, from a
// spreadsheet, "White;Ann".
func scanField(text string, t *token) int {
	rest := strings.TrimLeft(text, "#;*_ \t")
	word := rest[:wordLettersLength(rest)]
	name := fieldName(word)
	if isOneOf(word, "FEN") && text[0] == '#' { // With no #, the line is read as a position.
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
	t.kind = fieldToken
	t.name = name
	t.value = value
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

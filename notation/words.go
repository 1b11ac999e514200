package notation

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func isDelimiter(c byte) bool {
	return c == '(' || c == ')' || c == '{' || c == '}' || c == '[' || c == ']' || c == ';' || c == '$'
}

// endsWord reports whether a word that stops where text starts is whole.
func endsWord(text string) bool {
	return text == "" || isDelimiter(text[0]) || separatorLength(text) > 0
}

// wordLength is at least one character. Full stops and hyphens stay in it.
func wordLength(text string) int {
	for i := range text {
		if i > 0 && text[i] != '.' && text[i] != '-' && endsWord(text[i:]) {
			return i
		}
	}
	return len(text)
}

// lineWords yields the words up to the end of a line, with their offsets in text.
// It knows no brackets, and takes ";" and "#" as words of their own.
func lineWords(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for offset := 0; offset < len(text) && text[offset] != '\n'; {
			rest := text[offset:]
			length := separatorLength(rest)
			if length == 0 {
				word := token{location: location{offset: offset}, kind: wordToken}
				length = 1
				if rest[0] != ';' && rest[0] != '#' {
					length = scanWord(rest, &word)
				}
				word.text = rest[:length]
				if !yield(word) {
					return
				}
			}
			offset += length
		}
	}
}

// firstWord returns the first of [lineWords], or an endToken.
func firstWord(text string) token {
	for word := range lineWords(text) {
		return word
	}
	return token{}
}

// scanWord reads any token that no bracket encloses, and returns its length.
func scanWord(text string, t *token) int {
	if length := scanMove(text, t); length > 0 {
		return length
	}
	if length := scanResult(text, t); length > 0 {
		return length
	}
	if length := scanNumber(text, t); length > 0 {
		return length
	}
	if length := scanMark(text, t); length > 0 {
		return length
	}
	length := wordLength(text)
	if end := scanResignation(text, length, t); end > 0 {
		return end
	}
	if end := scanStart(text, length, t); end > 0 {
		return end
	}
	if end := scanLabel(text, t); end > 0 {
		return end
	}
	if end := scanOrnamented(text, t); end > 0 {
		return end
	}
	switch word := strings.TrimRight(text[:length], ".!?+#"); {
	case isOneOf(word, "position", "fen", "moves"):
		t.kind = keywordToken
	case isChessMove(word):
		t.kind = chessToken
	case isShapedLikeMove(word) || foreignFile(word) != "":
		t.kind = typoToken
	default:
		t.kind = wordToken
	}
	return length
}

// scanOrnamented reads a lone ornament, or one with the move or label that it
// touches, as in "**d2-e3**". Only emphasis may touch a number: "-1" is a score.
func scanOrnamented(text string, t *token) int {
	length := ornamentLength(text)
	if length == 0 {
		return 0
	}
	if endsWord(text[length:]) {
		t.kind = labelToken
		t.text = text[:length]
		return length
	}
	inner := *t
	length += scanWord(text[length:], &inner)
	if inner.kind != moveToken && inner.kind != labelToken && (inner.kind != numberToken || text[0] != '*') {
		return 0
	}
	*t = inner
	return length
}

// scanResult reads "1-0", "0:1", "1 – 0" or "*". A draw, which other sites let
// players agree, has no winner and so counts as unfinished.
func scanResult(text string, t *token) int {
	for _, noWinner := range [...]string{"*", "1/2-1/2", "½-½", "½–½"} {
		if rest, ok := strings.CutPrefix(text, noWinner); ok && endsWord(rest) {
			t.kind = resultToken
			t.result = Unfinished
			return len(noWinner)
		}
	}
	result, redScore := BlueWon, "0"
	if text[0] == '0' {
		result, redScore = RedWon, "1"
	} else if text[0] != '1' {
		return 0
	}
	rest := skipBlanks(text[1:])
	joint, size := utf8.DecodeRuneInString(rest)
	rest, scored := strings.CutPrefix(skipBlanks(rest[size:]), redScore)
	if !scored || !strings.ContainsRune(":"+dashes, joint) || !endsWord(rest) {
		return 0
	}
	t.kind = resultToken
	t.result = result
	return len(text) - len(rest)
}

// scanResignation reads "resign" or "Red resigns". The second sets the result.
func scanResignation(text string, length int, t *token) int {
	start, result := 0, Unfinished
	if loser, ok := sideNamed(strings.TrimSuffix(text[:length], ":")); ok {
		rest := skipBlanks(text[length:])
		start = len(text) - len(rest)
		length = wordLength(rest)
		result = WinFor(loser.Other())
	}
	if !isOneOf(strings.TrimRight(text[start:start+length], ".!"), "resign", "resigns", "resigned") {
		return 0
	}
	t.kind = resignToken
	t.result = result
	return start + length
}

// scanRemarkOnResigning reads the rest of a line such as "Black resigned too early
// last week", given the length of its resignation. A result on the line makes it a real one.
func scanRemarkOnResigning(text string, length int, t *token) int {
	line, _ := shortLine(text)
	rest, spaced := strings.CutPrefix(line[min(length, len(line)):], " ")
	if !spaced || unicode.IsPunct(rune(text[length-1])) || firstWord(rest).kind != wordToken || wordLettersLength(rest) == 0 {
		return 0
	}
	for word := range lineWords(rest) {
		if word.kind == resultToken {
			return 0
		}
	}
	t.kind = remarkToken
	t.value = text[:lineLength(text)]
	return len(t.value)
}

// resignationIn returns the result if a comment says just "Red resigns" or the like.
func resignationIn(comment string) Result {
	var t token
	if comment == "" || scanResignation(comment, wordLength(comment), &t) < len(comment) {
		return Unfinished
	}
	return t.result
}

// String returns the mark as PGN writes it, such as "?!" or "$14".
func (m Mark) String() string {
	if m.isSuffix() {
		return [...]string{"!", "?", "!!", "??", "!?", "?!"}[m-1]
	}
	return "$" + strconv.Itoa(int(m))
}

const lastSuffix Mark = 6

// isSuffix reports whether the mark has a symbol that can be joined to a move.
func (m Mark) isSuffix() bool { return m >= 1 && m <= lastSuffix }

// signs are the marks that chess books write as words of their own.
var signs = [...]struct {
	text string
	mark Mark
}{
	{"‼", 3}, {"⁇", 4}, {"⁉", 5}, {"⁈", 6}, {"□", 7}, {"=", 10}, {"∞", 13},
	{"+=", 14}, {"+/=", 14}, {"⩲", 14}, {"=+", 15}, {"=/+", 15}, {"⩱", 15},
	{"±", 16}, {"+/-", 16}, {"+/−", 16}, {"∓", 17}, {"-/+", 17}, {"−/+", 17},
	{"+-", 18}, {"+−", 18}, {"+–", 18}, {"-+", 19}, {"−+", 19}, {"–+", 19}, {"+--", 20}, {"--+", 21},
	{"⨀", 22}, {"↑", 36}, {"=/∞", 44}, {"=∞", 44}, {"⇆", 132}, {"⨁", 138}, {"∆", 140}, {"N", 146}, {"TN", 146},
}

// scanMark reads "!?", "$14" or one of the signs.
func scanMark(text string, t *token) int {
	t.kind = markToken
	switch text[0] {
	case '$':
		length := 1 + digitsLength(text[1:])
		if number, err := strconv.ParseUint(text[1:length], 10, 8); err == nil {
			t.mark = Mark(number)
			return length
		}
	case '!', '?':
		t.mark = lastSuffix // The longer signs come last, and are tried first.
		for !strings.HasPrefix(text, t.mark.String()) {
			t.mark--
		}
		return len(t.mark.String())
	}
	length := 0
	for _, sign := range &signs {
		if sign.text[0] == text[0] && len(sign.text) > length && strings.HasPrefix(text, sign.text) && endsWord(text[len(sign.text):]) {
			t.mark = sign.mark
			length = len(sign.text)
		}
	}
	return length
}

// scanStart reads a word that says where a game starts: a FEN with its fields,
// UCI's "startpos", or a trmph link up to its moves.
func scanStart(text string, length int, t *token) int {
	const link = "/breakthrough/board#"
	word := text[:length]
	if isOneOf(word, "startpos") {
		t.kind = startToken
		return length
	}
	if before, size, ok := strings.Cut(word, "#"); ok && strings.HasSuffix(strings.ToLower(before)+"#", link) {
		t.kind = startToken
		size = size[:digitsLength(size)]
		if size != "8" && size != "" {
			t.err = wrongSize(excerpt(size), excerpt(size))
		}
		return len(before) + 1 + len(size)
	}
	if !isPlacement(word) {
		return 0
	}
	if strings.HasPrefix(text[length:], emptyHand) {
		length += len(emptyHand)
	}
	length = fenLength(text, length)
	t.kind = startToken
	t.value = text[:length]
	if strings.HasPrefix(text[length:], ";") && startsWithKeyword(text[length+1:]) {
		length++
	}
	return length
}

func startsWithKeyword(text string) bool {
	text = skipBlanks(text)
	return isOneOf(text[:wordLength(text)], "moves")
}

// isPlacement is generous, so that a mistyped FEN is explained as one, but leaves
// out dates and links.
func isPlacement(word string) bool {
	return strings.Count(word, "/") >= 3 && !strings.ContainsAny(word, ":.") &&
		(strings.ContainsAny(word, "Pp8") || strings.ContainsAny(word, "XOxo") && strings.Trim(word, "XOxo1234567/") == "")
}

// fenLength adds to a FEN's first field those that follow it: a side, then dashes
// and counters. Moves may come next on the line.
func fenLength(text string, length int) int {
	counters := 0
	for index := range 5 {
		rest := skipBlanks(text[length:])
		if rest == "" || rest[0] == '\n' {
			break
		}
		field := rest[:wordLength(rest)]
		if dash := separatorLength(rest); dash > 0 {
			field = rest[:dash]
		}
		switch {
		case index == 0 && len(field) == 1 && lower(field[0]) >= 'a' && lower(field[0]) <= 'z':
		case index > 0 && counters == 0 && isDash(field):
		case index > 0 && counters < 2 && digitsLength(field) == len(field):
			counters++
		default:
			return length
		}
		length = len(text) - len(rest) + len(field)
	}
	return length
}

package notation

import (
	"iter"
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
				word := token{place: place{offset: offset}, kind: wordToken}
				if length = 1; rest[0] != ';' && rest[0] != '#' {
					length = scanWord(rest, &word)
				}
				if word.text = rest[:length]; !yield(word) {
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
		t.kind, t.text = labelToken, text[:length]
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
	switch text[0] {
	case '0', '1', '*', "½"[0]:
	default:
		return 0
	}
	for _, noWinner := range [...]string{"*", "1/2-1/2", "½-½", "½–½"} {
		if rest, ok := strings.CutPrefix(text, noWinner); ok && endsWord(rest) {
			t.kind, t.result = resultToken, Unfinished
			return len(noWinner)
		}
	}
	rest := skipBlanks(text[1:])
	joint, size := utf8.DecodeRuneInString(rest)
	if !isDigit(text[0]) || !strings.ContainsRune(":"+dashes, joint) {
		return 0
	}
	if rest = skipBlanks(rest[size:]); rest == "" || rest[0] != text[0]^1 || !endsWord(rest[1:]) {
		return 0
	}
	t.kind, t.result = resultToken, RedWon
	if text[0] == '1' {
		t.result = BlueWon
	}
	return len(text) - len(rest) + 1
}

// scanResignation reads "resign" or "Red resigns". The second sets the result.
func scanResignation(text string, length int, t *token) int {
	start, result := 0, Unfinished
	if loser, ok := sideNamed(strings.TrimSuffix(text[:length], ":")); ok {
		rest := skipBlanks(text[length:])
		start, length, result = len(text)-len(rest), wordLength(rest), WinFor(loser.Other())
	}
	if !isOneOf(strings.TrimRight(text[start:start+length], ".!"), "resign", "resigns", "resigned") {
		return 0
	}
	t.kind, t.result = resignToken, result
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

package notation

import (
	"strconv"
	"strings"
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

func isOneOf(word string, choices ...string) bool {
	for _, choice := range choices {
		if len(word) == len(choice) && strings.EqualFold(word, choice) {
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
	switch word := strings.TrimRight(text[:length], ".!?+#"); {
	case isOneOf(word, "position", "fen", "moves"):
		t.kind = keywordToken
	case isChessMove(word):
		t.kind = chessToken
	case isShapedLikeMove(word):
		t.kind = typoToken
	default:
		t.kind = wordToken
	}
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

// scanNumber reads "12.", "12...", "12)", "12:" or "12", but not a date.
func scanNumber(text string, t *token) int {
	digits := digitsLength(text)
	if digits == 0 {
		return 0
	}
	rest := text[digits:]
	if rest != "" && (rest[0] == '.' || rest[0] == ')' || rest[0] == ':') {
		if rest = rest[1:]; digitsLength(rest) > 0 && scanResult(rest, t) == 0 {
			return 0
		}
	} else if !endsWord(rest) {
		return 0
	}
	after := skipBlanks(rest)
	t.kind = numberToken
	t.opensGame = strings.TrimLeft(text[:min(digits, 4)], "0") == "1" && digits < 4 &&
		!strings.HasPrefix(after, ".") && !strings.HasPrefix(after, "…")
	return len(text) - len(rest)
}

// scanMark reads "!?", "$14" or one of the common signs for who stands better.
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
		for t.mark = 6; !strings.HasPrefix(text, t.mark.String()); {
			t.mark--
		}
		return len(t.mark.String())
	case '=', '+', '-', "±"[0], "∞"[0]:
		word := text[:wordLength(text[:min(len(text), 8)])]
		if t.mark = assessment(word); t.mark != 0 {
			return len(word)
		}
	}
	return 0
}

func assessment(sign string) Mark {
	switch sign {
	case "=":
		return 10
	case "∞":
		return 13
	case "+=", "+/=", "⩲":
		return 14
	case "=+", "=/+", "⩱":
		return 15
	case "±", "+/-":
		return 16
	case "∓", "-/+":
		return 17
	case "+-":
		return 18
	case "-+":
		return 19
	}
	return 0
}

// scanResignation reads "resign" or "Red resigns". The second sets the result.
func scanResignation(text string, length int, t *token) int {
	start, result := 0, Unfinished
	if loser, ok := sideNamed(text[:length]); ok {
		rest := skipBlanks(text[length:])
		start, length, result = len(text)-len(rest), wordLength(rest), WinFor(loser.Other())
	}
	if !isOneOf(strings.TrimRight(text[start:start+length], ".!"), "resign", "resigns", "resigned") {
		return 0
	}
	t.kind, t.result = resignToken, result
	return start + length
}

// resignationIn returns the result if a comment says just "Red resigns" or the like.
func resignationIn(comment string) Result {
	var t token
	if comment == "" || scanResignation(comment, wordLength(comment), &t) < len(comment) {
		return Unfinished
	}
	return t.result
}

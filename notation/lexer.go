package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breakthrough/breakthrough/rules"
)

type tokenKind uint8

const (
	endToken     tokenKind = iota
	tagToken               // [Name "value"]
	commentToken           // {…}, or the rest of a line after ; or #
	proseToken             // a line of words, such as a title
	openToken
	closeToken
	numberToken
	moveToken
	markToken
	resignToken
	resultToken
	startToken   // a FEN, "startpos" or the front of a link
	keywordToken // "position", "fen" or "moves"
	sgfToken     // a whole SGF game
	chessToken   // a move that only chess has
	typoToken    // shaped like a move, but not one
	wordToken    // anything else
)

// place is a point in a file.
type place struct{ offset, line int }

type token struct {
	place
	kind       tokenKind
	startsLine bool
	afterBlank bool // a blank line comes before it
	escaped    bool // a tag's value obeys PGN's rules for backslashes
	opensGame  bool // the number of Blue's first move
	move       spelling
	mark       Mark
	result     Result
	text       string // as written; for a tag, its name
	value      string // of a tag, comment or start position
	err        error  // why a tag, comment or link is unreadable
}

// lexer cuts text into tokens. It never looks further ahead than it then
// advances, or than once over the current line, so it takes linear time.
type lexer struct {
	text string
	place
	midLine    bool
	afterLabel bool
}

func (l *lexer) next(t *token) {
	breaks := l.skipSeparators()
	*t = token{place: l.place, startsLine: !l.midLine || l.afterLabel, afterBlank: breaks > 1}
	rest := l.text[l.offset:]
	if rest == "" {
		return
	}
	length := 0
	if !l.midLine {
		length = scanProse(rest, t)
	}
	if length == 0 {
		length = scan(rest, t)
	}
	if t.kind != tagToken {
		t.text = rest[:length]
	}
	if t.kind == commentToken || t.kind == sgfToken {
		l.line += strings.Count(t.text, "\n")
	}
	l.offset += length
	l.midLine, l.afterLabel = true, t.kind == proseToken
}

// skipSeparators returns the number of line breaks that it passed.
func (l *lexer) skipSeparators() (breaks int) {
	for l.offset < len(l.text) {
		rest := l.text[l.offset:]
		length := separatorLength(rest)
		switch {
		case rest[0] == '\n':
			breaks, l.line, l.midLine = breaks+1, l.line+1, false
		case rest[0] == '%' && !l.midLine: // PGN's escape for other programs' data
			length = lineLength(rest)
		case rest[0] == ';' && l.midLine && !isBlank(l.text[l.offset-1]) && startsWithMove(rest[1:]):
			length = 1 // typed between moves, where a comment would swallow them
		case length == 0:
			return breaks
		}
		l.offset += length
	}
	return breaks
}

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
	if loneDash || unicode.IsSpace(letter) || isControl(letter) || strings.ContainsRune("…\u200b\u200e\u200f\u2060", letter) {
		return size
	}
	return 0
}

// scan reads the token that starts text, and returns its length.
func scan(text string, t *token) int {
	switch text[0] {
	case '[':
		return scanTag(text, t)
	case '{':
		return scanComment(text, t)
	case ';', '#':
		length := lineLength(text)
		t.kind, t.value = commentToken, strings.TrimLeft(text[:length], ";#")
		return length
	case '(':
		return scanBracket(text, t)
	case ')':
		t.kind = closeToken
		return 1
	}
	return scanWord(text, t)
}

// scanComment stops at a line that is a tag, so that a missing } spoils one game.
func scanComment(text string, t *token) int {
	t.kind = commentToken
	for i := 1; i < len(text); i++ {
		if text[i] == '}' {
			t.value = text[1:i]
			return i + 1
		}
		if text[i] == '\n' && startsWithTag(text[i+1:]) {
			t.err = errOpenComment
			return i
		}
	}
	t.err = errOpenComment
	return len(text)
}

// scanBracket tells a variation from an SGF game and from (a typed remark).
func scanBracket(text string, t *token) int {
	if firstProperty(text) != "" {
		t.kind = sgfToken
		return sgfLength(text)
	}
	var first token
	if inside := skipBlanks(text[1:]); inside != "" && !endsWord(inside) {
		scanWord(inside, &first)
	}
	if first.kind != wordToken {
		t.kind = openToken
		return 1
	}
	t.kind = commentToken
	end := strings.IndexAny(text, ")\n")
	if end < 0 || text[end] == '\n' {
		t.err = errOpenLine
		return lineLength(text)
	}
	t.value = text[1:end]
	return end + 1
}

func lineLength(text string) int {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return end
	}
	return len(text)
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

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

// sideNamed reads "White", "Black", "Blue" or "Red".
func sideNamed(word string) (rules.Side, bool) {
	if isOneOf(word, "black", "red") {
		return rules.Red, true
	}
	return rules.Blue, isOneOf(word, "white", "blue")
}

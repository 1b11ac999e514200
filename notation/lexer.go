package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breakthrough/breakthrough/rules"
)

// lexer cuts movetext into tokens. It looks ahead over at most a line or a
// diagram, and only once, so it takes linear time.
type lexer struct {
	text string
	location
	reading
	midLine           bool // The line has had a token.
	afterLabel        bool // The line has had only labels.
	lineStart         int  // A diagram can begin only here.
	undrawnUntil      int  // No diagram begins before this offset.
	doubtedSemicolon  bool // A semicolon was taken to part two moves.
	numbersHaveLabels bool // A move's number has had a label such as "Zug".
	hasBareMoves      bool // A move has stood outside square brackets.
}

func newLexer(text string, offset, line int) lexer {
	return lexer{text: text, location: location{offset, line}, lineStart: offset}
}

func (l *lexer) next(t *token) {
	*t = token{}
	lastLine := l.line
	length := l.skipToToken(t)
	t.location = l.location
	t.startsLine = !l.midLine || l.afterLabel
	t.afterBlank = l.line > lastLine+1
	rest := l.text[l.offset:]
	if length == 0 {
		if rest == "" || interruptsMovetext(rest) {
			return
		}
		length = l.scan(rest, t)
	}
	t.text = rest[:length]
	if t.kind == commentToken || t.kind == startToken {
		l.line += strings.Count(t.text, "\n")
	}
	l.offset += length
	l.midLine = t.kind != fieldToken // A second field may follow on the line.
	l.afterLabel = t.startsLine && (t.kind == proseToken || t.kind == captionToken || t.kind == labelToken)
	l.hasBareMoves = l.hasBareMoves || t.kind == moveToken && rest[0] != '['
}

// skipToToken passes over gaps and line breaks. If it meets a diagram, it reads that and returns its length.
func (l *lexer) skipToToken(t *token) int {
	for l.offset < len(l.text) {
		rest := l.text[l.offset:]
		// Dots and bars are part of a diagram, so it is looked for before any gap is skipped.
		if l.offset == l.lineStart && l.offset >= l.undrawnUntil {
			length, found := scanDiagram(rest, t)
			if found {
				return length
			}
			l.undrawnUntil = l.offset + length
		}
		if rest[0] == '\n' {
			l.skip(1)
			l.midLine = false
			l.lineStart = l.offset
			continue
		}
		gap := l.gapLength(rest)
		if gap == 0 {
			break
		}
		l.offset += gap
	}
	return 0
}

// tokens yields the rest of the tokens, without the endToken. The lexer stands just past each.
func (l *lexer) tokens(yield func(*token) bool) {
	var t token
	for {
		l.next(&t)
		if t.kind == endToken || !yield(&t) {
			return
		}
	}
}

// lineScanners read what only the start of a line can be. Each returns the length
// of its token, or 0.
var lineScanners = [...]func(text string, t *token) int{scanRule, scanHeadings, scanField, scanProse}

// scan reads the token that starts text, and returns its length.
func (l *lexer) scan(text string, t *token) int {
	if length := l.scanLabelledNumber(text, t); length > 0 {
		return length
	}
	if !l.midLine {
		if text[0] == '%' {
			t.kind = escapeToken
			t.value = text[1:lineLength(text)]
			return lineLength(text)
		}
		for i := 0; i < len(lineScanners) && text[0] != '['; i++ {
			if length := lineScanners[i](text, t); length > 0 {
				return length
			}
		}
	}
	switch text[0] {
	case '[':
		// Some logs bracket every move. Among bare moves, one in brackets is a remark.
		if length := scanBracketedMove(text, t); length > 0 && !l.hasBareMoves {
			return length
		}
		return scanSquareBracket(text, t)
	case '{':
		return scanComment(text, t)
	case '(':
		return scanRoundBracket(text, t)
	case ')':
		t.kind = closeToken
		return 1
	case ';', '#':
		length := lineLength(text)
		t.kind = remarkToken
		t.value = strings.TrimLeft(text[:length], ";#")
		return length
	}
	length := scanWord(text, t)
	switch {
	case t.kind == wordToken && text[length-1] == ':' && startsWithMove(text[length:]):
		t.kind = captionToken
		t.value = text[:length-1]
	case t.kind == wordToken && !t.startsLine:
		return max(length, scanTextCell(l.text[:l.offset], text, t))
	case t.kind == resignToken:
		return max(length, scanRemarkOnResigning(text, length, t))
	case t.kind == moveToken && l.spacedSquares && !t.move.isFull():
		if to := firstWord(text[length:]); to.kind == moveToken && !to.move.isFull() {
			t.move = fullSpelling(rules.Move{From: t.move.to, To: to.move.to})
			return length + to.offset + len(to.text)
		}
	}
	return length
}

// skip passes over some of the text, whatever tokens it holds.
func (l *lexer) skip(length int) {
	l.line += strings.Count(l.text[l.offset:l.offset+length], "\n")
	l.offset += length
}

// peek returns the next token, and leaves the lexer where it is.
func (l lexer) peek() (t token) {
	l.next(&t)
	return t
}

// advanceTo returns the next token of a kind, passing over a few notes, numbers and
// marks. If anything else comes first, it returns that.
func (l *lexer) advanceTo(kind tokenKind) (t token) {
	for range 8 {
		l.next(&t)
		if t.kind == kind || !t.isNote() && t.kind != numberToken && t.kind != markToken {
			break
		}
	}
	return t
}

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
	if text == "" || isAlphanumeric(text[0]) || strings.HasPrefix(text, "//") { // Two slashes may put a move aside.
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

type tokenKind uint8

const (
	endToken     tokenKind = iota // the end of the text, or of the part that is movetext
	tagToken                      // [Name "value"]
	fieldToken                    // a tag as it is typed: "White: Ann"
	commentToken                  // {…}
	remarkToken                   // (words), [words], or the rest of a line after ; or #
	asideToken                    // [Some words] at the start of a line: a tag in a header, else a remark
	escapeToken                   // a line after %, which PGN keeps for other programs' data
	proseToken                    // a line of words, such as a title; with no value, a rule or a table's headings
	captionToken                  // "Game 2:" or "Ann plays" before a move: a title, or a player's name
	labelToken                    // what says nothing new about a move: its side, its time, a bullet
	openToken
	closeToken
	numberToken
	moveToken
	markToken
	resignToken
	resultToken
	startToken   // a FEN, a diagram, "startpos" or the front of a link
	keywordToken // "position", "fen" or "moves"
	chessToken   // a move that only chess has
	typoToken    // shaped like a move, but not one
	wordToken    // anything else
)

// location is a point in a file.
type location struct{ offset, line int }

type token struct {
	location
	kind       tokenKind
	text       string // The text is folded.
	written    string // The parser sets this to the text before folding, if the token has a value.
	startsLine bool   // Nothing but labels come before the token on its line.
	afterBlank bool   // A blank line comes before the token.
	err        error  // The error says why a tag, comment or position is unreadable.

	name    string // A tag has a name.
	value   string // Tags, notes and start positions have a value.
	escaped bool   // The tag's value obeys PGN's rules for backslashes.
	sided   bool   // The label names a side.
	side    rules.Side
	mark    Mark
	result  Result
	number  int // A move's number is -1 if it is written "1...", which cannot open a game.
	move    spelling
	diagram *diagram // A start position has one if it was drawn.
}

// looksLikeMove includes slips, which must be refused and never skipped.
func (t *token) looksLikeMove() bool {
	return t.kind == moveToken || t.kind == chessToken || t.kind == typoToken
}

// isNote reports whether a token may stand between games without being part of either.
func (t *token) isNote() bool {
	return t.kind >= commentToken && t.kind <= labelToken && t.err == nil
}

// asWritten returns the token's value or remark as it was before folding.
func (t *token) asWritten(part string) string {
	start := strings.LastIndex(t.text, part)
	if t.written == t.text || start < 0 || strings.TrimSpace(part) == "" {
		return part
	}
	source := unfolder{rest: t.written}
	return source.cut(start, start+len(part))
}

// remark returns a note's words.
func (t *token) remark() string {
	if t.kind == asideToken {
		return t.text[1 : len(t.text)-1]
	}
	return t.value
}

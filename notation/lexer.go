package notation

import (
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// lexer cuts movetext into tokens. It looks ahead over at most a line or a
// diagram, and only once, so it takes linear time.
type lexer struct {
	text string
	place
	midLine, afterLabel bool
	lineStart           int // of the last line that may still begin a diagram
	undrawnUntil        int // no diagram begins before this offset
	reading
	doubtedSemicolon  bool // A semicolon was taken to part two moves.
	numbersHaveLabels bool
	hasBareMoves      bool // A move has stood outside square brackets.
}

func newLexer(text string, offset, line int) lexer {
	return lexer{text: text, place: place{offset, line}, lineStart: offset}
}

func (l *lexer) next(t *token) {
	breaks, length := 0, 0
	*t = token{}
	for l.offset < len(l.text) {
		rest := l.text[l.offset:]
		if l.offset == l.lineStart && l.offset >= l.undrawnUntil {
			if length = l.scanDiagram(t); length > 0 {
				break
			}
		}
		if rest[0] == '\n' {
			l.offset++
			breaks, l.line, l.midLine, l.lineStart = breaks+1, l.line+1, false, l.offset
		} else if gap := l.gapLength(rest); gap > 0 {
			l.offset += gap
		} else {
			break
		}
	}
	t.place, t.startsLine, t.afterBlank = l.place, !l.midLine || l.afterLabel, breaks > 1
	if rest := l.text[l.offset:]; length == 0 {
		if rest == "" || interruptsMovetext(rest) {
			return
		}
		length = l.scan(rest, t)
		l.hasBareMoves = l.hasBareMoves || t.kind == moveToken && rest[0] != '['
	}
	t.text = l.text[l.offset : l.offset+length]
	if t.kind == commentToken || t.kind == startToken {
		l.line += strings.Count(t.text, "\n")
	}
	l.offset += length
	l.midLine = t.kind != fieldToken // another may follow it
	l.afterLabel = t.startsLine && (t.kind == proseToken || t.kind == captionToken || t.kind == labelToken)
}

// scanDiagram comes before any gap is skipped, since dots and bars are part of one.
func (l *lexer) scanDiagram(t *token) int {
	length, found := scanDiagram(l.text[l.offset:], t)
	if !found {
		l.undrawnUntil = l.offset + length
		return 0
	}
	return length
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
			t.kind, t.value = escapeToken, text[1:lineLength(text)]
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
		t.kind, t.value = remarkToken, strings.TrimLeft(text[:length], ";#")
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

// advanceTo returns the next token of a kind, passing over a few notes, numbers and
// marks. If anything else comes first, it returns that.
func (l *lexer) advanceTo(kind tokenKind) (t token) {
	for range 8 {
		if l.next(&t); t.kind == kind || !t.isNote() && t.kind != numberToken && t.kind != markToken {
			break
		}
	}
	return t
}

package notation

import (
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

type tokenKind uint8

const (
	endToken     tokenKind = iota // of the text, or of the part that is movetext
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

// place is a point in a file.
type place struct{ offset, line int }

type token struct {
	place
	kind       tokenKind
	startsLine bool // nothing but labels come before it
	afterBlank bool // a blank line comes before it
	escaped    bool // a tag's value obeys PGN's rules for backslashes
	sided      bool // a label names a side
	side       rules.Side
	mark       Mark
	result     Result
	number     int // of a move; -1 for "1...", which cannot open a game
	move       spelling
	name       string   // of a tag
	text       string   // as read
	written    string   // text before it was folded, if the parser has a use for it
	value      string   // of a tag, comment or start position
	diagram    *diagram // that a start position was drawn as
	err        error    // why a tag, comment or position is unreadable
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

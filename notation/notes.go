package notation

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/breakthrough/breakthrough/rules"
)

// The parser's dealings with words. Whatever it keeps as words and could be a
// move, it tells the user of.

// labels is what has been written beside the moves of a game's own line.
type labels struct {
	side     rules.Side // named since the last move, if sided
	sided    bool
	leads    bool      // that name starts its line
	mistaken bool      // a move has been labelled with the other side
	names    [2]string // the captions of each side's moves
	captions int
}

// note keeps a comment or a remark.
func (p *parser) note(b *lineBuilder, t *token) {
	text := t.remark()
	if t.kind != escapeToken {
		b.addComment(t.asWritten(text))
	}
	if t.kind == commentToken { // braces leave no doubt
		return
	}
	if result := resultIn(text, p.moves > 0 && t.kind == proseToken, p.players()); result != Unfinished {
		p.claims.words = result
	}
	if len(p.game.Notices) < maxNotices {
		if move := moveIn(text, b.cursor, p.lex.flip); move != "" {
			p.game.notice(t.line, noticeRemark.about(move))
		}
	}
}

// players returns the names that the game's tags or captions give.
func (p *parser) players() [2]string {
	return [2]string{
		cmp.Or(fold(p.game.Tag("White")), p.labels.names[rules.Blue]),
		cmp.Or(fold(p.game.Tag("Black")), p.labels.names[rules.Red]),
	}
}

// prose takes words among the moves, and reports whether no move may follow them.
func (p *parser) prose(b *lineBuilder, t *token) (stray bool) {
	if !strings.ContainsFunc(t.value, unicode.IsLetter) || t.kind == captionToken && p.takeName(t.value, b.pos.Turn()) {
		return false
	}
	p.note(b, t)
	return t.kind == captionToken || turnIn(t.value) == ""
}

// takeName accepts a caption if every move has one, and each side's stays the
// same. Any other, such as "Hint:", may stand before a move that was never played.
func (p *parser) takeName(caption string, side rules.Side) bool {
	name := strings.Join(strings.FieldsFunc(caption, func(r rune) bool { return !unicode.IsLetter(r) }), " ")
	known := &p.labels.names[side]
	if p.labels.captions != p.moves || p.moves == 0 && !p.captionsEachMove() || *known != "" && *known != name {
		return false
	}
	*known = name
	p.labels.captions++
	return true
}

// captionsEachMove reports whether the second move has a caption as the first has.
// They are then the players' names, not a title.
func (p *parser) captionsEachMove() bool {
	lex := p.lex
	return lex.advanceTo(moveToken).kind == moveToken && lex.advanceTo(captionToken).kind == captionToken
}

// word takes a label, a log's diagram, or a word after the end of the game.
// Anything else is a mistake.
func (p *parser) word(b *lineBuilder, t *token) *GameError {
	over := p.ended || b.pos.Over()
	switch {
	case t.diagram != nil && p.moves > 0: // the splitter has seen that it shows the game so far
	case t.kind == labelToken && (!over || !isAlphanumeric(t.text[0])):
	case t.kind == labelToken || t.kind == wordToken && over:
		t.value = t.text
		t.written = p.source.cut(t.offset, t.offset+len(t.text))
		p.note(b, t)
	case foreignFile(t.text) != "":
		return b.fault(t.line, t.text, errForeignLetter.about(foreignFile(t.text)))
	default:
		return b.fault(t.line, t.text, errNotAMove)
	}
	return nil
}

// checkSide tells of the first move whose label names the other side. In a flipped
// game the names of the sides are no guide.
func (p *parser) checkSide(t *token, mover rules.Side) {
	if p.labels.sided && p.labels.side != mover && p.lex.flip == 0 && !p.labels.mistaken {
		p.labels.mistaken = true
		p.game.notice(t.line, noticeOtherSide.with("text", excerpt(t.text), "side", mover))
	}
	p.labels.sided = false
}

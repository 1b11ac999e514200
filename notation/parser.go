package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/breakthrough/breakthrough/rules"
)

// parser reads one game of movetext.
type parser struct {
	lex        lexer
	token      token
	source     unfolder
	game       Game
	claims     claims
	labels     labels
	numbers    []moveNumber
	tagged     bool // The game has tags in brackets, as in PGN.
	positioned bool // The record gives its start position.
	ended      bool // A result or a resignation has been read.
	moves      int  // The game's own line has had this many moves.
}

func (p *parser) advance() {
	t := &p.token
	p.lex.next(t)
	if t.startsLine && !p.labels.leads { // A side that ended the last line went with the move before it.
		p.labels.sided = false
	}
	if t.value != "" {
		t.written = p.source.cut(t.offset, t.offset+len(t.text))
	}
	if t.sided {
		p.labels.side = t.side
		p.labels.sided = true
		p.labels.leads = t.startsLine
	}
}

// parse reads one game, given its text both folded and as written.
func parse(text, written string, line int, way reading) (*parser, *GameError) {
	p := &parser{lex: newLexer(text, 0, line), source: unfolder{rest: written}}
	p.lex.reading = way
	if way.flip != 0 {
		p.game.Flipped = true
		p.game.notice(0, noticeFlipped)
	}
	return p, p.wholeGame()
}

func (p *parser) wholeGame() *GameError {
	p.game.Start = rules.Start()
	p.advance()
	notes, fault := p.header()
	if fault != nil {
		return fault
	}
	main := lineBuilder{cursor: startOf(&p.game)}
	main.Steps = make([]Step, 0, min((len(p.lex.text)-p.lex.offset)/7+2, 128))
	p.numbers = make([]moveNumber, 0, cap(main.Steps)/3)
	for i := range notes {
		p.note(&main, &notes[i])
	}
	fault = p.line(&main, 0)
	if fault == nil { // A score sheet may have numbers with no moves after the game's end.
		p.numbers = slices.DeleteFunc(p.numbers, func(n moveNumber) bool { return n.ply == p.moves })
	}
	// A move that is out of order is often illegal too, but the order is the cause.
	fault = cmp.Or(p.checkNumbers(), fault)
	if fault != nil {
		return fault
	}
	p.claims.settle(&p.game, &main)
	return nil
}

// line reads up to the end of the game, or to the ")" of a variation.
func (p *parser) line(b *lineBuilder, depth int) *GameError {
	opened := p.token.line
	var stray *token // Words between moves are a remark only if no move follows.
	for ; ; p.advance() {
		t := &p.token
		if t.err != nil {
			return faultAt(t.line, t.err)
		}
		var fault *GameError
		switch t.kind {
		case endToken, closeToken:
			return checkClosing(t, depth, opened)
		case moveToken:
			fault = p.move(b, depth, stray)
		case openToken:
			fault = p.bracket(b, depth+1)
		case markToken:
			b.addMark(t.mark)
		case commentToken, remarkToken, asideToken, escapeToken:
			if depth > 0 || !p.takeResignation(b.pos) {
				p.note(b, t)
			}
		case proseToken, captionToken:
			if p.prose(b, t) {
				stray = new(*t)
			}
		case fieldToken:
			if err := p.tag(t); err != nil || t.name == "FEN" {
				fault = faultAt(t.line, errLateStart)
			}
		case resignToken, resultToken:
			p.ending(b, depth)
		case numberToken:
			if depth == 0 && t.number >= 0 {
				p.addNumber(t, b.cursor)
			}
		case keywordToken:
		default:
			fault = p.word(b, t)
		}
		if fault != nil {
			return fault
		}
	}
}

func checkClosing(t *token, depth, opened int) *GameError {
	switch {
	case t.kind == endToken && depth > 0:
		return faultAt(opened, errOpenLine)
	case t.kind == closeToken && depth == 0:
		return faultAt(t.line, errStrayClose)
	}
	return nil
}

func (p *parser) move(b *lineBuilder, depth int, stray *token) *GameError {
	t, mover := &p.token, b.pos.Turn()
	if stray != nil {
		return b.fault(stray.line, stray.text, errNotAMove)
	}
	if p.ended && !b.pos.Over() {
		return b.fault(t.line, t.text, errAfterResult)
	}
	if err := b.addMove(t.move, p.lex.flip); err != nil {
		return b.fault(t.line, t.text, err)
	}
	if depth == 0 {
		p.moves++
		p.checkSide(t, mover)
	}
	return nil
}

// bracket reads a variation or, if it turns out to hold words, a remark.
func (p *parser) bracket(parent *lineBuilder, depth int) *GameError {
	before := *p
	fault := p.variation(parent, depth)
	if fault == nil || depth > deepestRemark {
		return fault
	}
	start := before.token.offset
	length, passes := remarkLength(p.lex.text[start:])
	if length == 0 {
		return fault
	}
	*p = before
	p.lex.skip(length - 1)
	words := p.lex.text[start+1 : start+length-1]
	remark := token{location: p.token.location, kind: remarkToken, text: words, value: words, written: p.source.cut(start+1, start+length-1)}
	if passes {
		remark.kind = commentToken
		p.game.notice(remark.line, noticePass)
	}
	p.note(parent, &remark)
	return nil
}

func (p *parser) variation(parent *lineBuilder, depth int) *GameError {
	switch {
	case depth > MaxVariationDepth:
		return faultAt(p.token.line, errTooDeep)
	case len(parent.Steps) == 0:
		return faultAt(p.token.line, errEarlyLine)
	}
	p.advance()
	b := lineBuilder{cursor: parent.before}
	if fault := p.line(&b, depth); fault != nil {
		return fault
	}
	if line := b.finish(); len(line.Steps) == 0 {
		parent.addComment(line.Comment)
	} else {
		step := &parent.Steps[len(parent.Steps)-1]
		step.Variations = append(step.Variations, line)
	}
	p.labels.sided = false
	return nil
}

// takeResignation reads "{Red resigns} 1-0" as a resignation, which is how PGN
// says it, and reports whether the comment was one.
func (p *parser) takeResignation(pos rules.Position) bool {
	result := resignationIn(p.token.asWritten(p.token.value))
	if result == Unfinished || p.ended || pos.Over() {
		return false
	}
	if next := p.lex.peek(); next.kind != resultToken || next.result != result {
		return false
	}
	p.claims.resignation = result
	return true
}

func (p *parser) ending(b *lineBuilder, depth int) {
	switch t := &p.token; {
	case depth > 0:
		b.addComment(t.text)
		return
	case t.kind == resultToken:
		if p.claims.closing == Unfinished {
			p.claims.closing = t.result
		}
	case t.result != Unfinished:
		p.claims.resignation = t.result
	case p.labels.sided:
		p.claims.resignation = WinFor(p.labels.side.Other())
	default:
		p.claims.resignation = WinFor(b.pos.Turn().Other())
	}
	p.ended = true
}

// labels is what has been written beside the moves of a game's own line.
type labels struct {
	side     rules.Side // A label has named this side since the last move, if sided is set.
	sided    bool
	leads    bool      // That label starts its line.
	mistaken bool      // A move has been labelled with the other side.
	names    [2]string // Each side's moves have this caption.
	captions int
}

// note keeps a comment or a remark, and gives a notice if a remark holds what could be a move.
func (p *parser) note(b *lineBuilder, t *token) {
	text := t.remark()
	if t.kind != escapeToken {
		b.addComment(t.asWritten(text))
	}
	if t.kind == commentToken { // Braces leave no doubt.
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
	case t.diagram != nil && p.moves > 0: // The splitter has seen that the diagram shows the game so far.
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

package notation

import (
	"cmp"
	"slices"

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
	tagged     bool // in brackets, as in PGN
	positioned bool // the record gives its start position
	ended      bool // by a result or a resignation
	moves      int  // of the game's own line, so far
}

func (p *parser) advance() {
	t := &p.token
	if p.lex.next(t); t.startsLine && !p.labels.leads { // a side that ends a line went with the move before it
		p.labels.sided = false
	}
	if t.value != "" {
		t.written = p.source.cut(t.offset, t.offset+len(t.text))
	}
	if t.sided {
		p.labels.side, p.labels.sided, p.labels.leads = t.side, true, t.startsLine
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
	var stray *token // words between moves, which are a remark only if no move follows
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
	remark := token{place: p.token.place, kind: remarkToken, text: words, value: words, written: p.source.cut(start+1, start+length-1)}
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
	result := resignationIn(p.token.value)
	if result == Unfinished || p.ended || pos.Over() {
		return false
	}
	var next token
	lex := p.lex
	if lex.next(&next); next.kind != resultToken || next.result != result {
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

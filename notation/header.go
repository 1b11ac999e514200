package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/breakthrough/breakthrough/rules"
)

// header is what comes before the moves, besides the tags.
type header struct {
	notes   []token // These are titles and comments.
	title   int     // The first title has this index among them, or -1.
	escaped []bool  // Each tag's value obeys PGN's rules for backslashes, or not.
	variant bool    // A tag names the variant.
	start   token   // This is the last start position.
}

// header reads up to the first move, and returns the notes that are left as comments.
func (p *parser) header() ([]token, *GameError) {
	h := header{title: -1}
	for ; ; p.advance() {
		t := &p.token
		err := t.err
		switch {
		case err != nil:
		case t.kind == tagToken || t.kind == fieldToken || t.kind == asideToken:
			h.variant = h.variant || isOneOf(t.name, "Variant")
			err = p.tag(t)
			if len(p.game.Tags) > len(h.escaped) {
				h.escaped = append(h.escaped, t.escaped)
			}
			p.tagged = p.tagged || t.kind != fieldToken && len(p.game.Tags) > 0
		case t.kind == startToken:
			h.start = *t
			err = p.start(t.value)
		case t.kind == keywordToken || t.kind == labelToken || t.kind == numberToken && p.numbersAPosition():
		case t.kind == captionToken && (!strings.HasSuffix(t.text, ":") || p.captionsEachMove()):
			return p.endHeader(h), nil
		case t.kind == proseToken || t.kind == captionToken:
			if strings.ContainsFunc(t.value, unicode.IsLetter) { // A ruled line has none.
				if h.title < 0 && len(p.game.Tags) == 0 {
					h.title = len(h.notes)
				}
				h.notes = append(h.notes, *t)
			}
		case !t.isNote():
			return p.endHeader(h), nil
		case !p.takeResignation(p.game.Start):
			h.notes = append(h.notes, *t)
		}
		if err != nil {
			return nil, faultAt(t.line, err)
		}
	}
}

// numbersAPosition reports whether a number is that of a puzzle in a list, not of a move.
func (p *parser) numbersAPosition() bool {
	lex := p.lex
	return lex.advanceTo(startToken).kind == startToken
}

func (p *parser) endHeader(h header) []token {
	// Little Golem escapes nothing, and never names the variant.
	if h.variant || !strings.Contains(p.game.Tag("Site"), "littlegolem") {
		for i, escaped := range h.escaped {
			if escaped {
				p.game.Tags[i].Value = unescape(p.game.Tags[i].Value)
			}
		}
	}
	p.game.colourSides()
	p.settleStart(h)
	if h.title >= 0 && !p.tagged && p.game.Tag("Event") == "" {
		title := &h.notes[h.title]
		p.game.Tags = slices.Insert(p.game.Tags, 0, Tag{"Event", plain(title.asWritten(title.value))})
		title.kind = escapeToken // The title is still checked for moves, but makes no comment.
	}
	return h.notes
}

func (p *parser) tag(t *token) error {
	switch value := plain(t.value); {
	case isOneOf(t.name, "Result"):
		p.claims.tag = resultOf(value)
	case isOneOf(t.name, "Variant"):
		return checkVariant(value)
	case isOneOf(t.name, "FEN") && value != "":
		p.noteLetters(t.line, value)
		return p.start(value)
	case !isFieldTag(t.name):
		name, _ := rosterTag(t.name)
		p.game.Tags = append(p.game.Tags, Tag{name, plain(t.asWritten(t.value))})
	}
	return nil
}

// start takes a FEN, or "" for the usual start.
func (p *parser) start(fen string) error {
	earlier, again := p.game.Start, p.positioned
	p.positioned = true
	if fen != "" {
		if err := p.game.setStart(fen); err != nil {
			return err
		}
	}
	if again && p.game.Start != earlier {
		return errTwoStarts
	}
	return nil
}

// settleStart takes the side to move from the notes if the position names none,
// and tells how a diagram was taken.
func (p *parser) settleStart(h header) {
	drawn := h.start.diagram
	if len(strings.Fields(h.start.value)) == 1 {
		var turn rules.Side
		for _, note := range h.notes {
			if word := turnIn(note.value); word != "" && drawn != nil {
				turn = drawn.turn(word)
			} else if word != "" {
				turn = usualSide(word)
			}
		}
		p.game.Start, _ = rules.NewPosition(p.game.Start.Pieces(rules.Blue), p.game.Start.Pieces(rules.Red), turn)
		if drawn != nil {
			p.game.notice(h.start.line, noticeSides.with("blue", drawn.letters[rules.Blue], "red", drawn.letters[rules.Red], "side", turn))
			p.positioned = p.game.Start != rules.Start() // The usual start may still be played flipped.
		}
	}
	p.noteLetters(h.start.line, h.start.value)
}

// noteLetters tells how a FEN with X and O was taken.
func (p *parser) noteLetters(line int, fen string) {
	if placement, _, _ := strings.Cut(fen, " "); pieceLetters(placement) != usualLetters {
		pos, _ := ParseFEN(fen)
		if len(fen) == len(placement) {
			pos = p.game.Start
		}
		p.game.notice(line, noticeSides.with("blue", "X", "red", "O", "side", pos.Turn()))
	}
}

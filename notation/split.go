package notation

import "github.com/breakthrough/breakthrough/rules"

// span is the part of a file that holds one game.
type span struct {
	place
	end int
}

func (s span) lexer(text string) lexer { return lexer{text: text[:s.end], place: s.place} }

// chunk is a run of tokens with no sure sign of a second game in it.
type chunk struct {
	start                        place
	roster                       uint8 // bits from rosterTag
	tagged, positioned, numbered bool
	played                       bool // it has something after its tags and start
	closed                       bool // by a result or a resignation
	depth                        int
	rows                         []row
}

// row is a line of bare moves, which may go on from the last or be a game.
type row struct {
	place
	paragraph bool // a blank line or a title comes before it
	opens     bool // its first move can open a game
}

// split finds where each game starts and ends.
func split(text string) ([]span, error) {
	var (
		games []span
		t     token
		notes leadingNotes
	)
	lex := lexer{text: text, place: place{line: 1}}
	current := chunk{start: lex.place}
	for {
		lex.next(&t)
		if t.kind == proseToken || t.kind == commentToken && t.err == nil {
			notes.add(&t)
			continue
		}
		if t.kind == endToken || current.endsBefore(&t) {
			next := notes.cutBefore(&t)
			games = current.appendGames(games, text, next.offset)
			current = chunk{start: next}
		}
		current.add(&t, notes)
		notes = leadingNotes{}
		if len(games) > MaxGames || len(current.rows) > MaxGames {
			return nil, errTooManyGames
		}
		if t.kind == endToken {
			return games, nil
		}
	}
}

// leadingNotes tracks the titles and comments since the last token of a game.
type leadingNotes struct {
	from                      place
	found, afterBlank, titled bool
}

func (n *leadingNotes) add(t *token) {
	if t.startsLine && (!n.found || t.afterBlank && !n.afterBlank) {
		n.from, n.found, n.afterBlank = t.place, true, t.afterBlank
	}
	n.titled = n.titled || t.kind == proseToken
}

// cutBefore returns where a game whose first token is t begins. Notes between
// two games go with the second, unless only a blank line after them says otherwise.
func (n leadingNotes) cutBefore(t *token) place {
	if t.kind != endToken && n.found && (n.afterBlank || !t.afterBlank) {
		return n.from
	}
	return t.place
}

func (c *chunk) endsBefore(t *token) bool {
	switch t.kind {
	case tagToken:
		_, bit := rosterTag(t.text)
		return c.played || c.closed || c.positioned || c.roster&bit != 0
	case sgfToken:
		return c.played || c.closed || c.positioned || c.tagged
	case startToken:
		return c.played || c.closed || c.positioned
	case keywordToken:
		return !isOneOf(t.text, "moves") && (c.played || c.closed || c.positioned)
	case numberToken:
		again := t.opensGame && c.played && t.startsLine && (c.depth == 0 || t.afterBlank)
		return again || c.closed && (t.opensGame || t.startsLine && !c.numbered)
	case moveToken, typoToken, chessToken:
		return c.closed && t.startsLine
	default:
		return false
	}
}

func (c *chunk) add(t *token, notes leadingNotes) {
	switch t.kind {
	case tagToken:
		_, bit := rosterTag(t.text)
		c.roster, c.tagged = c.roster|bit, true
	case startToken:
		c.positioned = true
	case sgfToken:
		c.played, c.closed = true, true
	case numberToken:
		c.numbered = true
	case openToken:
		c.depth++
	case closeToken:
		c.depth = max(c.depth-1, 0)
	case resultToken, resignToken:
		c.played = c.played || t.kind == resignToken
		c.closed = c.closed || c.depth == 0
	case moveToken, typoToken, chessToken:
		if !c.tagged && !c.numbered && c.depth == 0 && (t.startsLine || !c.played) {
			paragraph := t.afterBlank || notes.afterBlank || notes.titled
			c.rows = append(c.rows, row{notes.cutBefore(t), paragraph, !c.played || opensGame(t)})
		}
		c.played = true
	case keywordToken:
		if c.positioned && !c.played && !t.startsLine { // "position fen … moves" is a row even with none
			c.rows, c.played = append(c.rows, row{opens: true}), true
		}
	case wordToken, commentToken:
		c.played = c.played || !c.closed
	default:
	}
}

func opensGame(t *token) bool {
	for _, flip := range [...]int{0, flipRanks} {
		if m, err := t.move.resolve(rules.Start(), flip); err == nil && t.kind == moveToken {
			if _, err := rules.Start().Play(m); err == nil {
				return true
			}
		}
	}
	return false
}

func (c *chunk) appendGames(games []span, text string, end int) []span {
	if !c.tagged && !c.positioned && !c.played {
		return games
	}
	return appendRows(games, text, span{c.start, end}, c.rows)
}

// appendRows adds lines of bare moves as one game if they replay as one, else as
// a game a paragraph or a game a line. Where most could not open a game, they are
// one game with a mistake in it, and stay together so that its error is shown.
func appendRows(games []span, text string, whole span, rows []row) []span {
	if len(rows) < 2 {
		return append(games, whole)
	}
	if _, fault := whole.parse(text); fault == nil {
		return append(games, whole)
	}
	starts := gameStarts(rows, true)
	if starts == nil {
		starts = gameStarts(rows, false)
	}
	if starts == nil {
		return append(games, whole)
	}
	from, first := whole.place, 0
	for _, next := range starts {
		games = appendRows(games, text, span{from, rows[next].offset}, rows[first:next])
		from, first = rows[next].place, next
	}
	return appendRows(games, text, span{from, whole.end}, rows[first:])
}

// gameStarts returns the rows after the first at which to cut, or nil if fewer
// than half of the parts could be games.
func gameStarts(rows []row, paragraphs bool) []int {
	var starts []int
	opening := 1
	for i := 1; i < len(rows); i++ {
		if rows[i].paragraph || !paragraphs {
			starts = append(starts, i)
			if rows[i].opens {
				opening++
			}
		}
	}
	if 2*opening < len(starts)+1 {
		return nil
	}
	return starts
}

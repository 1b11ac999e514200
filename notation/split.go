package notation

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// splitter finds where each game of movetext starts and ends.
type splitter struct {
	games    *index
	lex      lexer
	notes    leadingNotes
	current  chunk
	previous chunk // This is the last chunk that held a game.
	plies    int   // The last game that was added has this many.
}

// split returns where the movetext ends.
func (s *splitter) split() (int, error) {
	var t token
	for {
		s.lex.next(&t)
		if t.isNote() {
			s.addNote(&t)
			continue
		}
		if t.kind == endToken || s.current.endsBefore(&t, s.lex) {
			next := s.notes.cutBefore(&t)
			if err := s.finish(next); err != nil || t.kind == endToken {
				return next, err
			}
			numberedAnew := t.kind == numberToken && s.previous.counted
			s.current = newChunk(next)
			s.current.announced = s.previous.concluded && t.startsLine || s.notes.namesGame || numberedAnew
		}
		if rows := s.current.rows; len(rows) > MaxGames && len(rows) == cap(rows) {
			// Growing by steps would take several times the memory, so all rows get their room at once.
			s.current.rows = slices.Grow(rows, 1+strings.Count(s.games.text[t.offset:], "\n"))
		}
		s.current.add(&t, s.notes)
		s.notes = leadingNotes{}
	}
}

// addNote keeps a note for the next game, unless it says who is to move in the diagram above it.
func (s *splitter) addNote(t *token) {
	s.notes.add(t)
	if t.kind == commentToken || turnIn(t.value) == "" {
		return
	}
	s.notes.namesTurn = true
	_, below, _ := strings.Cut(sampleOf(s.games.text[t.offset:]), "\n")
	headsNext := s.notes.afterBlank && !strings.HasPrefix(skipBlanks(below), "\n")
	if s.current.lacksTurn && !s.current.played && !headsNext {
		s.current.lacksTurn = false
		s.notes = leadingNotes{}
	}
}

// finish adds the games of the current chunk.
func (s *splitter) finish(end int) error {
	c := s.current
	switch {
	case c.isFooterOf(&s.previous):
		s.games.last().end = end
		return nil
	case !c.isGame():
		s.findUnread(c.start, end)
		return nil
	}
	whole := row{offset: int32(c.start), sure: c.isSurelyNew() || !s.previous.isGame()}
	s.previous = c
	s.previous.rows = nil
	if len(c.rows) == 0 {
		c.rows = []row{whole}
	}
	c.rows[0] = whole
	return s.addRows(part{c.rows, end, c.moves})
}

// findUnread looks for a move in notes that belong to no game, and so are dropped.
func (s *splitter) findUnread(start, end int) {
	if s.games.unread.why != nil || !strings.ContainsAny(s.games.text[start:end], "12345678") {
		return
	}
	lex := newLexer(s.games.text[:end], start, 0)
	for t := range lex.tokens {
		if move := moveIn(t.remark(), cursor{pos: rules.Start()}, 0); move != "" && t.kind != commentToken {
			s.games.unread = Notice{Line: s.games.lineAt(t.offset), why: noticeRemark.about(move)}
			return
		}
	}
}

// A run of moves this short could be a game or a piece of one with a mistake in it.
const fewPlies = 10

// addGame gives a notice if the game could be the rest of the one before.
func (s *splitter) addGame(game part) error {
	if err := s.games.add(movetext{}, int(game.rows[0].offset), game.end); err != nil {
		return err
	}
	if !game.rows[0].sure && min(s.plies, game.plies()) < fewPlies && s.games.doubts < maxNotices {
		s.games.doubts++
		added := s.games.last()
		added.notices = []Notice{{Line: added.line, why: noticeSplit}}
	}
	s.plies = game.plies()
	return nil
}

// leadingNotes tracks the titles and comments since the last token of a game.
type leadingNotes struct {
	from       int  // The notes that may belong to the next game start here.
	found      bool // There are such notes.
	afterBlank bool // A blank line comes before them.
	titled     bool // One of the notes is a title.
	namesGame  bool // One is like "Game 2".
	namesTurn  bool // One is like "Black to move".
}

func (n *leadingNotes) add(t *token) {
	if t.startsLine && (!n.found || t.afterBlank && !n.afterBlank) {
		n.from = t.offset
		n.found = true
		n.afterBlank = t.afterBlank
	}
	if t.kind == proseToken || t.kind == captionToken {
		n.titled = true
		n.namesGame = n.namesGame || namesGame(t.value)
	}
}

func namesGame(title string) bool { return isOneOf(title[:min(len(title), 4)], "game") }

// parts reports whether a blank line or a title comes before t.
func (n leadingNotes) parts(t *token) bool { return t.afterBlank || n.afterBlank || n.titled }

// cutBefore returns where a game whose first token is t begins. Notes between
// two games go with the second, unless only a blank line after them says otherwise.
func (n leadingNotes) cutBefore(t *token) int {
	if t.kind != endToken && n.found && (n.afterBlank || !t.afterBlank) {
		return n.from
	}
	return t.offset
}

// chunk is a run of tokens with no plain sign of a second game in it.
type chunk struct {
	start      int
	roster     uint8 // The tags so far have these bits of rosterTag.
	tagged     bool  // The chunk has a tag in brackets.
	positioned bool  // It gives a start position.
	lacksTurn  bool  // That is a diagram, and nothing says who is to move.
	announced  bool  // What came before the chunk says that a game starts.
	played     bool  // The chunk has something after its tags and start.
	closed     bool  // No move can follow.
	concluded  bool  // It has a result or a resignation.
	numbered   bool  // Its moves have numbers.
	counted    bool  // Those go past 1.
	fromZero   bool  // They start at 0.
	begunLate  bool  // They start past 1.

	depth, moves int
	firstRank    int             // The first move went to this rank.
	occupied     rules.SquareSet // This is known only while moves name both their squares.
	rows         []row
}

func newChunk(start int) chunk {
	return chunk{start: start, occupied: rules.Start().Pieces(rules.Blue) | rules.Start().Pieces(rules.Red)}
}

// isGame asks more of typed tags, since any text may have a line such as "Date: 1 May".
func (c *chunk) isGame() bool {
	return c.tagged || c.positioned || c.played || c.roster&playerBits == playerBits
}

func (c *chunk) isSurelyNew() bool {
	return c.announced || c.tagged || c.positioned || bits.OnesCount8(c.roster) > 1
}

// isFooterOf reports whether the chunk is only typed tags that a game above it lacks.
func (c *chunk) isFooterOf(game *chunk) bool {
	return game.played && c.roster != 0 && c.roster&game.roster == 0 && !c.tagged && !c.positioned && !c.played
}

// endsBefore reports whether t starts another game. The lexer is just past t.
func (c *chunk) endsBefore(t *token, lex lexer) bool {
	begun := c.played || c.closed || c.positioned
	switch t.kind {
	case tagToken:
		_, bit := rosterTag(t.name)
		return begun || c.roster&bit != 0
	case fieldToken:
		_, bit := rosterTag(t.name)
		if bit == resultBit { // A game may give its result both above and below its moves.
			return c.roster&bit != 0 && (!c.played || t.afterBlank)
		}
		return c.roster&bit != 0 || begun && t.afterBlank
	case startToken:
		return begun && !c.isShownBy(t)
	case keywordToken:
		return begun && (t.startsLine || c.closed) && !isOneOf(t.text, "moves")
	case numberToken:
		if c.closed {
			return t.number == 1 || t.startsLine && (!c.numbered || c.restartsAt(*t, lex))
		}
		return c.played && t.startsLine && (c.depth == 0 || t.afterBlank) && c.restartsAt(*t, lex)
	default:
		return t.looksLikeMove() && c.closed && t.startsLine
	}
}

// isShownBy reports whether t is a diagram of the game so far, as logs print them.
func (c *chunk) isShownBy(t *token) bool {
	return t.diagram != nil && t.err == nil && c.moves > 0 && t.diagram.occupied == c.occupied
}

// restartsAt reports whether a line that starts with a number is a game's first.
func (c *chunk) restartsAt(number token, lex lexer) bool {
	if c.begunLate && !number.afterBlank { // Its moves are listed newest first.
		return false
	}
	// In a table, the game's number may stand before the move's.
	if second := lex.peek(); isDigit(number.text[len(number.text)-1]) && second.kind == numberToken && !second.startsLine {
		number = second
	}
	if c.fromZero && number.number != 0 || !c.fromZero && number.number != 1 {
		return false
	}
	if c.moves != 1 || c.closed {
		return true
	}
	// Red's first move may have the same number as Blue's.
	next := lex.advanceTo(moveToken)
	if next.kind == resignToken {
		return false
	}
	rank := next.move.to.Rank()
	return next.kind != moveToken || rank != c.firstRank^flipRanks && (!c.positioned || rank == 2)
}

func (c *chunk) add(t *token, notes leadingNotes) {
	switch t.kind {
	case tagToken, fieldToken:
		_, bit := rosterTag(t.name)
		c.roster |= bit
		c.tagged = c.tagged || t.kind == tagToken
		c.closed = c.closed || c.played
		c.concluded = c.concluded || c.played && bit == resultBit
	case startToken:
		c.positioned = true
		if t.diagram != nil {
			c.occupied = t.diagram.occupied
			c.lacksTurn = !notes.namesTurn && !strings.Contains(t.value, " ")
		}
	case numberToken:
		c.fromZero = c.fromZero || !c.numbered && t.number == 0
		c.numbered = true
		if !c.played && !c.positioned {
			c.begunLate = t.number > 1
		}
		c.counted = c.counted || c.played && t.number > 1
	case openToken:
		c.depth++
	case closeToken:
		c.depth = max(c.depth-1, 0)
	case resultToken, resignToken:
		c.played = c.played || t.kind == resignToken
		if c.depth == 0 {
			c.closed = true
			c.concluded = true
		}
	case moveToken, typoToken, chessToken:
		if c.depth == 0 {
			c.addMove(t, notes)
		}
		c.played = true
	case keywordToken:
		if c.positioned && !c.played && !t.startsLine { // "position fen … moves" is a row even with no moves.
			c.rows = append(c.rows, row{})
			c.played = true
		}
	case wordToken, commentToken, remarkToken:
		c.played = c.played || !c.closed
	default:
	}
}

func (c *chunk) addMove(t *token, notes leadingNotes) {
	if !c.tagged && !c.numbered && (t.startsLine || !c.played) {
		c.rows = append(c.rows, row{int32(notes.cutBefore(t)), int32(c.moves), notes.parts(t), notes.namesGame})
	}
	c.moves++
	if c.moves == 1 {
		c.firstRank = t.move.to.Rank()
	}
	from, _ := rules.SquareAt(t.move.file, t.move.rank)
	c.occupied = (c.occupied &^ rules.SquareSet(0).With(from)).With(t.move.to)
}

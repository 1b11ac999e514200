package notation

import (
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
	previous chunk // the last that held a game
	plies    int   // of the last game added
}

// split returns where the movetext ends.
func (s *splitter) split() (int, error) {
	var t token
	for {
		if s.lex.next(&t); t.isNote() {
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
			// Room for all at once: growing by steps would take several times the memory.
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
	if !strings.ContainsAny(s.games.text[start:end], "12345678") {
		return
	}
	lex := newLexer(s.games.text[:end], start, 0)
	var t token
	for lex.next(&t); t.kind != endToken && s.games.unread.why == nil; lex.next(&t) {
		if move := moveIn(t.remark(), cursor{pos: rules.Start()}, 0); move != "" && t.kind != commentToken {
			s.games.unread = Notice{Line: s.games.lineAt(t.offset), why: noticeRemark.about(move)}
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
	from                      int
	found, afterBlank, titled bool
	namesGame                 bool // as "Game 2" does
	namesTurn                 bool // as "Black to move" does
}

func (n *leadingNotes) add(t *token) {
	if t.startsLine && (!n.found || t.afterBlank && !n.afterBlank) {
		n.from, n.found, n.afterBlank = t.offset, true, t.afterBlank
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

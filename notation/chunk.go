package notation

import (
	"math/bits"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// chunk is a run of tokens with no plain sign of a second game in it.
type chunk struct {
	start                        int
	roster                       uint8 // bits from rosterTag
	tagged, positioned, numbered bool
	announced                    bool // what came before it says that a game starts
	played                       bool // it has something after its tags and start
	closed                       bool // no move can follow
	concluded                    bool // by a result or a resignation
	counted                      bool // its moves' numbers go past 1
	fromZero                     bool // its moves are numbered from 0
	begunLate                    bool // its first move has a number past 1
	lacksTurn                    bool // it is a diagram, and nothing says who is to move
	depth, moves                 int
	firstRank                    int             // where the first move went
	occupied                     rules.SquareSet // after the moves so far, if they name both squares
	rows                         []row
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
		return c.roster&bit != 0 && (bit != resultBit || !c.played || t.afterBlank) || begun && t.afterBlank && bit != resultBit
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
	if after := lex; isDigit(number.text[len(number.text)-1]) {
		var second token
		if after.next(&second); second.kind == numberToken && !second.startsLine {
			number = second
		}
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
		c.roster, c.tagged = c.roster|bit, c.tagged || t.kind == tagToken
		c.closed, c.concluded = c.closed || c.played, c.concluded || c.played && bit == resultBit
	case startToken:
		if c.positioned = true; t.diagram != nil {
			c.occupied = t.diagram.occupied
			c.lacksTurn = !notes.namesTurn && !strings.Contains(t.value, " ")
		}
	case numberToken:
		c.fromZero, c.numbered = c.fromZero || !c.numbered && t.number == 0, true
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
			c.closed, c.concluded = true, true
		}
	case moveToken, typoToken, chessToken:
		if c.depth == 0 {
			c.addMove(t, notes)
		}
		c.played = true
	case keywordToken:
		if c.positioned && !c.played && !t.startsLine { // "position fen … moves" is a row even with none
			c.rows, c.played = append(c.rows, row{}), true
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
	if c.moves++; c.moves == 1 {
		c.firstRank = t.move.to.Rank()
	}
	from, _ := rules.SquareAt(t.move.file, t.move.rank)
	c.occupied = (c.occupied &^ rules.SquareSet(0).With(from)).With(t.move.to)
}

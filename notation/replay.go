package notation

import (
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// flipRanks turns a rank upside down when xor-ed with it.
const flipRanks = 7

// cursor is a point in a game that is being replayed.
type cursor struct {
	pos    rules.Position
	number int // The next move has this number.
	last   int // The move before had this number, or there was none and it is 0.
}

func startOf(game *Game) cursor { return cursor{pos: game.Start, number: max(game.FirstNumber, 1)} }

// play advances by the move that a spelling means.
func (c *cursor) play(s spelling, flip int) (rules.Move, error) {
	if outcome, over := c.pos.Outcome(); over {
		if c.last == 0 {
			return rules.Move{}, errWonAtStart.with("side", outcome.Winner)
		}
		return rules.Move{}, errWonAtMove.with("side", outcome.Winner, "move", c.last)
	}
	m, err := s.resolve(c.pos, flip)
	if err != nil {
		return m, err
	}
	c.pos, err = c.pos.Play(m)
	if err != nil {
		return m, err
	}
	c.last = c.number
	if c.pos.Turn() == rules.Blue {
		c.number++
	}
	return m, nil
}

// fault blames the next move.
func (c *cursor) fault(line int, text string, err error) *GameError {
	return &GameError{Line: line, Move: c.number, Side: c.pos.Turn(), Text: excerpt(text), Err: err}
}

// setStart makes a FEN the game's start position.
func (g *Game) setStart(fen string) (err error) {
	g.Start, g.FirstNumber, err = parseNumberedFEN(fen)
	if g.FirstNumber == 1 {
		g.FirstNumber = 0
	}
	return err
}

// addTag leaves out a tag that is blank or that the game already has.
func (g *Game) addTag(name, value string) {
	value = plain(value)
	if value != "" && g.Tag(name) == "" {
		g.Tags = append(g.Tags, Tag{name, value})
	}
}

// maxNotices is as many as anyone will check.
const maxNotices = 10

func (g *Game) notice(line int, why *reason) {
	if len(g.Notices) < maxNotices {
		g.Notices = append(g.Notices, Notice{Line: line, why: why})
	}
}

// claims is what a record says about its result, which the board can overrule.
type claims struct {
	resignation, tag, closing, words Result
}

// settle gives a game its moves and its result.
func (c claims) settle(game *Game, main *lineBuilder) {
	game.Line = main.finish()
	if outcome, over := main.pos.Outcome(); over {
		game.Result = WinFor(outcome.Winner)
		return
	}
	game.Resigned = c.resignation != Unfinished
	for _, claim := range [...]Result{c.words, c.closing, c.tag, c.resignation} {
		if claim != Unfinished {
			game.Result = claim
		}
	}
}

// lineBuilder gathers a line. Comments wait in a buffer, since one move may have
// any number of them.
type lineBuilder struct {
	Line
	cursor
	before  cursor // The last step was played here.
	pending []byte
}

func (b *lineBuilder) addComment(text string) {
	text = plain(text)
	if text == "" {
		return
	}
	if len(b.pending) > 0 {
		b.pending = append(b.pending, ' ')
	}
	b.pending = append(b.pending, strings.ReplaceAll(text, "}", ")")...)
}

func (b *lineBuilder) addMove(s spelling, flip int) error {
	before := b.cursor
	m, err := b.play(s, flip)
	if err != nil {
		return err
	}
	b.finish()
	b.Steps = append(b.Steps, Step{Move: m})
	b.before = before
	return nil
}

func (b *lineBuilder) addMark(mark Mark) {
	if len(b.Steps) > 0 {
		step := &b.Steps[len(b.Steps)-1]
		step.Marks = append(step.Marks, mark)
	}
}

// finish gives the waiting comments to the last move, or to the line if it has none.
func (b *lineBuilder) finish() Line {
	if len(b.Steps) == 0 {
		b.Comment = string(b.pending)
	} else {
		b.Steps[len(b.Steps)-1].Comment = string(b.pending)
	}
	b.pending = b.pending[:0]
	if len(b.Steps) == 0 {
		return Line{Comment: b.Comment}
	}
	return b.Line
}

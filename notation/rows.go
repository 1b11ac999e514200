package notation

import (
	"errors"
	"iter"
	"slices"

	"github.com/breakthrough/breakthrough/rules"
)

// row is a line of bare moves, which may go on from the last or start a game. A
// file can have millions, so it is small.
type row struct {
	offset    int32
	ply       int32 // Its chunk has this many moves before the row.
	paragraph bool  // A blank line or a title comes before the row.
	sure      bool  // If the row starts a game, that needs no notice.
}

// part is some rows in a run, with the offset and the ply at which they end.
type part struct {
	rows        []row
	end, endPly int
}

func (p part) plies() int { return p.endPly - int(p.rows[0].ply) }

// cutAt returns the rows before the nth, and the rest. If n is past the last, the rest has none.
func (p part) cutAt(n int) (part, part) {
	if n >= len(p.rows) {
		return p, part{}
	}
	return part{p.rows[:n], int(p.rows[n].offset), int(p.rows[n].ply)}, part{p.rows[n:], p.end, p.endPly}
}

// cutter takes the first piece off a part.
type cutter func(part) (first, rest part)

func (p part) pieces(cut cutter) iter.Seq[part] {
	return func(yield func(part) bool) {
		for len(p.rows) > 0 {
			first, rest := cut(p)
			p = rest
			if !yield(first) {
				return
			}
		}
	}
}

func firstLine(p part) (part, part) { return p.cutAt(1) }

func firstParagraph(p part) (part, part) {
	n := 1
	for n < len(p.rows) && !p.rows[n].paragraph {
		n++
	}
	return p.cutAt(n)
}

// addRows adds lines of bare moves as one game if they replay as one, else as a
// game a paragraph or a game a line, or else cut after each win. Failing those they
// are one game with a mistake in it, and stay together so that its error is shown.
func (s *splitter) addRows(whole part) error {
	if len(whole.rows) < 2 {
		return s.addGame(whole)
	}
	if _, fault := s.replay(whole); fault == nil {
		return s.addGame(whole)
	}
	pieces := whole.pieces(s.firstWin)
	add := s.addGame
	for _, cut := range [...]cutter{firstParagraph, firstLine} {
		if s.cutsIntoGames(whole, cut) {
			pieces = whole.pieces(cut)
			add = s.addRows
			break
		}
	}
	for piece := range pieces {
		if err := add(piece); err != nil {
			return err
		}
	}
	return nil
}

// replay reads no more than one game may hold.
func (s *splitter) replay(p part) (*parser, *GameError) {
	start := int(p.rows[0].offset)
	text := s.games.text[start:min(p.end, start+MaxGameSize)]
	return bestReading(text, text, 1)
}

// cutsIntoGames reports whether there are several pieces, and at least half of
// them begin like games. A sample decides for a long file.
func (s *splitter) cutsIntoGames(whole part, cut cutter) bool {
	const sample = 200
	first, rest := cut(whole)
	if len(rest.rows) == 0 {
		return false
	}
	// A game with a mistake in it begins like a game too, so a short first piece is no
	// evidence. Nor is any, if the rest is too short to be a game.
	if min(first.plies(), rest.plies()) < fewPlies {
		whole = rest
	}
	pieces, games := 0, 0
	for piece := range whole.pieces(cut) {
		if s.beginsLikeGame(piece) {
			games++
		}
		pieces++
		if pieces == sample {
			break
		}
	}
	return 2*games >= pieces
}

// beginsLikeGame does not count a lone move that is legal only flipped: it is Red's.
func (s *splitter) beginsLikeGame(p part) bool {
	read, _ := s.replay(p)
	return read.moves >= min(p.plies(), 4) && (read.lex.flip == 0 || read.moves > 1)
}

// firstWin cuts where a game is won at the end of a row, if another begins there.
func (s *splitter) firstWin(p part) (part, part) {
	read, fault := s.replay(p)
	if fault == nil || !errors.Is(fault, rules.RoundOver) {
		return p, part{}
	}
	n, found := slices.BinarySearchFunc(p.rows, p.rows[0].ply+int32(read.moves), func(r row, ply int32) int { return int(r.ply - ply) })
	if game, rest := p.cutAt(n); found && n > 0 && rest.plies() > 1 && s.beginsLikeGame(rest) {
		return game, rest
	}
	return p, part{}
}

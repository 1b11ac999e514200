package notation

// movetext is the general format: PGN, and moves as people type them or programs
// log them, after any tags and start position.
type movetext struct{}

func (movetext) starts(string) bool { return true }

func (movetext) cut(games *index, from int) (int, error) {
	s := splitter{games: games, lex: newLexer(games.text, from, games.lineAt(from)), current: newChunk(from)}
	return s.split()
}

func (movetext) read(written string, line int) (Game, *GameError) {
	text := fold(written)
	p, fault := bestReading(text, written, line)
	if fault == nil {
		return p.game, nil
	}
	if fault.Move > 0 && p.lex.flip == 0 && looksLikeChess(newLexer(text, 0, line), p.moves) {
		return Game{}, faultAt(fault.Line, errChess)
	}
	return Game{}, fault
}

// reading is a way to take a text that could be meant in several. The zero value is the usual one.
type reading struct {
	strictSemicolons bool // " ; b7-c6" is a comment, as in PGN, and not the next move of a list.
	spacedSquares    bool // "a2 b3" is one move.
	flip             int  // It is flipRanks if the first player starts at the top.
}

// bestReading parses a game as it stands and, if a move fails, in the other ways
// that it could be meant. If none works, it returns the one that was meant.
func bestReading(text, written string, line int) (*parser, *GameError) {
	usual, usualFault := parse(text, written, line, reading{})
	if usualFault == nil || usualFault.Move == 0 {
		return usual, usualFault
	}
	if usual.lex.doubtedSemicolon {
		if strict, fault := parse(text, written, line, reading{strictSemicolons: true}); fault == nil && strict.moves > 0 {
			return strict, nil
		}
	}
	for _, way := range [...]reading{{flip: flipRanks}, {spacedSquares: true}} {
		if usual.moves > 0 || usual.positioned && way.flip != 0 {
			continue
		}
		// Two moves are enough to show how the game was meant.
		if other, fault := parse(text, written, line, way); fault == nil || other.moves >= 2 {
			return other, fault
		}
	}
	return usual, usualFault
}

// looksLikeChess does not let one slip deep in a game pass for chess.
func looksLikeChess(lex lexer, legalMoves int) bool {
	needed := 1 + min(legalMoves/10, 1)
	for t := range lex.tokens {
		if t.kind == chessToken {
			needed--
		}
	}
	return needed <= 0
}

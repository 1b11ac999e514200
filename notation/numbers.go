package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breakthrough/breakthrough/rules"
)

// scanNumber reads "12.", "12...", "12)", "12:", "12-" or "12", but not a date.
func scanNumber(text string, t *token) int {
	digits := digitsLength(text)
	if digits == 0 {
		return 0
	}
	rest := text[digits:]
	switch {
	case rest != "" && (rest[0] == '.' || rest[0] == ')' || rest[0] == ':'):
		rest = rest[1:]
		if digitsLength(rest) > 0 && scanResult(rest, t) == 0 {
			return 0
		}
	case hasAnyPrefix(rest, "-") && startsWithMove(rest[1:]):
		rest = rest[1:]
	case !endsWord(rest):
		return 0
	}
	t.kind = numberToken
	t.number = -1
	if digits < 4 && !hasAnyPrefix(skipBlanks(rest), ".", "…") {
		t.number, _ = strconv.Atoi(text[:digits])
	}
	return len(text) - len(rest)
}

// scanLabelledNumber reads a move's number with any word for a label, such as "Zug 12:" or
// "第12手". A title looks the same, so the first must have another two moves after it.
func (l *lexer) scanLabelledNumber(text string, t *token) int {
	number, length := labelledNumber(text)
	if length == 0 {
		return 0
	}
	if next, found := numberAfterTwoMoves(text[length:]); !l.numbersHaveLabels && (!found || next == number) {
		return 0
	}
	l.numbersHaveLabels = true
	t.kind = numberToken
	t.number = number
	return length
}

// labelledNumber returns a length of 0 unless text starts with words and a number, and a move is next.
func labelledNumber(text string) (number, length int) {
	const longestLabel = 24
	start := strings.IndexFunc(text[:min(len(text), longestLabel)], func(r rune) bool { return r >= '0' && r <= '9' })
	if start < 0 || start > 0 && (isAlphanumeric(text[start-1]) || strings.ContainsAny(text[:start], ":,;\t\n([{")) {
		return 0, 0
	}
	digits := text[start : start+digitsLength(text[start:])]
	rest := strings.TrimLeftFunc(text[start+len(digits):], func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) })
	label := text[:len(text)-len(rest)]
	if len(digits) > 3 || !strings.ContainsFunc(label, unicode.IsLetter) || namesGame(label) || firstWord(text).kind != wordToken {
		return 0, 0
	}
	rest = strings.TrimLeft(rest, ".:)*_ \u00a0\u202f")
	if next := firstWord(skipSpace(rest)); !next.looksLikeMove() && next.kind != resignToken && !next.sided {
		return 0, 0
	}
	number, _ = strconv.Atoi(digits)
	return number, len(text) - len(rest)
}

// numberAfterTwoMoves returns the labelled number that stands between the second and third moves of text.
func numberAfterTwoMoves(text string) (number int, found bool) {
	const farthest = 200
	moves := 0
	for line := range strings.Lines(text[:min(len(text), farthest)]) {
		for word := range lineWords(line) {
			if number, length := labelledNumber(text[word.offset:]); length > 0 && moves == 2 {
				return number, true
			}
			if word.looksLikeMove() {
				moves++
			}
		}
		text = text[len(line):]
	}
	return 0, false
}

// moveNumber is the number that was written before a move of the game's own line.
type moveNumber struct {
	first, last int  // A table may have several, of which one must fit.
	doubtful    bool // It may be a score or a time.
	line, ply   int
	at          cursor
}

// addNumber keeps a number until the game has been read, when it is clear what the numbers count.
func (p *parser) addNumber(t *token, at cursor) {
	leadsPair := at.pos.Turn() == rules.Blue && len(p.numbers) > 0 && p.numbers[0].ply == 0
	doubtful := !t.startsLine && isDigit(t.text[len(t.text)-1]) && !leadsPair
	number := moveNumber{first: t.number, last: t.number, doubtful: doubtful, line: t.line, ply: p.moves, at: at}
	if last := len(p.numbers) - 1; last >= 0 && p.numbers[last].ply == p.moves {
		if !t.startsLine {
			number.first = p.numbers[last].first
			number.doubtful = doubtful && p.numbers[last].doubtful
		}
		p.numbers = p.numbers[:last]
	}
	p.numbers = append(p.numbers, number)
}

// numbering is a way to number moves: one number for so many plies, from a base.
type numbering struct{ plies, shift, base int }

// fitting returns how many of the numbers fit before one does not.
func (n numbering) fitting(numbers []moveNumber) int {
	for i, number := range numbers {
		wanted := n.base + (number.ply+n.shift)/n.plies
		if !number.doubtful && number.first != wanted && number.last != wanted {
			return i
		}
	}
	return len(numbers)
}

// bestNumbering returns the way that fits the numbers for longest.
func (g *Game) bestNumbering(numbers []moveNumber) numbering {
	ways := []numbering{{plies: 2, shift: int(g.Start.Turn())}, {plies: 2}, {plies: 1}}
	best := numbering{plies: 2, base: 1}
	for _, way := range ways {
		bases := []int{1, 0}
		if g.Start != rules.Start() || g.FirstNumber > 0 {
			bases = append(bases, numbers[0].last-(numbers[0].ply+way.shift)/way.plies)
		}
		for _, way.base = range bases {
			fitting := way.fitting(numbers)
			// "1." and "3." before two pairs more likely show a missing pair than a count of plies.
			unproven := way.plies == 1 && fitting == 2 && numbers[1].ply == 2
			if fitting > best.fitting(numbers) && !unproven {
				best = way
			}
		}
	}
	return best
}

// checkNumbers refuses a game whose numbers show that moves are missing or out of
// order. One wrong number with only right ones after it is a slip of the pen.
func (p *parser) checkNumbers() *GameError {
	// A number that never changes is the game's, as in a table with a row for each ply.
	changes := slices.ContainsFunc(p.numbers, func(n moveNumber) bool { return n.last != p.numbers[0].last })
	if !changes && len(p.numbers) != 1 {
		return nil
	}
	way := p.game.bestNumbering(p.numbers)
	rest := p.numbers[way.fitting(p.numbers):]
	if len(rest) == 0 {
		return nil
	}
	wrong, later := rest[0], rest[1:]
	if way.fitting(later) == len(later) && slices.ContainsFunc(later, func(n moveNumber) bool { return !n.doubtful }) {
		p.game.notice(wrong.line, noticeNumber.with("number", wrong.last))
		return nil
	}
	return wrong.at.fault(wrong.line, strconv.Itoa(wrong.last), errNumber.with("number", wrong.last))
}

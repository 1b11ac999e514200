package notation

import (
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

const lineWidth = 79

// PGN returns the game as PGN with moves like "a2-b3". It ends in a line break;
// put a blank line between games.
//
// Tags and comments are written with single spaces and no control characters,
// so the text is safe to print. PGN cannot hold "}" in a comment, which is
// written as ")", and a tag's name keeps only its ASCII letters, digits and "_".
func (g Game) PGN() string { return g.write(appendMove) }

// SAN returns the game as [Game.PGN] does, but with moves as Fairy-Stockfish
// spells them, which are the only ones that its reader takes: "Pf4", "Pab3", "Pxe5".
func (g Game) SAN() string { return g.write(appendSAN) }

// moveSpeller appends a move, given the position before it.
type moveSpeller func(text []byte, pos rules.Position, m rules.Move) []byte

func (g Game) write(spell moveSpeller) string {
	w := pgnWriter{spell: spell, text: make([]byte, 0, 256+8*len(g.Steps))}
	for _, tag := range g.Tags {
		if name := tagName(tag.Name); name != "" && !isFieldTag(name) {
			w.tag(name, plain(tag.Value))
		}
	}
	w.tag("Result", g.Result.String())
	w.tag("Variant", "breakthrough")
	number := max(g.FirstNumber, 1)
	if g.Start != rules.Start() || number > 1 {
		w.tag("SetUp", "1")
		w.tag("FEN", numberedFEN(g.Start, number))
	}
	w.newLine()
	w.line(g.Line, g.Start, number)
	if g.Resigned && g.Result != Unfinished {
		// A comment, because other programs stop at a word that is not a move.
		w.word(resignation(g.Result))
	} else if w.endsInResignation() {
		w.word("{}") // An empty comment keeps the last one from being read as a resignation.
	}
	w.word(g.Result.String())
	w.newLine()
	return string(w.text)
}

// resignation is the comment that closes a game which ended in one.
func resignation(result Result) string {
	if result == BlueWon {
		return "{Red resigns}"
	}
	return "{Blue resigns}"
}

// isFieldTag reports whether a tag is held in a field of Game, not in its Tags.
func isFieldTag(name string) bool {
	return isOneOf(name, "Result", "Variant", "SetUp", "FEN")
}

func isTagNameByte(c byte) bool {
	return isAlphanumeric(c) || c == '_'
}

func tagName(name string) string {
	return strings.Map(func(r rune) rune {
		if r > '~' || !isTagNameByte(byte(r)) {
			return -1
		}
		return r
	}, name)
}

type pgnWriter struct {
	spell     moveSpeller
	move      []byte // This buffer is used again for each move.
	text      []byte
	lineStart int
	opening   bool // The next word starts a variation.
}

func (w *pgnWriter) endsInResignation() bool {
	last := string(w.text[w.lineStart:])
	return resignationIn(strings.TrimSuffix(last[strings.LastIndexByte(last, '{')+1:], "}")) != Unfinished
}

func (w *pgnWriter) newLine() {
	w.text = append(w.text, '\n')
	w.lineStart = len(w.text)
}

func (w *pgnWriter) tag(name, value string) {
	w.text = append(append(append(w.text, '['), name...), ` "`...)
	for i := range len(value) {
		if value[i] == '"' || value[i] == '\\' {
			w.text = append(w.text, '\\')
		}
		w.text = append(w.text, value[i])
	}
	w.text = append(w.text, `"]`...)
	w.newLine()
}

// space parts the last word from one of this length.
func (w *pgnWriter) space(length int) {
	switch column := len(w.text) - w.lineStart; {
	case column == 0:
	case column+1+length >= lineWidth:
		w.newLine()
	default:
		w.text = append(w.text, ' ')
	}
	if w.opening {
		w.text = append(w.text, '(')
		w.opening = false
	}
}

func (w *pgnWriter) word(word string) {
	w.space(len(word))
	w.text = append(w.text, word...)
}

// comment reports whether there was one to write. A comment is never wrapped, so
// that no line of it can be taken for a tag.
func (w *pgnWriter) comment(comment string) bool {
	comment = plain(comment)
	if comment == "" {
		return false
	}
	w.word("{" + strings.ReplaceAll(comment, "}", ")") + "}")
	return true
}

func (w *pgnWriter) line(line Line, pos rules.Position, number int) {
	w.comment(line.Comment)
	interrupted := true
	for i := range line.Steps {
		step := &line.Steps[i]
		w.step(step, pos, number, interrupted)
		interrupted = w.comment(step.Comment)
		for _, variation := range step.Variations {
			if len(variation.Steps) > 0 {
				w.opening = true
				interrupted = true
				w.line(variation, pos, number)
				w.text = append(w.text, ')')
			}
		}
		if pos.Turn() == rules.Red {
			number++
		}
		pos, _ = pos.Play(step.Move) // An illegal move is written as it stands.
	}
}

// step writes Red's move number only where something parts it from Blue's move.
func (w *pgnWriter) step(step *Step, pos rules.Position, number int, interrupted bool) {
	text, marks := w.move[:0], step.Marks
	if pos.Turn() == rules.Blue {
		text = append(strconv.AppendInt(text, int64(number), 10), ". "...)
	} else if interrupted {
		text = append(strconv.AppendInt(text, int64(number), 10), "... "...)
	}
	text = w.spell(text, pos, step.Move)
	if len(marks) > 0 && marks[0].isSuffix() {
		text = append(text, marks[0].String()...)
		marks = marks[1:]
	}
	w.space(len(text))
	w.text = append(w.text, text...)
	w.move = text
	for _, mark := range marks {
		w.word("$" + strconv.Itoa(int(mark)))
	}
}

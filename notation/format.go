package notation

import (
	"strings"
	"unicode"
)

// format is one way of writing games down. A file may pass from one to another.
type format interface {
	// starts reports whether text begins in this format.
	starts(text string) bool
	// cut adds the games from an offset on to the index, for as long as the format
	// lasts, and returns where it ends. An error refuses the whole file.
	cut(games *index, from int) (end int, err error)
	// read parses the text of one game, which begins on the given line of its file.
	read(text string, line int) (Game, *GameError)
}

// formats are tried in order. The last takes anything.
var formats = [...]format{sgf{}, ludii{}, abstractPlay{}, movetext{}}

// interruptsMovetext leaves JSON out, since among moves a { opens a comment.
// It is asked about every token, so the first letter decides for most.
func interruptsMovetext(text string) bool {
	switch text[0] {
	case '(':
		return sgf{}.starts(text)
	case 'M', 'S', 'g':
		return ludii{}.starts(text)
	}
	return false
}

// record is the part of a file that holds one game.
type record struct {
	format     format
	start, end int    // These are offsets in the folded text.
	written    string // This is the text between them, as the file has it.
	line       int
	notices    []Notice // These tell of doubts about where the game was cut.
}

// index is a file's text and where its games are.
type index struct {
	text    string // The text is folded.
	records []record
	unread  Notice // This tells of the first move in a remark that belongs to no game.
	doubts  int    // So many cuts have been given a notice.
}

func newIndex(written string) (*index, error) {
	text := fold(written)
	games := &index{text: text}
	for at := 0; ; {
		rest := skipSpace(text[at:])
		if rest == "" {
			games.unfold(written)
			return games, games.finish()
		}
		var err error
		at, err = formatOf(rest).cut(games, len(text)-len(rest))
		if err != nil {
			return nil, err
		}
	}
}

// unfold gives each record its text as it was written.
func (x *index) unfold(written string) {
	source := unfolder{rest: written}
	for i, r := range x.records {
		x.records[i].written = strings.TrimFunc(source.cut(r.start, r.end), func(r rune) bool { return unicode.Is(unicode.Cf, r) })
	}
}

func formatOf(text string) format {
	i := 0
	for !formats[i].starts(text) {
		i++
	}
	return formats[i]
}

// add appends a game, which must not start before the last one.
func (x *index) add(f format, start, end int) error {
	if len(x.records) == MaxGames {
		return errTooManyGames
	}
	x.records = append(x.records, record{format: f, start: start, end: end, line: x.lineAt(start)})
	return nil
}

// lineAt counts on from the start of the last game.
func (x *index) lineAt(offset int) int {
	known := record{line: 1}
	if len(x.records) > 0 {
		known = *x.last()
	}
	return known.line + strings.Count(x.text[known.start:offset], "\n")
}

func (x *index) last() *record { return &x.records[len(x.records)-1] }

func (x *index) finish() error {
	switch {
	case len(x.records) > 0 && x.unread.why != nil:
		next := 0
		for next < len(x.records)-1 && x.records[next].line < x.unread.Line {
			next++
		}
		x.records[next].notices = append(x.records[next].notices, x.unread)
	case x.unread.why != nil:
		return errOnlyRemarks.with("line", x.unread.Line, "why", x.unread.why)
	case len(x.records) == 0:
		start, _, _ := strings.Cut(strings.TrimSpace(x.text), "\n")
		if excerpt(start) == "" {
			return errEmpty
		}
		return errNoGame.about(start)
	}
	return nil
}

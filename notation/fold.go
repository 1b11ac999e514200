package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// fold returns text as it is read: full-width forms such as "ａ２" become ASCII, and
// invisible characters are dropped. Names and comments are kept as they were written.
func fold(text string) string {
	if asciiLength(text) == len(text) {
		return text
	}
	return strings.Map(foldRune, text)
}

func asciiLength(text string) int {
	i := 0
	for i < len(text) && text[i] < utf8.RuneSelf {
		i++
	}
	return i
}

// foldRune returns -1 for a character that is dropped.
func foldRune(r rune) rune {
	// PGN and SGF end a name or a comment with these signs, so their wide forms must stay text.
	const closers = `"\[]{}`
	if r < utf8.RuneSelf {
		return r
	}
	if isInvisible(r) {
		return -1
	}
	if narrow := narrowForm(r); narrow > 0 && narrow < utf8.RuneSelf && !strings.ContainsRune(closers, narrow) {
		return narrow
	}
	return r
}

func isInvisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

// unfolder walks through a text as it was written, in step with its folded form.
type unfolder struct {
	rest   string
	offset int // Rest starts here in the folded text.
}

// cut returns how the folded text between two offsets was written, with any
// invisible characters at its ends. Each call must start at or after the last one's end.
func (u *unfolder) cut(start, end int) string {
	u.skipTo(start)
	from := u.rest
	u.skipTo(end)
	return from[:len(from)-len(strings.TrimLeftFunc(u.rest, isInvisible))]
}

func (u *unfolder) skipTo(offset int) {
	for u.offset < offset && u.rest != "" {
		same := asciiLength(u.rest[:min(offset-u.offset, len(u.rest))])
		written, folded := same, same
		if same == 0 {
			var r rune
			r, written = utf8.DecodeRuneInString(u.rest)
			folded = max(utf8.RuneLen(foldRune(r)), 0)
		}
		u.rest = u.rest[written:]
		u.offset += folded
	}
}

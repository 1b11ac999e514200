//go:build !utf8only

package notation

import (
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// Decode returns a file's text as UTF-8, without a byte-order mark. The file may
// be UTF-8, UTF-16 with such a mark, or Windows-1252. Line endings stay as they are.
func Decode(data string) string {
	unmarked := encoding.Nop
	if !utf8.ValidString(data) {
		unmarked = charmap.Windows1252
	}
	// These decoders never fail: they put U+FFFD for what they can't read.
	text, _, _ := transform.String(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return text
}

// narrowForm returns the usual form of a full-width character, or 0.
func narrowForm(r rune) rune { return width.LookupRune(r).Folded() }

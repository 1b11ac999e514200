//go:build utf8only

package notation

import "strings"

// Decode takes a file as UTF-8, and drops its byte-order mark. This build is for
// a program that opens no files: merely importing the other encodings links all
// of their tables.
func Decode(data string) string {
	return strings.ToValidUTF8(strings.TrimPrefix(data, "\ufeff"), "\ufffd")
}

// narrowForm knows no full-width forms, for the same reason.
func narrowForm(rune) rune { return 0 }

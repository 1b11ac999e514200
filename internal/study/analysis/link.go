package analysis

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"github.com/breakthrough/breakthrough/internal/words/message"
)

const (
	// linkVersion starts every code, so that a later format can be told apart.
	linkVersion = "1"
	linkPrefix  = "#/analysis?game="
	// maxCode keeps a link well inside what every browser opens.
	maxCode = 60_000
	// maxUnpacked is more than real notes unpack to, and little enough to open at once.
	maxUnpacked = 512 << 10
)

var errBrokenLink = message.New("link.damaged", nil)

// Link returns the fragment of a link that holds a game's PGN. The text is packed
// into letters that messaging apps leave alone, with a checksum.
func Link(pgn string) (string, error) {
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, err := io.WriteString(writer, pgn)
	if err := errors.Join(err, writer.Close()); err != nil {
		return "", err
	}
	code := linkVersion + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(code) > maxCode || len(pgn) > maxUnpacked {
		return "", message.New("link.too-long", nil)
	}
	return linkPrefix + code, nil
}

// Unlink returns the PGN in a link made by [Link]. Other text is returned as it is.
func Unlink(text string) (string, error) {
	address, code, isLink := strings.Cut(strings.TrimSpace(text), linkPrefix)
	if !isLink || strings.ContainsAny(address, " \t\r\n{\"") {
		return text, nil
	}
	code, _, _ = strings.Cut(code, "&")
	code, known := strings.CutPrefix(code, linkVersion)
	laterVersion := !known && code != "" && code[0] > '1' && code[0] <= '9'
	if laterVersion {
		return "", message.New("link.newer", nil)
	}
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(code)))
	if err != nil || !known {
		return "", errBrokenLink
	}
	pgn, err := io.ReadAll(io.LimitReader(reader, maxUnpacked+1))
	switch {
	case err != nil:
		return "", errBrokenLink
	case len(pgn) > maxUnpacked:
		return "", message.New("link.too-large", message.Values{"kilobytes": maxUnpacked >> 10})
	}
	return string(pgn), nil
}

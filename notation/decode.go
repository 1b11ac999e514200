package notation

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// sampleSize is how much of a file decides its encoding.
const sampleSize = 1024

// decode returns a file's text as UTF-8 with "\n" between lines.
func decode(data string) (string, error) {
	text := data
	if low, ok := utf16LowByte(data); ok {
		text = fromUTF16(data, low)
	} else if !utf8.ValidString(data) {
		text = fromWindows1252(data)
	}
	text = strings.TrimRight(text, "\x00")
	if isBinary(text) || strings.HasPrefix(text, `{\rtf`) {
		return "", errNotText
	}
	for _, ending := range [...]string{"\r\r\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	return text, nil
}

// utf16LowByte reports whether data is UTF-16, and which byte of each pair is the
// low one. Without a byte-order mark, the zero halves of ASCII letters tell.
func utf16LowByte(data string) (int, bool) {
	var zeros [2]int
	sample := data[:min(len(data), sampleSize)]
	for i := range len(sample) {
		if sample[i] == 0 {
			zeros[i%2]++
		}
	}
	for low, mark := range [...]string{"\xff\xfe", "\xfe\xff"} {
		if strings.HasPrefix(data, mark) || zeros[1-low] > len(sample)/4 && zeros[low] <= len(sample)/32 {
			return low, true
		}
	}
	return 0, false
}

func fromUTF16(data string, low int) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = uint16(data[2*i+low]) | uint16(data[2*i+1-low])<<8
	}
	return string(utf16.Decode(units))
}

// fromWindows1252 leaves valid UTF-8 alone, because files get joined together.
func fromWindows1252(data string) string {
	// Bytes 0x80 to 0x9f; the rest equal their Unicode numbers.
	special := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")
	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		letter, size := utf8.DecodeRuneInString(data)
		if letter == utf8.RuneError && size == 1 {
			if letter = rune(data[0]); letter < 0xa0 {
				letter = special[letter-0x80]
			}
		}
		text.WriteRune(letter)
		data = data[size:]
	}
	return text.String()
}

// isBinary allows a few odd bytes, which a name or comment may hold.
func isBinary(text string) bool {
	odd := 0
	for i := range min(len(text), sampleSize) {
		if text[i] < '\a' {
			odd++
		}
	}
	return odd >= 12
}

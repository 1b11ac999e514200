package record

import "strings"

// PGN keeps a comment on one line and ends it at a brace, so these two are written as commands.
const (
	lineBreak    = "[%br]"
	closingBrace = "[%brace]"
)

// Comment is the text of a PGN comment, taken apart.
type Comment struct {
	// Words are for a reader, and may have several lines.
	Words string
	// Commands are for programs, as they were written: a time such as
	// "[%clk 0:01:02]", or drawn marks such as "[%cal Ga2a3]".
	Commands []string
}

// ReadComment takes a comment's text apart.
func ReadComment(text string) Comment {
	var c Comment
	var words strings.Builder
	for {
		before, rest, opened := strings.Cut(text, "[%")
		inside, after, closed := strings.Cut(rest, "]")
		if !opened || !closed {
			words.WriteString(text)
			break
		}
		words.WriteString(before)
		switch command := "[%" + inside + "]"; command {
		case lineBreak:
			words.WriteByte('\n')
		case closingBrace:
			words.WriteByte('}')
		default:
			c.Commands = append(c.Commands, command)
		}
		text = after
	}
	c.Words = Tidy(words.String())
	return c
}

// Tidy returns words as they will read back: with single spaces, and none around a line.
func Tidy(words string) string {
	lines := strings.Split(strings.TrimSpace(words), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.Join(lines, "\n")
}

var escapeWords = strings.NewReplacer("\n", lineBreak, "}", closingBrace, "[%", "[ %")

// String returns the comment's text.
func (c Comment) String() string {
	return strings.TrimSpace(strings.Join(c.Commands, " ") + " " + escapeWords.Replace(Tidy(c.Words)))
}

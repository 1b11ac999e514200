package notation

import "strings"

// A remark that starts like a variation is read again at each depth, so the search for one has limits.
const longestRemark, deepestRemark = 2000, 3

// scanComment stops at a line that is a tag, so that a missing } spoils one game.
func scanComment(text string, t *token) int {
	t.kind = commentToken
	for i := 1; i < len(text); i++ {
		if text[i] == '}' {
			t.value = text[1:i]
			return i + 1
		}
		if text[i] == '\n' && startsWithTag(text[i+1:]) {
			t.err = errOpenComment
			return i
		}
	}
	t.err = errOpenComment
	return len(text)
}

// scanRoundBracket tells a variation from (a remark) by its first word. The parser
// finds the remarks that start like moves.
func scanRoundBracket(text string, t *token) int {
	if length := scanBracketedLabel(text, ')', t); length > 0 {
		return length
	}
	var first token
	if inside := skipBlanks(text[1:]); inside != "" && !endsWord(inside) {
		scanWord(inside, &first)
	}
	if first.kind != wordToken && (first.kind != labelToken || first.text == pass) {
		t.kind = openToken
		return 1
	}
	t.kind = remarkToken
	for i, depth := 0, 0; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == '(' {
			depth++
		} else if text[i] == ')' {
			depth--
			if depth == 0 {
				t.value = text[1:i]
				return i + 1
			}
		}
	}
	t.err = errOpenLine
	return lineLength(text)
}

// scanBracketedLabel reads "(1)", "[12:00:01]" or "[White]" at the start of a line.
func scanBracketedLabel(text string, closing byte, t *token) int {
	end := strings.IndexByte(text[:min(len(text), 32)], closing)
	if !t.startsLine || end < 2 || strings.Contains(text[:end], "\n") {
		return 0
	}
	inside := *t
	if scanWord(text[1:end], &inside) < end-1 || inside.kind != numberToken && inside.kind != labelToken {
		return 0
	}
	*t = inside
	return end + 1
}

// scanBracketedMove reads "[d2d3]".
func scanBracketedMove(text string, t *token) int {
	var inside token
	if len(text) < 2 || text[0] != '[' {
		return 0
	}
	end := 1 + scanMove(text[1:], &inside)
	if !inside.move.isFull() || !strings.HasPrefix(text[end:], "]") {
		return 0
	}
	t.kind = moveToken
	t.move = inside.move
	return end + 1
}

// scanSquareBracket reads a tag, or [a remark].
func scanSquareBracket(text string, t *token) int {
	if length := scanQuotedTag(text, t); length > 0 {
		return length
	}
	if length := scanBracketedLabel(text, ']', t); length > 0 {
		return length
	}
	end := strings.IndexAny(text, "]\n")
	if end < 0 || text[end] == '\n' || startsWithTag(text) {
		t.kind = tagToken
		t.err = errBadTag
		if !t.startsLine {
			t.kind = wordToken // Among moves, a bad tag must not start another game.
		}
		t.name, _ = tagOpening(text)
		return lineLength(text)
	}
	t.kind = remarkToken
	t.value = text[1:end]
	if strings.HasPrefix(t.value, "%") { // A command, such as [%clk 0:01:02], keeps its brackets.
		t.value = text[:end+1]
	}
	name, rest := tagOpening(text[:end])
	value := strings.Trim(rest, " \t:'\"‘’“”„")
	if t.startsLine && name != "" && value != "" && !strings.ContainsAny(name, "0123456789") && !holdsMove(name, value) {
		t.kind = asideToken
		t.name = name
		t.value = value
		if isKnownTag(name) {
			t.kind = tagToken
		}
	}
	return end + 1
}

// remarkLength measures the bracket that starts text, if it holds words or a
// pass, which no variation does. Otherwise it returns 0.
func remarkLength(text string) (length int, passes bool) {
	lex := newLexer(text[:min(len(text), longestRemark)], 0, 0)
	lex.midLine = true
	depth := 0
	wordy := false
	for t := range lex.tokens {
		switch {
		case t.kind == openToken:
			depth++
		case t.kind == closeToken && depth == 1 && (wordy || passes):
			return lex.offset, passes
		case t.kind == closeToken && depth == 1:
			return 0, false
		case t.kind == closeToken:
			depth--
		case depth == 1:
			passes = passes || isOneOf(t.text, pass, "Z0", "pass", "@@@@", "0000")
			wordy = wordy || t.kind == wordToken || t.kind == captionToken || t.kind == labelToken && isAlphanumeric(t.text[0])
		}
	}
	return 0, false
}

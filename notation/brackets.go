package notation

import "strings"

// These bound the search for a remark that starts like a variation, which reads
// the same text again at each depth.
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
			if depth--; depth == 0 {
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
		if t.kind, t.err = tagToken, errBadTag; !t.startsLine {
			t.kind = wordToken // among moves, it must not start another game
		}
		t.name, _ = tagOpening(text)
		return lineLength(text)
	}
	t.kind, t.value = remarkToken, text[1:end]
	if strings.HasPrefix(t.value, "%") { // a command, such as [%clk 0:01:02]
		t.value = text[:end+1]
	}
	name, rest := tagOpening(text[:end])
	value := strings.Trim(rest, " \t:'\"‘’“”„")
	if t.startsLine && name != "" && value != "" && !strings.ContainsAny(name, "0123456789") && !holdsMove(name, value) {
		if t.kind, t.name, t.value = asideToken, name, value; isKnownTag(name) {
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
	var t token
	wordy := false
	for depth := 0; ; {
		switch lex.next(&t); {
		case t.kind == endToken:
			return 0, false
		case t.kind == openToken:
			depth++
		case t.kind == closeToken && depth == 1 && (wordy || passes):
			return lex.offset, passes
		case t.kind == closeToken:
			if depth--; depth == 0 {
				return 0, false
			}
		case depth == 1:
			passes = passes || isOneOf(t.text, pass, "Z0", "pass", "@@@@", "0000")
			wordy = wordy || t.kind == wordToken || t.kind == captionToken || t.kind == labelToken && isAlphanumeric(t.text[0])
		}
	}
}

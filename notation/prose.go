package notation

import "strings"

// scanProse reads a line that holds words instead of moves, or a label such as
// "Game 2:" in front of some. It returns 0 for any other line: one that mixes
// words with moves must be refused, since skipping it could drop a move.
func scanProse(text string, t *token) int {
	words, moves, labelEnd := 0, 0, 0
	offset := 0
	for offset < len(text) && text[offset] != '\n' {
		rest := text[offset:]
		if length := separatorLength(rest); length > 0 {
			offset += length
			continue
		}
		if words == 0 && isDelimiter(rest[0]) || words == 0 && rest[0] == '#' {
			return 0
		}
		if startsWithTag(rest) || firstProperty(rest) != "" {
			break
		}
		var word token
		length := scanWord(rest, &word)
		switch word.kind {
		case wordToken, keywordToken:
			if word.kind == wordToken {
				words++
			}
			if labelEnd = 0; rest[length-1] == ':' {
				labelEnd = offset + length
			}
		case numberToken:
			if words == 0 && !isDigit(rest[length-1]) {
				return 0
			}
			if rest[length-1] == ':' {
				labelEnd = offset + length
			}
		case startToken:
			return prose(text, offset, words, t)
		case moveToken, chessToken, typoToken:
			// One square among words may be a room or a class, not a move.
			if moves++; words == 0 || labelEnd > 0 || moves > 1 || word.move.isFull() {
				return prose(text, labelEnd, words, t)
			}
		default:
			if words == 0 {
				return 0
			}
		}
		offset += length
	}
	return prose(text, offset, words, t)
}

func prose(text string, length, words int, t *token) int {
	if words == 0 || length == 0 {
		return 0
	}
	t.kind, t.value = proseToken, strings.TrimSuffix(strings.TrimSpace(text[:length]), ":")
	return length
}

// startsWithMove reports whether a move or a move number comes next on the line.
func startsWithMove(text string) bool {
	var t token
	if text = skipBlanks(text); text != "" && !endsWord(text) {
		scanWord(text, &t)
	}
	return t.kind == moveToken || t.kind == numberToken
}

package notation

import "strings"

// scanProse reads a line that holds words instead of moves, or a caption such as
// "Game 2:" in front of some. It returns 0 for any other line: one that mixes
// words with moves must be refused, since skipping it could drop a move.
func scanProse(text string, t *token) int {
	var count, words, labels, squares, captionEnd int
	end := -1
	for word := range lineWords(text) {
		rest := text[word.offset:]
		first := words+labels == 0
		count++
		if first && (isDelimiter(rest[0]) || rest[0] == '#') || words == 0 && scanBracketedMove(rest, &word) > 0 {
			return 0
		}
		if word.kind == startToken {
			words += labels
		}
		if word.kind == startToken || startsWithTag(rest) || interruptsMovetext(rest) {
			end = word.offset
			break
		}
		switch {
		case word.looksLikeMove():
			squares++
			// One square among words may be a room or a class, not a move.
			if words == 0 || captionEnd > 0 || squares > 1 || word.move.isFull() {
				return prose(captionToken, text[:captionEnd], words > 0, t)
			}
			continue
		case word.text == ";" || word.text == "#":
			continue
		case word.kind == wordToken:
			words++
			captionEnd = 0
		case word.kind == keywordToken || word.kind == markToken && lettersLength(word.text) > 0:
			captionEnd = 0
		case word.kind == labelToken:
			labels++
		case word.kind == numberToken && (!first || isDigit(word.text[len(word.text)-1])):
		case first:
			return 0
		default:
			continue
		}
		// "Ann plays" is a caption as "Ann:" is.
		if strings.HasSuffix(word.text, ":") || isOneOf(word.text, "plays", "played", "moves", "moved") && startsWithMove(rest[len(word.text):]) {
			captionEnd = word.offset + len(word.text)
		}
	}
	if end < 0 {
		end = lineLength(text)
	}
	// Labels can make a title, such as "Player 1 - Player 2", or "No. 5" over a game's first move number.
	opensGame := hasAnyPrefix(strings.TrimLeft(text[end:], " \n"), "1.", "1)")
	title := captionEnd == 0 && (labels > 1 && labels == count || labels > 0 && opensGame)
	return prose(proseToken, text[:end], words > 0 || title || labels > 0 && turnIn(text[:end]) != "", t)
}

// prose makes text a token of words, if it has any, and returns its length.
func prose(kind tokenKind, text string, wordy bool, t *token) int {
	if !wordy || text == "" {
		return 0
	}
	t.kind = kind
	t.value = strings.TrimSuffix(strings.TrimSpace(text), ":")
	return len(text)
}

// startsWithMove reports whether a move comes next on the line.
func startsWithMove(text string) bool {
	var t token
	text = skipBlanks(text)
	return text != "" && scanMove(text, &t) > 0
}

// fullMoveIn returns the first two squares in text that are written as a move,
// whatever punctuation is around them, or "".
func fullMoveIn(text string) string {
	for i := 0; i+4 <= len(text); i++ {
		if _, ok := leadingSquare(text[i:]); !ok || i > 0 && lettersLength(text[i-1:i]) > 0 && lower(text[i-1]) != 'p' {
			continue
		}
		rest, _ := cutJoint(text[i+2:], true)
		if len(rest) > 2 && len(rest) == len(text)-i-2 && !isAlphanumeric(rest[0]) && isOneRankApart(text[i:], rest[1:]) {
			rest = rest[1:] // The squares are parted as in "a2 a3" or "a2/a3".
		}
		if _, ok := leadingSquare(rest); ok && digitsLength(rest[2:]) == 0 {
			return text[i : len(text)-len(rest)+2]
		}
	}
	return ""
}

func isOneRankApart(from, to string) bool { return from[1]+1 == to[1] || from[1] == to[1]+1 }

// moveIn returns what may be a move of the game in a remark, or "". A bare square
// counts only if it could be played here, or if no words go with it.
func moveIn(remark string, at cursor, flip int) string {
	if move := fullMoveIn(remark); move != "" {
		return move
	}
	first, wordy := "", false
	for word := range lineWords(remark) {
		if !word.looksLikeMove() {
			wordy = wordy || word.kind == wordToken && word.text != ";"
			continue
		}
		trial := at
		if _, err := trial.play(word.move, flip); err == nil && word.kind == moveToken {
			return word.text
		}
		if first == "" {
			first = word.text
		}
	}
	if wordy {
		return ""
	}
	return first
}

package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/breakthrough/breakthrough/rules"
)

// MoveText returns a move as players write it: "a2-b3", or "c5xd4" if it
// captures. The position is the one before the move.
func MoveText(pos rules.Position, m rules.Move) string {
	return string(appendMove(make([]byte, 0, 5), pos, m))
}

func appendMove(text []byte, pos rules.Position, m rules.Move) []byte {
	joint := byte('-')
	if pos.IsCapture(m) {
		joint = 'x'
	}
	return append(append(append(text, m.From.String()...), joint), m.To.String()...)
}

// appendSAN names the piece's file only if another piece can reach the same square.
func appendSAN(text []byte, pos rules.Position, m rules.Move) []byte {
	text = append(text, 'P')
	if _, err := (spelling{to: m.To, lettered: true}).resolve(pos, 0); err != nil {
		text = append(text, m.From.String()[0])
	}
	if pos.IsCapture(m) {
		text = append(text, 'x')
	}
	return append(text, m.To.String()...)
}

// ParseMove reads a move that names both its squares: "a2b3", "a2-b3" or
// "c5xd4", in either letter case. Whether it is legal is for
// [rules.Position.Play] to say.
func ParseMove(text string) (rules.Move, error) {
	if len(text) == 4 || len(text) == 5 && strings.IndexByte("-xX", text[2]) >= 0 {
		from, fromOK := leadingSquare(text)
		to, toOK := leadingSquare(text[len(text)-2:])
		if fromOK && toOK {
			return rules.Move{From: from, To: to}, nil
		}
	}
	return rules.Move{}, errNotTwoSquares.about(text)
}

func leadingSquare(text string) (rules.Square, bool) {
	if len(text) < 2 {
		return 0, false
	}
	return rules.SquareAt(int(lower(text[0]))-'a', int(text[1])-'1')
}

// spelling is what the text of a move says, which may fit several moves or none.
type spelling struct {
	to               rules.Square
	file, rank       int // The piece's own file and rank may be given.
	hasFile, hasRank bool
	lettered         bool // The move starts with P.
	capture          bool
}

func fullSpelling(m rules.Move) spelling {
	return spelling{to: m.To, file: m.From.File(), rank: m.From.Rank(), hasFile: true, hasRank: true}
}

func (s spelling) isFull() bool { return s.hasFile && s.hasRank }

// scanMove reads "a2b3", "a2 – b3", "Pab3", "cxd4" or "b4", and returns the length.
func scanMove(text string, t *token) int {
	var s spelling
	rest := text
	if lower(rest[0]) == 'p' {
		s.lettered = true
		rest = rest[1:]
	}
	target := rest
	if rest != "" && lower(rest[0]) >= 'a' && lower(rest[0]) <= 'h' {
		s.file = int(lower(rest[0]) - 'a')
		s.hasFile = true
		rest = rest[1:]
	}
	if (s.hasFile || s.lettered) && rest != "" && rest[0] >= '1' && rest[0] <= '8' {
		s.rank = int(rest[0] - '1')
		s.hasRank = true
		rest = rest[1:]
	}
	rest, s.capture = cutJoint(rest, s.isFull())
	to, ok := leadingSquare(rest)
	if ok && !s.hasFile && !s.lettered && !s.capture && len(rest) < len(text) {
		return 0
	}
	if !ok { // The square that was already read is the destination.
		s = spelling{lettered: s.lettered}
		rest = target
		to, ok = leadingSquare(rest)
		if !ok {
			return 0
		}
	}
	s.to = to
	rest = rest[2:]
	if to.Rank() == 0 || to.Rank() == boardSize-1 {
		rest = cutPromotion(rest)
	}
	rest, ok = cutMoveEnding(rest, s.isFull())
	if !ok {
		return 0
	}
	t.kind = moveToken
	t.move = s
	return len(text) - len(rest)
}

// cutJoint drops the sign between two squares. Spaces must be on both sides of it
// or on neither, since "b3 xc4" is two moves.
func cutJoint(text string, allowSpaces bool) (rest string, capture bool) {
	rest = text
	if allowSpaces {
		rest = skipBlanks(text)
	}
	spaced := len(rest) < len(text)
	if after, ok := strings.CutPrefix(rest, "to "); ok && spaced {
		return skipBlanks(after), false
	}
	joint, size := utf8.DecodeRuneInString(rest)
	capture = joint == 'x' || joint == 'X' || joint == '×' || joint == ':'
	if !capture && joint != '-' && !strings.ContainsRune(dashes+"→", joint) {
		return text, false
	}
	rest = rest[size:]
	if joint == '-' && rest != "" && (rest[0] == '>' || rest[0] == '-') {
		rest = rest[1:]
	}
	if !spaced {
		return rest, capture
	}
	if after := skipBlanks(rest); len(after) < len(rest) {
		return after, capture
	}
	return text, false
}

// cutPromotion drops what chess programs make of a step to the far row: "=Q", or
// from XBoard "=.", since the piece becomes none that has a letter.
func cutPromotion(text string) string {
	if len(text) >= 2 && text[0] == '=' && strings.IndexByte(".QPqp", text[1]) >= 0 {
		return text[2:]
	}
	return text
}

// cutMoveEnding drops the signs that programs put after a win or a capture, and
// reports whether the move ends there. Full moves may be run together.
func cutMoveEnding(text string, full bool) (string, bool) {
	if text == "" || text[0] == ' ' {
		return text, true
	}
	if full && len(text) >= 4 {
		_, from := leadingSquare(text)
		rest, _ := cutJoint(text[2:], false)
		if _, to := leadingSquare(rest); from && to {
			return text, true
		}
	}
	var mark token
	if text[0] != '$' && scanMark(text, &mark) > 0 {
		return text, true
	}
	if rest := strings.TrimLeft(text, "*+#"); endsWord(rest) || rest[0] == '!' || rest[0] == '?' {
		return rest, true
	}
	// An ornament must not be a joint, or "a2-b9" would be a move and a word.
	rest := strings.TrimLeft(text, "*_`'’”/&")
	_, square := leadingSquare(rest)
	return rest, len(rest) < len(text) && (endsWord(rest) || full && square)
}

// resolve returns the one move that the spelling can mean. With flip 7 it reads
// the ranks upside down; otherwise flip is 0.
func (s spelling) resolve(pos rules.Position, flip int) (rules.Move, error) {
	to, _ := rules.SquareAt(s.to.File(), s.to.Rank()^flip)
	if s.isFull() {
		from, _ := rules.SquareAt(s.file, s.rank^flip)
		return rules.Move{From: from, To: to}, nil
	}
	rank := to.Rank() - 1 + 2*int(pos.Turn())
	fits := make([]rules.Move, 0, 3)
	var obstacle error
	for file := to.File() - 1; file <= to.File()+1; file++ {
		from, ok := rules.SquareAt(file, rank)
		if !ok || !pos.Pieces(pos.Turn()).Has(from) || s.hasFile && file != s.file || s.hasRank && rank != s.rank^flip {
			continue
		}
		m := rules.Move{From: from, To: to}
		if _, err := pos.Play(m); err != nil {
			obstacle = err
		} else if file == to.File() && s == (spelling{to: s.to}) {
			return m, nil
		} else if file != to.File() || !s.capture {
			fits = append(fits, m)
		}
	}
	switch {
	case len(fits) == 1:
		return fits[0], nil
	case len(fits) > 1:
		return rules.Move{}, ambiguity(fits, flip)
	case obstacle != nil:
		return rules.Move{}, obstacle
	}
	return rules.Move{}, errNoPieceFits.with("side", pos.Turn())
}

func ambiguity(fits []rules.Move, flip int) error {
	names := make([]string, len(fits))
	for i, m := range fits {
		from, _ := rules.SquareAt(m.From.File(), m.From.Rank()^flip)
		names[i] = from.String()
	}
	if len(names) == 2 {
		return errTwoFit.with("first", names[0], "second", names[1])
	}
	return errThreeFit.with("first", names[0], "second", names[1], "third", names[2])
}

// isChessMove knows the words that Breakthrough never has. A bishop's move is not
// among them: "Bxc4" is also a b-file piece's, in capitals.
func isChessMove(word string) bool {
	if isOneOf(word, "O-O", "O-O-O", "0-0", "0-0-0") {
		return true
	}
	if len(word) < 3 || len(word) > 6 || strings.IndexByte("KQRN", word[0]) < 0 {
		return false
	}
	var t token
	return scanMove("P"+word[1:], &t) == len(word)
}

// isShapedLikeMove knows slips such as "a2-b9", "i2i3", "a2-" and "Pz3".
func isShapedLikeMove(word string) bool {
	isSquare := func(text string) bool {
		return len(text) >= 2 && lower(text[0]) >= 'a' && lower(text[0]) <= 'z' && isDigit(text[1])
	}
	if _, ok := leadingSquare(word); ok {
		return true
	}
	if len(word) >= 3 && len(word) <= 5 && word[0] == 'P' && isSquare(word[len(word)-2:]) {
		return true
	}
	if !isSquare(word) {
		return false
	}
	rest, _ := cutJoint(word[2:], false)
	return isSquare(rest)
}

// foreignFile returns the first letter of a word that would be a move if that letter
// were a Latin one, as a Cyrillic "е" may look, or "".
func foreignFile(word string) string {
	letter, size := utf8.DecodeRuneInString(word)
	if size < 2 || !unicode.In(letter, unicode.Cyrillic, unicode.Greek) {
		return ""
	}
	var t token
	if latin := "a" + word[size:]; isShapedLikeMove(latin) || scanMove(latin, &t) > 0 {
		return string(letter)
	}
	return ""
}

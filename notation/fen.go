package notation

import (
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

const (
	boardSize = 8
	// maxMoveNumber keeps a FEN's move number, plus a whole game, readable as one.
	maxMoveNumber = 9999
	usualLetters  = "Pp"
	// emptyHand follows the pieces in programs that also play games with drops.
	emptyHand = "[]"
)

// FEN returns the position in Forsyth–Edwards Notation, with Blue as "P" and "w".
func FEN(pos rules.Position) string { return numberedFEN(pos, 1) }

func numberedFEN(pos rules.Position, number int) string {
	text := make([]byte, 0, 90)
	for rank := boardSize - 1; rank >= 0; rank-- {
		for file := range boardSize {
			square, _ := rules.SquareAt(file, rank)
			switch side, occupied := pos.At(square); {
			case occupied:
				text = append(text, usualLetters[side])
			case file > 0 && isDigit(text[len(text)-1]):
				text[len(text)-1]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	text = append(text[:len(text)-1], ' ', "wb"[pos.Turn()])
	return string(text) + " - - 0 " + strconv.Itoa(number)
}

// ParseFEN reads a position. Any of the fields after the pieces may be left off
// the end; without a side to move it is Blue's turn. Blue may be X and Red O. The
// pieces may end in "[]", and the whole in ";". For a position that is well spelled
// but impossible, the error is a [rules.PositionError].
func ParseFEN(fen string) (rules.Position, error) {
	pos, _, err := parseNumberedFEN(fen)
	return pos, err
}

func parseNumberedFEN(fen string) (pos rules.Position, number int, err error) {
	fields := strings.Fields(strings.TrimRight(fen, "; \t\r\n"))
	if len(fields) == 0 {
		return pos, 0, errBlankPosition
	}
	pieces, err := parsePlacement(strings.TrimSuffix(fields[0], emptyHand))
	if err != nil {
		return pos, 0, err
	}
	turn := rules.Blue
	if len(fields) > 1 {
		switch noughts := pieceLetters(fields[0]) != usualLetters; {
		case isOneOf(fields[1], "w") || noughts && isOneOf(fields[1], "x"):
		case isOneOf(fields[1], "b") || noughts && isOneOf(fields[1], "o"):
			turn = rules.Red
		default:
			return pos, 0, errBadTurn.about(fields[1])
		}
	}
	number, err = parseLastFields(fields[min(2, len(fields)):])
	if err != nil {
		return pos, 0, err
	}
	pos, err = rules.NewPosition(pieces[rules.Blue], pieces[rules.Red], turn)
	return pos, number, err
}

// parseLastFields returns the move number from the fields that only chess needs:
// castling, en passant and two counters.
func parseLastFields(fields []string) (int, error) {
	for i := 0; i < 2 && len(fields) > 0 && isDash(fields[0]); i++ {
		fields = fields[1:]
	}
	number := 1
	for i, field := range fields {
		count, err := strconv.Atoi(field)
		if err != nil || count < 0 || i > 1 {
			return 0, errBadField.about(field)
		}
		if i == 1 && count >= 1 && count <= maxMoveNumber {
			number = count
		}
	}
	return number, nil
}

func parsePlacement(placement string) (pieces [2]rules.SquareSet, err error) {
	rows := strings.Split(placement, "/")
	if len(rows) == 1 {
		return pieces, errNotAPosition.about(placement)
	}
	widths := make([]int, len(rows))
	letters := pieceLetters(placement)
	for i, row := range rows {
		widths[i], err = parseRow(row, boardSize-1-i, letters, &pieces)
		if err != nil {
			return pieces, err
		}
	}
	return pieces, checkShape(widths)
}

// pieceLetters returns Blue's and Red's letters in turn: P and p, or else X and O.
func pieceLetters(placement string) string {
	if strings.ContainsAny(placement, "XOxo") && !strings.ContainsAny(placement, usualLetters) {
		return "XOxo"
	}
	return usualLetters
}

// parseRow adds a row's pieces, as far as they fit the board, and returns its width.
func parseRow(row string, rank int, letters string, pieces *[2]rules.SquareSet) (int, error) {
	file, empty := 0, 0
	for _, letter := range row {
		switch {
		case letter >= '0' && letter <= '9':
			empty = min(empty*10+int(letter-'0'), 999)
		case strings.ContainsRune(letters, letter):
			file += empty
			if square, ok := rules.SquareAt(file, rank); ok {
				side := strings.IndexRune(letters, letter) % 2
				pieces[side] = pieces[side].With(square)
			}
			file++
			empty = 0
		case strings.ContainsRune("KQRBNkqrbn", letter):
			return 0, errChess
		default:
			return 0, errBadPiece.about(string(letter))
		}
	}
	return file + empty, nil
}

func checkShape(widths []int) error {
	even := true
	for _, width := range widths {
		even = even && width == widths[0]
	}
	if even && (len(widths) != boardSize || widths[0] != boardSize) {
		return wrongSize(strconv.Itoa(widths[0]), strconv.Itoa(len(widths)))
	}
	if len(widths) != boardSize {
		return errRowCount.with("count", len(widths))
	}
	for i, width := range widths {
		if width != boardSize {
			return errRowWidth.with("row", boardSize-i, "count", width)
		}
	}
	return nil
}

func wrongSize(width, height string) error {
	return errBoardSize.with("width", width, "height", height)
}

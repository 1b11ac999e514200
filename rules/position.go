package rules

const piecesPerSide = 16

// Position is where the pieces stand and whose turn it is. Positions are
// values: they compare with == and serve as map keys. Get one from [Start] or
// [NewPosition]; the zero value is an empty board with no moves.
type Position struct {
	pieces [2]SquareSet
	turn   Side
}

// Start returns the position in which every round begins.
func Start() Position {
	return Position{pieces: [2]SquareSet{Blue: rank1 | rank1<<8, Red: rank8 | rank8>>8}}
}

// NewPosition returns the position with these pieces, or a [PositionError] if
// no round could hold them. A position that is already won is accepted.
func NewPosition(blue, red SquareSet, turn Side) (Position, error) {
	switch {
	case turn != Blue && turn != Red:
		return Position{}, UnknownSide
	case blue&red != 0:
		return Position{}, SharedSquare
	case blue|red == 0:
		return Position{}, EmptyBoard
	case blue.Count() > piecesPerSide:
		return Position{}, TooManyBlue
	case red.Count() > piecesPerSide:
		return Position{}, TooManyRed
	case blue&rank8 != 0 && red&rank1 != 0:
		return Position{}, BothHaveWon
	}
	return Position{pieces: [2]SquareSet{Blue: blue, Red: red}, turn: turn}, nil
}

// Turn returns the side to move.
func (p Position) Turn() Side { return p.turn }

// Pieces returns the squares on which a side has pieces.
func (p Position) Pieces(side Side) SquareSet { return p.pieces[side&1] }

// At returns the side whose piece is on the square, and whether there is one.
func (p Position) At(s Square) (Side, bool) {
	if p.pieces[Red].Has(s) {
		return Red, true
	}
	return Blue, p.pieces[Blue].Has(s)
}

// Mirror returns the position with left and right swapped, which plays the same.
func (p Position) Mirror() Position {
	p.pieces = [2]SquareSet{p.pieces[Blue].mirror(), p.pieces[Red].mirror()}
	return p
}

// Ending is a way of winning on the board.
type Ending uint8

// The two ways to win. A move that does both counts as ReachedFarRow.
const (
	ReachedFarRow Ending = iota + 1
	CapturedAll
)

// Outcome says who won and how. There are no draws.
type Outcome struct {
	Winner Side
	By     Ending
}

// Outcome returns how the round ended, and whether it has.
func (p Position) Outcome() (Outcome, bool) {
	switch {
	case p.pieces[Blue]&rank8 != 0:
		return Outcome{Blue, ReachedFarRow}, true
	case p.pieces[Red]&rank1 != 0:
		return Outcome{Red, ReachedFarRow}, true
	case p.pieces[Red] == 0:
		return Outcome{Blue, CapturedAll}, true
	case p.pieces[Blue] == 0:
		return Outcome{Red, CapturedAll}, true
	}
	return Outcome{}, false
}

// Over reports whether a side has won.
func (p Position) Over() bool {
	_, over := p.Outcome()
	return over
}

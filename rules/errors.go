package rules

// MoveError is the reason that a move is illegal. Its value is a code that
// never changes; its Error method gives the reason in a player's words.
type MoveError string

// The reasons that a move can be illegal.
const (
	RoundOver        MoveError = "round-over"
	OffBoard         MoveError = "off-board"
	NoPiece          MoveError = "no-piece"
	EnemyPiece       MoveError = "enemy-piece"
	NotMoved         MoveError = "not-moved"
	Backward         MoveError = "backward"
	Sideways         MoveError = "sideways"
	TooFar           MoveError = "too-far"
	OwnPieceInTheWay MoveError = "own-piece-in-the-way"
	StraightCapture  MoveError = "straight-capture"
)

func (e MoveError) Error() string {
	switch e {
	case RoundOver:
		return "the round is already won"
	case OffBoard:
		return "that square is not on the board"
	case NoPiece:
		return "there is no piece on that square"
	case EnemyPiece:
		return "that piece belongs to the other side"
	case NotMoved:
		return "a piece must move to another square"
	case Backward:
		return "pieces never move backward"
	case Sideways:
		return "pieces never move sideways"
	case TooFar:
		return "pieces move one square at a time"
	case OwnPieceInTheWay:
		return "your own piece is on that square"
	case StraightCapture:
		return "pieces capture only diagonally"
	}
	return string(e)
}

// PositionError is the reason that a position is impossible. Its value is a
// code that never changes; its Error method gives the reason in a player's words.
type PositionError string

// The reasons that a position can be impossible.
const (
	UnknownSide  PositionError = "unknown-side"
	SharedSquare PositionError = "shared-square"
	EmptyBoard   PositionError = "empty-board"
	TooManyBlue  PositionError = "too-many-blue"
	TooManyRed   PositionError = "too-many-red"
	BothHaveWon  PositionError = "both-have-won"
)

func (e PositionError) Error() string {
	switch e {
	case UnknownSide:
		return "the side to move must be Blue or Red"
	case SharedSquare:
		return "two pieces stand on one square"
	case EmptyBoard:
		return "there are no pieces on the board"
	case TooManyBlue:
		return "Blue has more than 16 pieces"
	case TooManyRed:
		return "Red has more than 16 pieces"
	case BothHaveWon:
		return "both sides have a piece on the far row"
	}
	return string(e)
}

package notation

import (
	"strconv"

	"github.com/breakthrough/breakthrough/rules"
)

// GameError says where and why one game of a file could not be read.
type GameError struct {
	// Game and Line count from 1.
	Game, Line int
	// Move is the number of the move at fault, or 0 if the fault is not in a move.
	// Side is then who played it, and Text how it was written.
	Move int
	Side rules.Side
	Text string
	// Err is the reason. For an illegal move it wraps or is a [rules.MoveError],
	// and for an impossible position a [rules.PositionError].
	Err error
}

func (e *GameError) Error() string {
	where := "game " + strconv.Itoa(e.Game) + ", line " + strconv.Itoa(e.Line)
	if e.Move > 0 {
		where += ", move " + strconv.Itoa(e.Move) + ", " + e.Side.String() + ", " + e.Text
	}
	return where + ": " + e.Err.Error()
}

// Unwrap returns the reason.
func (e *GameError) Unwrap() error { return e.Err }

func faultAt(line int, err error) *GameError { return &GameError{Line: line, Err: err} }

// reason is an error that needs no initialiser, so unused ones are not linked.
type reason string

func (r reason) Error() string { return string(r) }

const (
	errTooLarge     reason = "the file is larger than the limit of 16 MB: split it into smaller files"
	errTooManyGames reason = "the file has more than the limit of 50,000 games: split it into smaller files"
	errTooDeep      reason = "variations are nested deeper than the limit of 64"
	errEmpty        reason = "no game was found: there is nothing to read"
	errNotText      reason = "this is not a plain text file: save the games as PGN, SGF or plain text"
	errChess        reason = "this looks like a game of chess, not Breakthrough"
	errNotAMove     reason = "this is not a move: write moves like a2-b3, and put remarks in {braces}"
	errAfterResult  reason = "the game has already ended here"
	errOpenComment  reason = "a comment opens with { and is never closed"
	errOpenLine     reason = "a variation opens with ( and is never closed"
	errStrayClose   reason = "there is a ) with no ( before it"
	errEarlyLine    reason = "a variation must follow the move that it replaces"
	errBadTag       reason = `a tag must look like [White "Ann"]`
)

// wonError refuses a move that follows the winning one.
type wonError struct {
	winner rules.Side
	number int // 0 if the start position was already won
}

func (e wonError) Error() string {
	text := "the round was already won by " + e.winner.String()
	if e.number == 0 {
		return text + " in its start position"
	}
	return text + " at move " + strconv.Itoa(e.number)
}

func (wonError) Unwrap() error { return rules.RoundOver }

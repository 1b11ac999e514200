package analysis

import (
	"errors"
	"fmt"

	"github.com/breakthrough/breakthrough/rules"
)

const piecesPerSide = 16

// Problem says why a position that was set up cannot be played.
type Problem struct {
	Code, Message string
	// Squares holds the pieces at fault, if some are more so than others.
	Squares rules.SquareSet
}

// SetUp returns the position with these pieces, or why no round could go on from it.
func SetUp(blue, red rules.SquareSet, turn rules.Side) (rules.Position, *Problem) {
	const rank1, rank8 rules.SquareSet = 0xff, 0xff << 56
	arrived := blue&rank8 | red&rank1
	pos, err := rules.NewPosition(blue, red, turn)
	if cause, refused := errors.AsType[rules.PositionError](err); refused {
		problem := &Problem{Code: string(cause), Message: cause.Error()}
		switch cause {
		case rules.TooManyBlue:
			problem.Message = tooMany(rules.Blue, blue)
		case rules.TooManyRed:
			problem.Message = tooMany(rules.Red, red)
		case rules.BothHaveWon:
			problem.Message += ", but the first to get there ends the round"
			problem.Squares = arrived
		default:
		}
		return pos, problem
	}
	outcome, over := pos.Outcome()
	switch {
	case !over:
		return pos, nil
	case outcome.By == rules.CapturedAll:
		return pos, &Problem{string(rules.RoundOver), outcome.Winner.Other().String() + " needs at least one piece", 0}
	}
	return pos, &Problem{string(rules.RoundOver), outcome.Winner.String() + " has a piece on the far row, so the round is already won", arrived}
}

func tooMany(side rules.Side, pieces rules.SquareSet) string {
	return fmt.Sprintf("%v has %d pieces, but a side starts with %d and never gains one", side, pieces.Count(), piecesPerSide)
}

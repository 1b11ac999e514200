package analysis

import (
	"errors"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// SetUp returns the position with these pieces. If no round could go on from it,
// it returns why, with the pieces at fault if some are more so than others.
func SetUp(blue, red rules.SquareSet, turn rules.Side) (pos rules.Position, atFault rules.SquareSet, err error) {
	const rank1, rank8 rules.SquareSet = 0xff, 0xff << 56
	arrived := blue&rank8 | red&rank1
	pos, err = rules.NewPosition(blue, red, turn)
	outcome, over := pos.Outcome()
	switch {
	case errors.Is(err, rules.TooManyBlue):
		return pos, 0, tooMany(rules.Blue, blue)
	case errors.Is(err, rules.TooManyRed):
		return pos, 0, tooMany(rules.Red, red)
	case errors.Is(err, rules.BothHaveWon):
		return pos, arrived, message.New("set-up.both-have-won", nil)
	case err != nil || !over:
		return pos, 0, err
	case outcome.By == rules.CapturedAll:
		return pos, 0, message.New("set-up.no-piece", message.Values{"side": outcome.Winner.Other()})
	default:
		return pos, arrived, message.New("set-up.already-won", message.Values{"side": outcome.Winner})
	}
}

func tooMany(side rules.Side, pieces rules.SquareSet) error {
	return message.New("set-up.too-many", message.Values{"side": side, "count": pieces.Count()})
}

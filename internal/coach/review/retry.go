package review

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/rules"
)

// Attempt is the verdict on another try at a marked move.
type Attempt struct {
	// Good reports that the try would earn no mark.
	Good bool
	Note coach.Note
	// Line is the try and, if it is not good, what follows.
	Line []rules.Move
}

// Retry judges a try in a position where played was marked and better was
// advised. Any move about as good as better passes. An illegal move gives a
// [rules.MoveError].
func Retry(c *coach.Coach, pos rules.Position, played, better, try rules.Move) (Attempt, error) {
	for _, m := range []rules.Move{try, better} {
		if _, err := pos.Play(m); err != nil {
			return Attempt{}, err
		}
	}
	if try == played {
		return Attempt{Note: coach.Say("same-move", 0, "That is the move that was played. Look for another."), Line: []rules.Move{try}}, nil
	}
	tried, praise := consider(c, pos, try), "That is the best move. "
	if try != better {
		if _, mistake := compare(c, pos, tried, consider(c, pos, better)); mistake != nil {
			return Attempt{Note: withoutAnswer(mistake.Cause, pos.Turn()), Line: replay(pos, mistake.Line)}, c.Err()
		}
		praise = "That is a good move too. "
	}
	note := c.Reason(pos, tried.forMover())
	note.Text = praise + note.Text
	return Attempt{true, note, []rules.Move{try}}, c.Err()
}

// withoutAnswer keeps a cause from pointing at the move that is to be found.
func withoutAnswer(cause coach.Note, side rules.Side) coach.Note {
	switch cause.Code {
	case "missed-capture":
		return coach.Say(cause.Code, 0, "This misses a piece that %v can take for nothing.", side)
	case "missed-advance":
		return coach.Say(cause.Code, 0, "This misses a step forward that %v cannot make as safely next turn.", side)
	}
	return cause
}

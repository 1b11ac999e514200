package coach

import "github.com/breakthrough/breakthrough/rules"

// Outcome says what becomes of a try.
type Outcome string

const (
	// Solved ends the exercise.
	Solved Outcome = "solved"
	// Right stands, and the exercise goes on.
	Right Outcome = "right"
	// Aside is not what was asked for, and yet no mistake: a slower win, for example. It is taken back at no cost.
	Aside Outcome = "aside"
	// Wrong is a mistake.
	Wrong Outcome = "wrong"
)

// Accepted reports whether the try stands.
func (o Outcome) Accepted() bool { return o == Solved || o == Right }

// Verdict is the answer to a try, be it in a puzzle, a drill, a review, the course or the guide.
type Verdict struct {
	Outcome Outcome
	Note    Note
	// Line follows the try. It is the opponent's reply to a right one, and the refutation of a wrong one.
	Line []rules.Move
}

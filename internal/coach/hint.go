package coach

import "github.com/breakthrough/breakthrough/rules"

// hintNodes keeps a hint well within half a second in a browser.
const hintNodes = 100_000

// Hint is a good move and why it is good.
type Hint struct {
	Move   rules.Move
	Reason Note
}

// Hint suggests a move. A finished round gives [rules.RoundOver].
func (c *Coach) Hint(pos rules.Position) (Hint, error) {
	if pos.Over() {
		return Hint{}, rules.RoundOver
	}
	opinion := c.Judge(pos, hintNodes)
	return Hint{opinion.Line[0], c.Reason(pos, opinion)}, c.Err()
}

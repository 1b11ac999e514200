// Package review goes through a game and explains its mistakes.
package review

import (
	"cmp"
	"math"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Review is the verdict on a game. Its JSON is what is stored.
type Review struct {
	Version int `json:"version"`
	// Engine is the [engine.Version] that made the review.
	Engine string `json:"engine"`
	Start  string `json:"start"`
	// Deep marks a review that searched much longer, and has the solver's proofs in its standings.
	Deep bool `json:"deep,omitempty"`
	// Standing tells how the start position stands.
	Standing
	Moves []Move  `json:"moves"`
	Blue  Summary `json:"blue"`
	Red   Summary `json:"red"`
	// TurningPoint is the Ply of the move that lost the game, or 0 if no one move did. The summary and the drills follow it.
	TurningPoint int `json:"turningPoint"`
	// Closing is there if the loser resigned with chances left.
	Closing *coach.Note `json:"closing,omitempty"`
}

// Standing is how a position stands.
type Standing struct {
	// Chances is Blue's chance of winning, in percent.
	Chances int `json:"chances"`
	// Proven tells a forced result from an opinion that rounds to 0 or 100.
	Proven bool `json:"proven,omitempty"`
}

// IsWonBy reports whether the position is a proven win for this side.
func (s Standing) IsWonBy(side rules.Side) bool {
	return s.Proven && SideOf(side).Chances(s.Chances) == 100
}

// Side is a side as a review spells it.
type Side string

// The sides.
const (
	Blue Side = "blue"
	Red  Side = "red"
)

// Move is the verdict on one move.
type Move struct {
	// Ply counts both sides' moves from 1; Number is the move's number in a record.
	Ply    int    `json:"ply"`
	Number int    `json:"number"`
	Side   Side   `json:"side"`
	Move   string `json:"move"`
	Text   string `json:"text"`
	// Standing tells how the position stands after the move.
	Standing
	// Loss is the points of chance that the mover gave up, against the best move.
	Loss    int      `json:"loss"`
	Mistake *Mistake `json:"mistake,omitempty"`
	// Slip explains a move that earns no mark, but costs a side that is behind much of what it had left.
	Slip *Mistake `json:"slip,omitempty"`
	// Win is a move that is proved to win, where the one played is not. Only a deep review has it.
	Win string `json:"win,omitempty"`
	// Verdict sums the move up. Only a review that [Review.ForPeople] has converted has it.
	Verdict *message.Message `json:"verdict,omitempty"`

	// judged keeps the engine's Standing in a review that [Review.ForPeople] has converted.
	judged *Standing
}

// Fault returns the move's mistake or slip, if it has a concrete cause.
func (m Move) Fault() *Mistake {
	if wrong := cmp.Or(m.Mistake, m.Slip); wrong != nil && wrong.Cause.Code != coach.NoCause {
		return wrong
	}
	return nil
}

// After returns how the game stands after so many moves.
func (r Review) After(plies int) Standing {
	if plies == 0 {
		return r.Standing
	}
	return r.Moves[plies-1].Standing
}

// Before returns Blue's chances before the move with this ply.
func (r Review) Before(ply int) int { return r.After(ply - 1).Chances }

// SideOf spells a side.
func SideOf(side rules.Side) Side { return [...]Side{rules.Blue: Blue, rules.Red: Red}[side] }

// Rules is the reverse of [SideOf].
func (s Side) Rules() rules.Side {
	if s == Red {
		return rules.Red
	}
	return rules.Blue
}

// Chances returns this side's chances, given Blue's.
func (s Side) Chances(blue int) int {
	if s == Red {
		return 100 - blue
	}
	return blue
}

func percent(chances float64) int { return int(math.Round(100 * chances)) }

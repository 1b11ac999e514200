package guide

import (
	"slices"

	"github.com/breakthrough/breakthrough/rules"
)

// Step lets the reader try one rule, in one move.
type Step struct {
	Exercise
	goal func(before rules.Position, m rules.Move, after rules.Position) bool
	// done answers a move that meets the goal, and notYet any other legal one.
	done, notYet string
}

// Try plays a move by the real rules, and says whether it is what the step asks
// for. An illegal move gives a [rules.MoveError].
func (s Step) Try(m rules.Move) (done bool, answer string, err error) {
	before := s.Position()
	after, err := before.Play(m)
	if err != nil {
		return false, "", err
	}
	if s.goal(before, m, after) {
		return true, s.done, nil
	}
	return false, s.notYet, nil
}

// FindStep returns the step with an ID.
func FindStep(id string) (Step, bool) {
	i := slices.IndexFunc(Steps, func(s Step) bool { return s.ID == id })
	if i < 0 {
		return Step{}, false
	}
	return Steps[i], true
}

func straight(_ rules.Position, m rules.Move, _ rules.Position) bool {
	return m.From.File() == m.To.File()
}

func diagonal(_ rules.Position, m rules.Move, _ rules.Position) bool {
	return m.From.File() != m.To.File()
}

func captures(before rules.Position, m rules.Move, _ rules.Position) bool { return before.IsCapture(m) }

func spares(before rules.Position, m rules.Move, _ rules.Position) bool { return !before.IsCapture(m) }

func winsBy(ending rules.Ending) func(rules.Position, rules.Move, rules.Position) bool {
	return func(_ rules.Position, _ rules.Move, after rules.Position) bool {
		outcome, _ := after.Outcome()
		return outcome.By == ending
	}
}

// Steps are the try-it steps, one for each rule.
var Steps = []Step{
	{
		Exercise: Exercise{
			ID: "step", Blue: "d3", Red: "f7", Marked: "d4", MarkedAs: "goal",
			Task: "Tap the Blue piece, then the square straight ahead of it.",
		},
		goal:   straight,
		done:   "That’s it: one square forward. Now it would be Red’s turn.",
		notYet: "That diagonal step is allowed too. This time, go straight ahead to d4.",
	},
	{
		Exercise: Exercise{
			ID: "diagonal", Blue: "e4", Red: "b7", Marked: "d5 f5", MarkedAs: "goal",
			Task: "Step diagonally, to the left or to the right.",
		},
		goal:   diagonal,
		done:   "Well done. A diagonal step gets you just as far as a straight one.",
		notYet: "That step was straight. Now try a diagonal one, to d5 or f5.",
	},
	{
		Exercise: Exercise{
			ID: "capture", Blue: "d4", Red: "e5 b7 g7",
			Task: "Capture the Red piece on e5.",
		},
		goal:   captures,
		done:   "Got it! The Red piece leaves the board, and yours takes its square.",
		notYet: "That square was empty. To capture, move onto the Red piece on e5.",
	},
	{
		Exercise: Exercise{
			ID: "blocked", Blue: "e4", Red: "e5 c7",
			Task: "See if you can take the piece straight ahead. Then find a way past it.",
		},
		goal: diagonal,
		done: "You’re past! A piece in front blocks only the straight step.",
	},
	{
		Exercise: Exercise{
			ID: "choice", Blue: "d5", Red: "c6 b7",
			Task: "You could capture on c6, but b7 would take you back. Walk past instead.",
		},
		goal:   spares,
		done:   "Good choice. You never have to capture.",
		notYet: "That is allowed, but now b7 can capture you. Try a step onto an empty square.",
	},
	{
		Exercise: Exercise{
			ID: "far-row", Blue: "f7 c3", Red: "f8 b6 h5", Marked: "a8 b8 c8 d8 e8 f8 g8 h8", MarkedAs: "far row",
			Task: "Win in one move: reach the marked row.",
		},
		goal:   winsBy(rules.ReachedFarRow),
		done:   "You win! One piece on the far row is all it takes.",
		notYet: "That piece still has a long way to go. Which one is a single step from the top?",
	},
	{
		Exercise: Exercise{
			ID: "last-piece", Blue: "c4 f3", Red: "d5",
			Task: "Red has one piece left. Win in one move.",
		},
		goal:   winsBy(rules.CapturedAll),
		done:   "You win! Red has no pieces left. And now you know every rule.",
		notYet: "Red’s last piece is still there. Which of your pieces can capture it?",
	},
}

package log

// LowestPuzzleRating is the floor of a solver's rating.
const LowestPuzzleRating = 300

// Try is something that happened at a puzzle.
type Try struct {
	ID string `json:"id"`
	// Rating is the puzzle's, as it was then.
	Rating  int     `json:"rating"`
	Outcome Outcome `json:"outcome"`
	// Helped is set if a hint or the solution was on show since the puzzle was opened.
	Helped bool `json:"helped,omitempty"`
	// Daily is the date, if this was that day's puzzle.
	Daily string `json:"daily,omitempty"`
}

// Outcome is how a try went. Showing the solution is failing.
type Outcome string

// The outcomes.
const (
	Hinted Outcome = "hint"
	Solved Outcome = "solved"
	Failed Outcome = "failed"
)

// Puzzles is version 1's progress at puzzles. Package puzzle works out the rest from
// the events: the IDs of thousands have no place in totals that are saved at every move.
type Puzzles struct {
	Rating int `json:"rating"`
	// Streak counts the latest rated puzzles that were solved in a row.
	Streak int `json:"streak"`
	// Rated counts the attempts behind the rating.
	Rated int `json:"rated"`
	// Solved and Tried hold IDs. Tried were failed, or solved only with a hint.
	Solved []string `json:"solved,omitempty"`
	Tried  []string `json:"tried,omitempty"`
	// Dailies are dates whose puzzle was solved.
	Dailies []string `json:"dailies,omitempty"`
}

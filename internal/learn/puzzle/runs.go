package puzzle

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/log"
)

// keptRuns is how many of the latest runs have their puzzles kept out of the next one.
const keptRuns = 10

// Runs is what a solver's Sprints and Climbs add up to. It has no part in their rating.
type Runs struct {
	// Best has the most puzzles that were solved in one run of each mode.
	Best map[Mode]int `json:"best"`
	// Latest are the runs that ended last, the oldest first.
	Latest []PastRun `json:"latest"`
}

// PastRun is a run that has ended.
type PastRun struct {
	log.Run
	// WasBest is set if it beat all the runs of its mode before it.
	WasBest bool `json:"wasBest"`
}

// NewRuns returns a new solver's.
func NewRuns() Runs { return Runs{Best: map[Mode]int{}} }

// Add takes the solver's next event. A run that two tabs have both ended counts once.
func (r *Runs) Add(event *log.Event) {
	run := event.Run
	if run == nil || slices.ContainsFunc(r.Latest, func(past PastRun) bool { return past.ID == run.ID }) {
		return
	}
	mode := Mode(run.Mode)
	wasBest := len(run.Solved) > r.Best[mode]
	if wasBest {
		r.Best[mode] = len(run.Solved)
	}
	r.Latest = append(r.Latest, PastRun{Run: *run, WasBest: wasBest})
	r.Latest = r.Latest[max(len(r.Latest)-keptRuns, 0):]
}

// Last returns the mode's latest run, if it is among those that are kept.
func (r Runs) Last(mode Mode) (PastRun, bool) {
	for _, run := range slices.Backward(r.Latest) {
		if Mode(run.Mode) == mode {
			return run, true
		}
	}
	return PastRun{}, false
}

// recentPuzzles returns the IDs of all that the latest runs showed.
func (r Runs) recentPuzzles() map[string]bool {
	shown := map[string]bool{}
	for _, run := range r.Latest {
		for _, id := range slices.Concat(run.Solved, run.Missed, []string{run.Unanswered}) {
			shown[id] = true
		}
	}
	return shown
}

package puzzle

import (
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/log"
)

const (
	// FirstRating is a new solver's.
	FirstRating = 400
	// WarmUp is how many puzzles are easy and played as Blue. In them the rating takes small steps.
	WarmUp = 10
	// keptDailies outlasts any change of time zone or of the device's date.
	keptDailies = 14
)

// Progress is a solver's. Only the first attempt at a puzzle is rated, and a success after a hint is not.
type Progress struct {
	Rating int `json:"rating"`
	// Streak counts the latest rated puzzles that were solved in a row.
	Streak int `json:"streak"`
	// Dailies are the latest dates whose puzzle was solved.
	Dailies []string `json:"dailies"`
	// Latest is the first attempt that ended last.
	Latest Rated `json:"latest"`
	// Attempts counts those behind the rating, and Finished all first attempts that have ended.
	Attempts int `json:"attempts"`
	Finished int `json:"finished"`
	// Results are by the puzzles' IDs.
	Results map[string]Result `json:"results"`
}

// Rated says what a first attempt did to the rating.
type Rated struct {
	ID     string `json:"id"`
	Change int    `json:"change"`
	// Hinted is set if a hint kept a success from being rated.
	Hinted bool `json:"hinted"`
}

// Result is how a solver has fared at one puzzle. It is a set of facts in one number, since a solver may have thousands.
type Result uint8

const (
	// hinted is set if a hint was shown while the first attempt was open.
	hinted Result = 1 << iota
	// finished is set once the first attempt has ended, and solvedAtOnce if that was a success with no hint.
	finished
	solvedAtOnce
	// solved is set by any success, and mastered by one without help.
	solved
	mastered
)

func (r Result) is(fact Result) bool { return r&fact != 0 }

// NewProgress returns a new solver's.
func NewProgress() Progress { return Progress{Rating: FirstRating, Results: map[string]Result{}} }

// Add takes the solver's next event.
func (p *Progress) Add(event *log.Event) {
	switch {
	case event.Puzzle != nil:
		p.addTry(*event.Puzzle)
	case event.Balance != nil && event.Balance.Puzzles != nil:
		p.open(*event.Balance.Puzzles)
	}
}

// Solved counts the puzzles that were solved, with or without help.
func (p Progress) Solved() int {
	count := 0
	for _, result := range p.Results {
		if result.is(solved) {
			count++
		}
	}
	return count
}

func (p Progress) warmingUp() bool { return p.Finished < WarmUp }

// open takes version 1's totals, and forgets no result of any. The rating comes from whichever has seen most puzzles.
func (p *Progress) open(balance log.Puzzles) {
	if balance.Rated >= p.Attempts {
		p.Rating = balance.Rating
		p.Streak = balance.Streak
		p.Attempts = balance.Rated
	}
	for _, id := range balance.Solved {
		p.Results[id] = finished | solvedAtOnce | solved | mastered
	}
	for _, id := range balance.Tried {
		p.Results[id] |= finished
	}
	for _, date := range balance.Dailies {
		p.addDaily(date)
	}
	p.Finished = len(p.Results)
}

func (p *Progress) addTry(try log.Try) {
	result := p.Results[try.ID]
	isSuccess := try.Outcome == log.Solved
	if isSuccess {
		result |= solved
	}
	if isSuccess && try.Daily != "" {
		p.addDaily(try.Daily)
	}
	switch {
	case result.is(finished):
		if isSuccess && !try.Helped {
			result |= mastered
		}
	case try.Outcome == log.Hinted:
		result |= hinted
	case isSuccess && result.is(hinted):
		result |= finished
		p.Latest = Rated{ID: try.ID, Hinted: true}
		p.Finished++
	default:
		result |= finished
		if isSuccess {
			result |= solvedAtOnce | mastered
		}
		before := p.Rating
		p.rate(try.Rating, isSuccess)
		p.Latest = Rated{ID: try.ID, Change: p.Rating - before}
		p.Finished++
	}
	p.Results[try.ID] = result
}

func (p *Progress) addDaily(date string) {
	if !slices.Contains(p.Dailies, date) {
		p.Dailies = append(p.Dailies, date)
		p.Dailies = p.Dailies[max(len(p.Dailies)-keptDailies, 0):]
	}
}

// rate moves the rating as Elo's does. After the warm-up it rises in large steps at
// first, so that it soon finds a strong solver's level; it never falls in large ones.
func (p *Progress) rate(puzzle int, isSuccess bool) {
	const warmUpFall, usual, largest = 10, 32, 160
	step := float64(usual)
	switch {
	case isSuccess && !p.warmingUp():
		step = max(largest/math.Sqrt(1+float64(p.Finished-WarmUp)/2), usual)
	case !isSuccess && p.warmingUp():
		step = warmUpFall
	}
	score := 0.0
	if isSuccess {
		score = 1
		p.Streak++
	} else {
		p.Streak = 0
	}
	expected := 1 / (1 + math.Exp(float64(puzzle-p.Rating)*math.Ln10/400))
	p.Rating = max(p.Rating+int(math.Round(step*(score-expected))), log.LowestPuzzleRating)
	p.Attempts++
}

package puzzle

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

const (
	// FirstRating is a beginner's.
	FirstRating = 400
	// WarmUp is how many of a beginner's puzzles are easy and played as Blue. In them the rating takes small steps.
	WarmUp = 10
)

// Progress is a solver's. Only the first attempt at a puzzle is rated, and a success after a hint is not.
type Progress struct {
	Rating int `json:"rating"`
	// Streak counts the latest rated puzzles that were solved in a row.
	Streak int `json:"streak"`
	// Start is the rating before the first attempt.
	Start int `json:"start"`
	// Dailies and EasyDailies are the dates whose puzzle of that kind was solved, in order.
	Dailies     []string `json:"dailies"`
	EasyDailies []string `json:"easyDailies"`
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
func NewProgress() Progress {
	return Progress{Rating: FirstRating, Start: FirstRating, Results: map[string]Result{}}
}

// StartFor returns the first rating of a player of a level, which is 0 for a newcomer.
// It errs on the low side, since a rating that is too low soon rises.
func StartFor(player level.Level) int {
	const beginnersLevel, perLevel = 2, 150
	return FirstRating + perLevel*max(int(player)-beginnersLevel, 0)
}

// Place gives the rating to start from. It changes nothing once a first attempt has ended.
func (p *Progress) Place(rating int) {
	if p.Finished == 0 {
		p.Start = rating
		p.Rating = rating
	}
}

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

// warmUp is the length of the solver's warm-up. Someone who was placed above a beginner has none.
func (p Progress) warmUp() int {
	if p.Start > FirstRating {
		return 0
	}
	return WarmUp
}

func (p Progress) warmingUp() bool { return p.Finished < p.warmUp() }

// open takes version 1's totals, and forgets no result of any. The rating comes from whichever has seen most puzzles.
func (p *Progress) open(balance log.Puzzles) {
	p.Place(FirstRating)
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
		p.Dailies = withDate(p.Dailies, date)
	}
	p.Finished = len(p.Results)
}

func (p *Progress) addTry(try log.Try) {
	if !try.Placed {
		p.Place(FirstRating)
	}
	result := p.Results[try.ID]
	isSuccess := try.Outcome == log.Solved
	if isSuccess {
		result |= solved
	}
	if isSuccess && try.Daily != "" {
		p.addDaily(try)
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

// rate moves the rating as Elo's does. After the warm-up it rises in large steps at
// first, so that it soon finds a strong solver's level; it never falls in large ones.
func (p *Progress) rate(puzzle int, isSuccess bool) {
	const warmUpFall, usual, largest = 10, 32, 160
	step := float64(usual)
	switch {
	case isSuccess && !p.warmingUp():
		step = max(largest/math.Sqrt(1+float64(p.Finished-p.warmUp())/2), usual)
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

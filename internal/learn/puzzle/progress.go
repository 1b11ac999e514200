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
	Rating int
	// Streak counts the latest rated puzzles that were solved in a row.
	Streak int
	// Dailies are the latest dates whose puzzle was solved.
	Dailies []string
	// Latest is the first attempt that ended last.
	Latest Rated

	// rated counts the attempts behind the rating, and finished all first attempts that have ended.
	rated, finished int
	results         map[string]result
}

// Rated says what a first attempt did to the rating.
type Rated struct {
	ID     string `json:"id"`
	Change int    `json:"change"`
	// Hinted is set if a hint kept a success from being rated.
	Hinted bool `json:"hinted"`
}

// result is how a solver has fared at one puzzle.
type result struct {
	// first is how the first attempt ended: Hinted for a success after a hint, and nothing while it is open.
	first  log.Outcome
	hinted bool
	// solved is set by any success, and mastered by one without help.
	solved, mastered bool
}

// ProgressOf works out the progress from a player's events.
func ProgressOf(events []log.Event) Progress {
	p := Progress{Rating: FirstRating, results: map[string]result{}}
	events = log.Union(events)
	for _, event := range events {
		if event.Balance != nil && event.Balance.Puzzles != nil {
			p.open(*event.Balance.Puzzles)
		}
	}
	p.finished = len(p.results)
	for _, event := range events {
		if event.Puzzle != nil {
			p.add(*event.Puzzle)
		}
	}
	return p
}

// Solved counts the puzzles that were solved, with or without help.
func (p Progress) Solved() (count int) {
	for _, r := range p.results {
		if r.solved {
			count++
		}
	}
	return count
}

func (p Progress) warmingUp() bool { return p.finished < WarmUp }

// open forgets no result of any balance. The rating comes from whichever has seen most puzzles.
func (p *Progress) open(balance log.Puzzles) {
	if balance.Rated >= p.rated {
		p.Rating, p.Streak, p.rated = balance.Rating, balance.Streak, balance.Rated
	}
	for _, id := range balance.Solved {
		p.results[id] = result{first: log.Solved, solved: true, mastered: true}
	}
	for _, id := range balance.Tried {
		if !p.results[id].solved {
			p.results[id] = result{first: log.Failed}
		}
	}
	for _, date := range balance.Dailies {
		p.addDaily(date)
	}
}

func (p *Progress) add(try log.Try) {
	r, solved := p.results[try.ID], try.Outcome == log.Solved
	if solved && try.Daily != "" {
		p.addDaily(try.Daily)
	}
	switch {
	case r.first != "":
		r.mastered = r.mastered || solved && !try.Helped
	case try.Outcome == log.Hinted:
		r.hinted = true
	case solved && r.hinted:
		r.first, p.Latest = log.Hinted, Rated{ID: try.ID, Hinted: true}
		p.finished++
	default:
		before := p.Rating
		p.rate(try.Rating, solved)
		r.first, r.mastered, p.Latest = try.Outcome, solved, Rated{ID: try.ID, Change: p.Rating - before}
		p.finished++
	}
	r.solved = r.solved || solved
	p.results[try.ID] = r
}

func (p *Progress) addDaily(date string) {
	if !slices.Contains(p.Dailies, date) {
		p.Dailies = append(p.Dailies, date)
		p.Dailies = p.Dailies[max(len(p.Dailies)-keptDailies, 0):]
	}
}

// rate moves the rating as Elo's does. After the warm-up it rises in large steps at
// first, so that it soon finds a strong solver's level; it never falls in large ones.
func (p *Progress) rate(puzzle int, solved bool) {
	const warmUpFall, usual, largest = 10, 32, 160
	expected := 1 / (1 + math.Exp(float64(puzzle-p.Rating)*math.Ln10/400))
	step, score := float64(usual), 0.0
	switch {
	case solved:
		p.Streak, score = p.Streak+1, 1
		if !p.warmingUp() {
			step = max(largest/math.Sqrt(1+float64(p.finished-WarmUp)/2), usual)
		}
	case p.warmingUp():
		p.Streak, step = 0, warmUpFall
	default:
		p.Streak = 0
	}
	p.Rating = max(p.Rating+int(math.Round(step*(score-expected))), log.LowestPuzzleRating)
	p.rated++
}

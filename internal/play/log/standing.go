package log

import (
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/rating"
)

// Ladder says of each level, from the lowest, whether it has been beaten. Resetting the tally leaves it.
type Ladder [level.Max]Rung

// Rung is a player's best against a level.
type Rung int

// The rungs.
const (
	Unbeaten Rung = iota
	BeatenWithHelp
	BeatenAlone
)

// climb takes the wins of a tally, and returns the rung that they have newly reached, if any.
func (l *Ladder) climb(tally Tally) (reached Rung) {
	for i := range l {
		score, rung := tally.Against(level.Min+level.Level(i)), BeatenWithHelp
		if score.Wins > score.Helped {
			rung = BeatenAlone
		}
		if score.Wins > 0 && rung > l[i] {
			l[i], reached = rung, rung
		}
	}
	return reached
}

// Change is what a round's ending did.
type Change struct {
	Round string `json:"round"`
	Rated bool   `json:"rated,omitempty"`
	// From is the rating before, or 0 if none was shown.
	From    int  `json:"from,omitempty"`
	Reached Rung `json:"reached,omitempty"`
}

func (t *Totals) noteRound(event Event, stands, rated bool) {
	t.Latest = Change{Round: event.Round.ID, Rated: rated, From: t.Rating.Shown()}
	if r := event.Round; rated {
		t.Rating = t.Rating.After(event.rated())
	} else if !r.Again && r.Rated == 0 && r.Level == Matched && (r.Left || r.Result == Won || r.Result == Lost) {
		t.Rating = t.Rating.AfterUnrated(r.Result == Won)
	}
	if stands {
		t.Latest.Reached = t.Ladder.climb(event.Round.tally())
	}
}

func (e Event) rated() rating.Round {
	return rating.Round{Opponent: e.Round.Rated, Matched: e.Round.Level == Matched, Won: e.Round.Result == Won, Time: e.Time}
}

// latestOfRounds returns the ID of each round's latest event.
func latestOfRounds(log []Event) map[string]string {
	latest := map[string]string{}
	for _, event := range log {
		if event.Round != nil {
			latest[event.Round.ID] = event.ID
		}
	}
	return latest
}

// ratedAmong returns the ID of the event by which each round is rated. That is its first ending, so
// playing on from a lost round does not erase the loss. Only a resignation can be taken back.
func ratedAmong(log []Event) map[string]string {
	rated, resigned := map[string]string{}, map[string]bool{}
	for _, event := range log {
		if r := event.Round; r != nil && (rated[r.ID] == "" || resigned[r.ID]) {
			if rated[r.ID], resigned[r.ID] = "", r.Resigned; r.Rated > 0 {
				rated[r.ID] = event.ID
			}
		}
	}
	return rated
}

// Step is a rated round, and the rating that it led to.
type Step struct {
	rating.Round
	Level level.Level
	After rating.Rating
}

// History returns the rated rounds among one player's events, oldest first.
func History(log []Event) (steps []Step) {
	log = Union(log)
	rated := ratedAmong(log)
	var r rating.Rating
	for _, event := range log {
		if event.Round != nil && rated[event.Round.ID] == event.ID {
			r = r.After(event.rated())
			steps = append(steps, Step{event.rated(), event.Round.Level, r})
		}
	}
	return steps
}

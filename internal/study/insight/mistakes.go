package insight

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	mostFindings = 3
	// enoughForFindings is how many reviews the findings need, and enoughForHabit in how many of them a habit must show.
	enoughForFindings = 10
	enoughForHabit    = 3
)

// Finding is a habit that costs the player much.
type Finding struct {
	Habit  string          `json:"habit"`
	Name   message.Message `json:"name"`
	Says   message.Message `json:"says"`
	Advice message.Message `json:"advice"`
	Figure string          `json:"figure"`
	Games  int             `json:"games"`
	// Stage is the ID of the course's stage that teaches the cure. The page offers it only to those whom it suits.
	Stage      string          `json:"-"`
	StageTitle message.Message `json:"-"`
	// Mistakes counts the Moments, which have the costliest first.
	Mistakes int      `json:"mistakes"`
	Moments  []Moment `json:"-"`
}

// Moment is one mistake, and the move that was better.
type Moment struct {
	Hit
	Better rules.Move

	loss int
}

// cost is what one habit's mistakes add up to.
type cost struct {
	habit   Habit
	loss    int
	moments []Moment
	// hits has the costliest such mistake of each game.
	hits []Hit
}

// costsOf returns the cost of each habit, and last that of the mistakes that belong to none.
func costsOf(games []reviewed) []cost {
	costs := make([]cost, len(habits)+1)
	for i, habit := range habits {
		costs[i].habit = habit
	}
	costs[len(habits)].habit = Habit{Causes: []coach.Code{"other"}, Name: message.New("insights.habit.other", nil)}
	for _, game := range games {
		slices.SortStableFunc(game.mistakes, func(a, b mistake) int { return b.loss - a.loss })
		for _, m := range game.mistakes {
			c := &costs[len(habits)]
			if m.habit >= 0 && m.habit < len(habits) {
				c = &costs[m.habit]
			}
			c.moments = append(c.moments, Moment{Hit{game.index, m.ply}, m.better(), m.loss})
			c.loss += m.loss
			if len(c.hits) == 0 || c.hits[len(c.hits)-1].Game != game.index {
				c.hits = append(c.hits, Hit{game.index, m.ply})
			}
		}
	}
	return costs
}

func causes(costs []cost, games int) Section {
	s := Section{Topic: Causes, Title: message.New("insights.causes", nil), Measure: new(message.New("insights.measure.mistakes", nil))}
	if games < enough {
		return s.withTooFewReviews()
	}
	costs = slices.Clone(costs)
	total := 0
	slices.SortStableFunc(costs[:len(habits)], func(a, b cost) int { return len(b.moments) - len(a.moments) })
	for _, c := range costs {
		total += len(c.moments)
		if len(c.moments) > 0 {
			s.add(c.habit.ID(), c.habit.Name, len(c.moments), c.hits)
		}
	}
	return s.saying(message.New("insights.causes.says", message.Values{"mistakes": total, "games": games}))
}

// Habits returns every habit that the reviews of some games show, however few, the costliest first.
func Habits(games []Game) []Finding { return costliestFirst(costsOf(withReviews(games))) }

func costliestFirst(costs []cost) []Finding {
	costs = slices.Clone(costs[:len(habits)])
	slices.SortStableFunc(costs, func(a, b cost) int { return cmp.Compare(b.loss, a.loss) })
	found := []Finding{}
	for _, c := range costs {
		if len(c.moments) > 0 {
			found = append(found, c.finding())
		}
	}
	return found
}

func (c cost) finding() Finding {
	stage := c.habit.stage()
	return Finding{
		Habit:      c.habit.ID(),
		Name:       c.habit.Name,
		Says:       message.New("insights.finding", message.Values{"games": len(c.hits)}),
		Advice:     c.habit.Advice,
		Figure:     Causes.figure(c.habit.ID()),
		Games:      len(c.hits),
		Stage:      stage.ID,
		StageTitle: stage.Title.Message(),
		Mistakes:   len(c.moments),
		Moments:    slices.SortedStableFunc(slices.Values(c.moments), func(a, b Moment) int { return b.loss - a.loss }),
	}
}

func findings(costs []cost, games int) ([]Finding, message.Message) {
	if games < enoughForFindings {
		return []Finding{}, message.New("insights.too-few-reviews", message.Values{"count": enoughForFindings})
	}
	found := slices.DeleteFunc(costliestFirst(costs), func(f Finding) bool { return f.Games < enoughForHabit })
	found = found[:min(len(found), mostFindings)]
	if len(found) == 0 {
		return found, message.New("insights.findings.none", message.Values{"count": enoughForHabit})
	}
	return found, message.New("insights.findings.says", message.Values{"games": games})
}

func swings(games []reviewed) Section {
	s := Section{Topic: Swings, Title: message.New("insights.swings", nil)}
	if len(games) < enough {
		return s.withTooFewReviews()
	}
	var kept, thrown, saved, lost []Hit
	for _, game := range games {
		ahead := &thrown
		behind := &lost
		if game.Won {
			ahead = &kept
			behind = &saved
		}
		if game.ahead != none {
			*ahead = append(*ahead, Hit{game.index, game.ahead})
		}
		if game.behind != none {
			*behind = append(*behind, Hit{game.index, game.behind})
		}
	}
	s.add("kept", message.New("insights.swings.kept", nil), len(kept), kept)
	s.add("thrown", message.New("insights.swings.thrown", nil), len(thrown), thrown)
	s.add("saved", message.New("insights.swings.saved", nil), len(saved), saved)
	s.add("lost", message.New("insights.swings.lost", nil), len(lost), lost)
	switch {
	case len(thrown) > len(saved):
		return s.saying(message.New("insights.swings.says-thrown", message.Values{"games": len(thrown)}))
	case len(saved) > 0:
		return s.saying(message.New("insights.swings.says-saved", message.Values{"games": len(saved)}))
	case len(kept) > 0:
		return s.saying(message.New("insights.swings.says-kept", nil))
	}
	return s.saying(message.New("insights.swings.none", nil))
}

func resigning(games []reviewed) Section {
	s := Section{Topic: Resigning, Title: message.New("insights.resigning", nil)}
	if len(games) < enough {
		return s.withTooFewReviews()
	}
	var early, due []Hit
	for _, game := range games {
		if game.Resigned && game.gaveUp == 1 {
			early = append(early, Hit{game.index, AtTheEnd})
		} else if game.Resigned {
			due = append(due, Hit{game.index, AtTheEnd})
		}
	}
	if len(early)+len(due) == 0 {
		return s.saying(message.New("insights.resigning.never", nil))
	}
	s.add("early", message.New("insights.resigning.early", nil), len(early), early)
	s.add("due", message.New("insights.resigning.due", nil), len(due), due)
	return s.saying(message.New("insights.resigning.says", message.Values{"early": len(early)}))
}

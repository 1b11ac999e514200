package round

import (
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// The limits of a clock, in seconds.
const (
	leastTime     = 15
	mostTime      = 180 * 60
	mostIncrement = 180
)

func checkTerms(terms record.Terms) error {
	if !record.ValidHandicap(terms.Handicap) {
		return UnknownHandicap
	}
	if !terms.Timed() && terms.RedClock == (record.Clock{}) {
		return nil
	}
	for _, clock := range [...]record.Clock{terms.Clock, terms.ClockOf(rules.Red)} {
		if clock.Initial < leastTime || clock.Initial > mostTime || clock.Increment < 0 || clock.Increment > mostIncrement {
			return UnknownClock
		}
	}
	return nil
}

// SetUp reports whether the round began from a position of the player's choosing.
func (r *Round) SetUp() bool { return r.Terms.Start != record.HandicapStart(r.Terms.Handicap) }

// under gives a new round its clock and, if that is what its start shows, its handicap.
func (r *Round) under(terms record.Terms) *Round {
	terms.Start = r.Terms.Start
	if terms.Start != record.HandicapStart(terms.Handicap) {
		terms.Handicap = [2]int{}
	}
	r.Terms = terms
	return r
}

// changeTerms follows a change of the settings. A handicap applies at once until
// a person has moved, and a clock until it would have started; later, from the next round.
func (s *Session) changeTerms() {
	r, terms := s.round, s.settings.Terms
	switch {
	case !r.Begun && !r.SetUp() && r.Terms.Handicap != terms.Handicap:
		s.NewRound()
	case len(r.Steps) < freeMoves && !r.Settled && (r.Terms.Clock != terms.Clock || r.Terms.RedClock != terms.RedClock):
		r.Terms.Clock, r.Terms.RedClock, r.times = terms.Clock, terms.RedClock, nil
	}
}

// termsFor returns the chosen terms as they pass to other players. Odds stay with the person who has
// them, and those that two named people agreed on are not carried into a round against the computer.
func (s *Session) termsFor(next Players) record.Terms {
	now, terms := s.settings.Players, s.settings.Terms
	named := !now.Computer && now.paired()
	// Within a round, changing the names only corrects them.
	reseated := (!s.round.Begun || s.round.Over()) && (crosses(now.Pair[0], next.Pair[1]) || crosses(now.Pair[1], next.Pair[0]))
	switch {
	case named && next.Computer && terms.RedClock == (record.Clock{}):
		return record.Terms{Clock: terms.Clock}
	case named && next.Computer:
		return record.Terms{}
	case next.Human != now.Human, named && reseated:
		return terms.Swapped()
	}
	return terms
}

func crosses(was, opposite string) bool { return was == opposite && was != record.Guest }

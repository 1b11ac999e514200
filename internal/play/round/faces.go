package round

import "github.com/breakthrough/breakthrough/rules"

// Clocks is what the two clocks show at one moment, in milliseconds. Lists have Blue's first.
type Clocks struct {
	Left [2]int64 `json:"left"`
	// Low is the time from which a side is warned.
	Low [2]int64 `json:"low"`
	// Runs is how much longer the clock of the side to move counts down. It is 0 while neither does.
	Runs int64 `json:"runs"`
	// Live is set from the clock's start to the round's end, but not during a pause.
	Live   bool `json:"live"`
	Paused bool `json:"paused"`
}

// Clocks reads the clocks, or returns nil for a round that has none. Looking back
// through a round that is over shows the times of then; in one that goes on, of now.
func (s *Session) Clocks() *Clocks {
	r, plies := s.round, len(s.round.Steps)
	if !r.Terms.Timed() {
		return nil
	}
	spent := s.spent()
	if r.Over() && s.behind > 0 {
		plies, spent = s.Shown(), 0
	}
	clocks := &Clocks{Live: s.watch.id != "", Paused: s.Paused()}
	for _, side := range [...]rules.Side{rules.Blue, rules.Red} {
		clocks.Left[side] = r.timeAfter(plies, side)
		clocks.Low[side] = int64(min(max(r.Terms.ClockOf(side).Initial/6, 10), 60)) * second
	}
	left := &clocks.Left[r.Position().Turn()]
	*left = max(*left-spent, 0)
	switch {
	case !clocks.Live || s.watch.idle:
	case r.ComputerToMove():
		clocks.Runs = s.watch.before + s.allowance() - spent
	default:
		clocks.Runs = *left
	}
	return clocks
}

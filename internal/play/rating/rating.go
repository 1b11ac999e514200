package rating

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/engine/level"
)

const (
	// firstDeviation is wider than the paper's 350, since a newcomer may be a child or a champion.
	firstDeviation  = 500
	firstVolatility = 0.06
	// Left alone, Glicko-2 runs away after results that it took to be impossible.
	mostVolatility = 0.15
	highest        = float64(level.MaxElo) + firstDeviation
	// computerDeviation allows for how well the engine's scale has been measured.
	computerDeviation = 50
	// sureDeviation is what some seven close rounds give. Wins that were never in doubt give little.
	sureDeviation = 150
	// longestRun limits how far a run of results moves the matched opponent.
	longestRun = 3
	// An unrated round moves the matched opponent by leanStep, and a rated one takes leanDecay of that back.
	leanStep, leanDecay, mostLean = 80, 60, 1600
	// strongestMatch is the last strength that plays alike on every device.
	strongestMatch = 3400
	day            = 24 * 60 * 60 * 1000
)

// Rating is a player's. The zero value is that of one who has played no rated round.
type Rating struct {
	Glicko
	Rounds int `json:"rounds"`
	// Time is that of the latest round, in Unix milliseconds.
	Time int64 `json:"time"`
	// Established is set for good once the rating has been sure enough to show.
	Established bool `json:"established,omitempty"`
	// Run counts the latest wins in a row against the matched opponent, or below zero the losses.
	Run int `json:"run,omitempty"`
	// Lean is what unrated rounds have added to the matched opponent's strength.
	Lean int `json:"lean,omitempty"`
}

// Round is a rated round.
type Round struct {
	Opponent     level.Elo
	Matched, Won bool
	Time         int64
}

func (r Rating) estimate() Glicko {
	if r.Rounds == 0 {
		return Glicko{float64(level.Default.Elo()), firstDeviation, firstVolatility}
	}
	return r.Glicko
}

// Sound reports whether a rating that was loaded can be calculated with.
func (r Rating) Sound() bool {
	g := r.estimate()
	return g.Value >= float64(level.MinElo) && g.Value <= highest && g.Deviation > 0 && g.Volatility > 0 && g.Volatility <= mostVolatility
}

// After returns the rating after a round. Each round is a period, and so is each day without one.
func (r Rating) After(round Round) Rating {
	idleDays := max(round.Time-r.Time, 0) / day
	before := r.estimate().Idle(float64(idleDays))
	before.Deviation = min(before.Deviation, firstDeviation)
	game := Game{Opponent: Glicko{Value: float64(round.Opponent.Clamp()), Deviation: computerDeviation}}
	if round.Won {
		game.Score = 1
	}

	next := r
	next.Glicko = before.After(game)
	next.Value = min(max(next.Value, float64(level.MinElo)), highest)
	next.Volatility = min(next.Volatility, mostVolatility)
	next.Rounds++
	// A round under a clock that was set back must not make the next one seem years later.
	next.Time = max(r.Time, round.Time)
	next.Established = r.Established || next.Deviation <= sureDeviation
	next.Run = runAfter(r.Run, round)
	next.Lean -= min(max(r.Lean, -leanDecay), leanDecay)

	// A surer rating or a fading lean could move Echo against the result, which no player would understand.
	gain := next.strength() - r.strength()
	if round.Won && gain < 0 || !round.Won && gain > 0 {
		next.Lean -= gain
	}
	return next
}

// runAfter ends a run with any round that goes the other way. Only rounds against the matched opponent lengthen it.
func runAfter(run int, round Round) int {
	step := -1
	if round.Won {
		step = 1
	}
	if run*step < 0 {
		run = 0
	}
	if round.Matched {
		run += step
	}
	return run
}

// AfterUnrated follows a round against the matched opponent that had help or was given up. The
// rating stays, but a child who always takes hints, or never finishes a lost round, is still matched.
func (r Rating) AfterUnrated(won bool) Rating {
	switch {
	case won && r.Lean < mostLean:
		r.Lean += leanStep
	case !won && r.Lean > -mostLean:
		r.Lean -= leanStep
	}
	return r
}

// Shown returns the rating in whole points, or 0 while it would mean nothing.
func (r Rating) Shown() int {
	if !r.Established {
		return 0
	}
	return int(math.Round(r.Value))
}

// Sureness says how far the rating has come towards being shown, in percent.
func (r Rating) Sureness() int {
	if r.Established {
		return 100
	}
	known := func(deviation float64) float64 { return 1/(deviation*deviation) - 1.0/(firstDeviation*firstDeviation) }
	return int(max(100*known(r.estimate().Deviation)/known(sureDeviation), 0))
}

// Match returns the strength of the next matched opponent.
func (r Rating) Match() level.Elo {
	const step = 10
	rounded := level.Elo(step * math.Round(float64(r.strength())/step))
	return min(rounded.Clamp(), strongestMatch)
}

// strength is the rating, moved by one deviation for each round of a run. Against the rating alone, even
// rounds would make it sure long before it had climbed to a strong player, who would then win every round for weeks.
func (r Rating) strength() int {
	estimate := r.estimate()
	run := min(max(r.Run, -longestRun), longestRun)
	return int(math.Round(estimate.Value+estimate.Deviation*float64(run))) + r.Lean
}

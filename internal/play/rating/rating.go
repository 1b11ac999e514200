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
	// Lean is what unrated rounds against it have added to its strength.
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
	before := r.estimate().Idle(float64(max(round.Time-r.Time, 0) / day))
	before.Deviation = min(before.Deviation, firstDeviation)
	game := Game{Opponent: Glicko{Value: float64(round.Opponent.Clamp()), Deviation: computerDeviation}}
	run := min(r.Run, 0) - 1
	if round.Won {
		game.Score, run = 1, max(r.Run, 0)+1
	}
	if !round.Matched {
		run = 0
	}
	after := before.After(game)
	after.Value = min(max(after.Value, float64(level.MinElo)), highest)
	after.Volatility = min(after.Volatility, mostVolatility)
	lean := r.Lean - min(max(r.Lean, -leanDecay), leanDecay)
	return Rating{after, r.Rounds + 1, round.Time, r.Established || after.Deviation <= sureDeviation, run, lean}
}

// AfterUnrated follows a round against the matched opponent that had help or was given up. The
// rating stays, but a child who always takes hints, or never finishes a lost round, is still matched.
func (r Rating) AfterUnrated(won bool) Rating {
	if r.Run = 0; won {
		r.Lean = min(r.Lean+leanStep, mostLean)
	} else {
		r.Lean = max(r.Lean-leanStep, -mostLean)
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

// Match returns the strength of the next matched opponent: the rating, moved by one deviation for
// each round of a run. Against the rating alone, even rounds would make it sure long before it had
// climbed to a strong player, who would then win every round for weeks.
func (r Rating) Match() level.Elo {
	const step = 10
	estimate := r.estimate()
	strength := estimate.Value + float64(r.Lean) + estimate.Deviation*float64(min(max(r.Run, -longestRun), longestRun))
	return min(level.Elo(step*math.Round(strength/step)).Clamp(), strongestMatch)
}

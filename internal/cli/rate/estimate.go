package rate

import (
	"fmt"
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/level"
)

// Estimate is a rating with its 95% interval. All three are kept within the scale.
type Estimate struct {
	Elo, Low, High level.Elo
	Games, Wins    int
}

// String gives the rating and its interval, or says that the engine is off the scale.
func (e Estimate) String() string {
	switch {
	case e.High == level.MinElo:
		return fmt.Sprintf("below %d", level.MinElo)
	case e.Low == level.MaxElo:
		return fmt.Sprintf("above %d", level.MaxElo)
	}
	return fmt.Sprintf("%d [%d, %d]", e.Elo, e.Low, e.High)
}

// The ratings that are weighed reach past the scale's ends, so that those don't push an estimate inwards.
const (
	step    = 10
	lowest  = level.MinElo - 800
	highest = level.MaxElo + 800
)

// evidence has, for each rating from lowest to highest, the log of the chance
// that an engine of that rating would have had the results so far.
type evidence struct {
	logChances  [(highest-lowest)/step + 1]float64
	games, wins int
}

func ratingAt(index int) level.Elo { return lowest + level.Elo(index*step) }

func (e *evidence) add(against level.Elo, won bool) {
	for i := range e.logChances {
		lead := float64(ratingAt(i) - against)
		if !won {
			lead = -lead
		}
		e.logChances[i] += math.Log(arena.ShareOf(lead))
	}
	e.games++
	if won {
		e.wins++
	}
}

// estimate takes all ratings as equally likely before the first game, and returns the median after the last.
func (e *evidence) estimate() Estimate {
	best := slices.Max(e.logChances[:])
	upTo := make([]float64, len(e.logChances)) // Each is the weight of a rating and all those below it.
	total := 0.0
	for i, logChance := range e.logChances {
		total += math.Exp(logChance - best)
		upTo[i] = total
	}
	quantile := func(share float64) level.Elo {
		index, _ := slices.BinarySearch(upTo, share*total)
		return ratingAt(index).Clamp()
	}
	return Estimate{Elo: quantile(0.5), Low: quantile(0.025), High: quantile(0.975), Games: e.games, Wins: e.wins}
}

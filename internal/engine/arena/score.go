package arena

import (
	"fmt"
	"math"
)

// Score counts the pairs of games in which the first entrant won neither, one
// or both. The two games of an opening are not independent, so statistics are
// taken over pairs.
type Score [3]int

// Pairs returns the number of openings played.
func (s Score) Pairs() int { return s[0] + s[1] + s[2] }

// Games returns the number of games played.
func (s Score) Games() int { return 2 * s.Pairs() }

// Wins returns the games that the first entrant won. There are no draws.
func (s Score) Wins() int { return s[1] + 2*s[2] }

// Share returns the part of the games that the first entrant won, from 0 to 1.
func (s Score) Share() float64 {
	if s.Pairs() == 0 {
		return 0.5
	}
	return float64(s.Wins()) / float64(s.Games())
}

// Elo returns how much stronger the first entrant is: infinitely, after a clean sweep.
func (s Score) Elo() float64 { return eloOf(s.Share()) }

// Interval returns the 95% confidence interval of [Score.Elo]. It is Wilson's,
// which holds up for lopsided scores, over the number of independent games
// that would vary as much as these pairs do.
func (s Score) Interval() (low, high float64) {
	if s.Pairs() == 0 {
		return math.Inf(-1), math.Inf(1)
	}
	// One made-up pair of coin flips keeps the variance above zero.
	pairs := float64(s.Pairs()) + 1
	split := (float64(s[1]) + 0.5) / pairs
	swept := (float64(s[2]) + 0.25) / pairs
	mean := split/2 + swept
	variance := split/4 + swept - mean*mean
	games := float64(s.Pairs()) * mean * (1 - mean) / variance

	const z = 1.959964
	lowest := func(share float64) float64 {
		if share == 0 {
			return math.Inf(-1)
		}
		spread := z * math.Sqrt(z*z+4*games*share*(1-share))
		return eloOf((2*games*share + z*z - spread) / (2 * (games + z*z)))
	}
	return lowest(s.Share()), -lowest(1 - s.Share())
}

// String gives the score, the share and the Elo with its interval. A clean sweep
// shows only one end of the interval.
func (s Score) String() string {
	tally := fmt.Sprintf("%d-%d (%.1f%%), Elo ", s.Wins(), s.Games()-s.Wins(), 100*s.Share())
	low, high := s.Interval()
	switch {
	case s.Games() == 0:
		return tally + "not known"
	case s.Wins() == 0:
		return tally + fmt.Sprintf("below %+.0f", high)
	case s.Wins() == s.Games():
		return tally + fmt.Sprintf("above %+.0f", low)
	default:
		return tally + fmt.Sprintf("%+.0f [%+.0f, %+.0f]", s.Elo(), low, high)
	}
}

func eloOf(share float64) float64 { return 400 * math.Log10(share/(1-share)) }

// ShareOf returns the part of the games that a lead of so many Elo wins.
func ShareOf(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

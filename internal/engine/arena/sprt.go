package arena

import "math"

// SPRT is a sequential probability ratio test: it plays on until the games
// tell whether the first entrant is Elo0 or Elo1 stronger.
type SPRT struct {
	Elo0, Elo1 float64
	// Alpha is the chance of passing at Elo0, and Beta of failing at Elo1.
	Alpha, Beta float64
}

// Verdict is the state of an [SPRT].
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	Passed    Verdict = "passed"
	Failed    Verdict = "failed"
)

// Bounds returns the log-likelihood ratios at which the test fails and passes.
func (t SPRT) Bounds() (fail, pass float64) {
	return math.Log(t.Beta / (1 - t.Alpha)), math.Log((1 - t.Beta) / t.Alpha)
}

// Verdict says whether the score ends the test, and how.
func (t SPRT) Verdict(s Score) Verdict {
	fail, pass := t.Bounds()
	switch ratio := t.LLR(s); {
	case ratio >= pass:
		return Passed
	case ratio <= fail:
		return Failed
	}
	return Undecided
}

// LLR returns the generalised log-likelihood ratio of Elo1 to Elo0.
func (t SPRT) LLR(s Score) float64 {
	return logLikelihood(s, ShareOf(t.Elo1)) - logLikelihood(s, ShareOf(t.Elo0))
}

// logLikelihood is that of the score, up to a constant, under the likeliest
// distribution of pairs whose mean is share. That distribution divides the
// frequency of each result x by 1 + λ(x − share), for the one λ that gives it
// this mean.
func logLikelihood(s Score, share float64) float64 {
	const unseen = 1e-3 // keeps every result possible
	sum := func(term func(gap float64) float64) float64 {
		var total float64
		for wins, count := range s {
			total += (float64(count) + unseen) * term(float64(wins)/2-share)
		}
		return total
	}
	var lambda float64
	low, high := -1/(1-share), 1/share
	for range 50 {
		lambda = (low + high) / 2
		if sum(func(gap float64) float64 { return gap / (1 + lambda*gap) }) > 0 {
			low = lambda
		} else {
			high = lambda
		}
	}
	return -sum(func(gap float64) float64 { return math.Log(1 + lambda*gap) })
}

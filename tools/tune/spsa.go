package main

import (
	"math"
	"math/rand/v2"
	"slices"
)

// spsa climbs a hill that can only be felt through noise. Each step nudges all
// values at once, each up or down at random, plays that against the opposite
// nudge, and moves towards the winner.
type spsa struct {
	values []float64
	// nudges are each value's at the last step, and rate is the part of one that a game's lead then moves it.
	nudges []float64
	rate   float64
	steps  int
	random *rand.Rand

	// late holds the values after each step of the second half.
	late [][]float64
}

// duel returns how many more games the first values won than the second.
type duel func(first, second []float64) (lead int, err error)

// step takes the step with this number, counted from 1. Earlier ones are larger, by Spall's exponents.
func (s *spsa) step(number int, play duel) error {
	const (
		nudgeDecay = 0.101
		gainDecay  = 0.602
	)
	last := float64(s.steps)
	settling := float64(s.steps) / 10
	widening := math.Pow(last/float64(number), nudgeDecay)
	gain := s.rate * math.Pow((settling+last)/(settling+float64(number)), gainDecay) / widening

	signs := make([]float64, len(s.values))
	up := make([]float64, len(s.values))
	down := make([]float64, len(s.values))
	for i, value := range s.values {
		signs[i] = float64(2*s.random.IntN(2) - 1)
		nudge := signs[i] * s.nudges[i] * widening
		up[i] = value + nudge
		down[i] = value - nudge
	}
	lead, err := play(up, down)
	if err != nil {
		return err
	}
	for i, sign := range signs {
		s.values[i] += gain * float64(lead) * sign * s.nudges[i]
	}
	if number > s.steps/2 {
		s.late = append(s.late, slices.Clone(s.values))
	}
	return nil
}

// result averages the second half of the climb, because the values keep wandering around the peak.
func (s *spsa) result() []float64 {
	if len(s.late) == 0 {
		return s.values
	}
	means := make([]float64, len(s.values))
	for _, values := range s.late {
		for i, value := range values {
			means[i] += value / float64(len(s.late))
		}
	}
	return means
}

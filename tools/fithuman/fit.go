package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/human"
)

const (
	// firstRate is the size of the first steps. It falls evenly to zero.
	firstRate = 0.012
	// shrinkage draws the weights towards zero, which keeps them from learning single games.
	shrinkage = 0.001
)

// example is a position's moves, and the index of the one that a person chose.
type example struct {
	options []human.Option
	chosen  int
}

type row [human.Units]float32

// learner is [human.Weights] in floating point.
type learner [human.Inputs + 1]row

// fit lowers the cross-entropy of the examples by stochastic gradient descent.
func fit(examples []example, passes int, random *rand.Rand) *human.Weights {
	const stepsBetweenShrinking = 256
	l := newLearner(random)
	step, steps := 0, passes*len(examples)
	for range passes {
		for _, index := range random.Perm(len(examples)) {
			rate := firstRate * float32(steps-step) / float32(steps)
			l.learn(examples[index], rate)
			step++
			if step%stepsBetweenShrinking == 0 {
				l.scale(1 - stepsBetweenShrinking*shrinkage*rate)
			}
		}
	}
	return l.rounded()
}

func newLearner(random *rand.Rand) *learner {
	const inputSpread, outputSpread = 0.05, 0.2
	l := new(learner)
	for unit := range human.Units {
		for input := range human.Inputs {
			l[input][unit] = float32(inputSpread * random.NormFloat64())
		}
		l[human.OutputRow][unit] = float32(outputSpread * random.NormFloat64())
	}
	return l
}

// learn takes one step towards the move that was chosen, and away from the others.
func (l *learner) learn(e example, rate float32) {
	var units [board.MaxMoves]row
	appeals := make([]float64, len(e.options))
	for i, option := range e.options {
		appeals[i] = l.appeal(option.Inputs, &units[i])
	}
	outputs := l[human.OutputRow]
	for i, miss := range softmax(appeals) {
		if i == e.chosen {
			miss--
		}
		step := -rate * float32(miss)
		var change row
		for unit, activity := range &units[i] {
			if activity > 0 {
				change[unit] = step * outputs[unit]
				l[human.OutputRow][unit] += step * activity
			}
		}
		for _, input := range e.options[i].Inputs {
			l[input].add(&change)
		}
	}
}

// appeal rates a move, and leaves the sums of its units in units.
func (l *learner) appeal(inputs []human.Input, units *row) float64 {
	for _, input := range inputs {
		units.add(&l[input])
	}
	var total float32
	for unit, weight := range &l[human.OutputRow] {
		total += max(units[unit], 0) * weight
	}
	return float64(total)
}

func (r *row) add(other *row) {
	// The loop is unrolled because the fit spends most of its time here.
	for i := 0; i <= human.Units-4; i += 4 {
		r[i] += other[i]
		r[i+1] += other[i+1]
		r[i+2] += other[i+2]
		r[i+3] += other[i+3]
	}
}

func softmax(appeals []float64) []float64 {
	top := slices.Max(appeals)
	chances := make([]float64, len(appeals))
	var total float64
	for i, appeal := range appeals {
		chances[i] = math.Exp(appeal - top)
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

func (l *learner) scale(factor float32) {
	for input := range l {
		for unit := range human.Units {
			l[input][unit] *= factor
		}
	}
}

func (l *learner) rounded() *human.Weights {
	weights := new(human.Weights)
	for input := range l {
		for unit, weight := range &l[input] {
			whole := math.Round(float64(weight) * human.WeightScale)
			weights[input][unit] = int8(min(max(whole, math.MinInt8), math.MaxInt8))
		}
	}
	return weights
}

package train

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/breakthrough/breakthrough/internal/engine/train/vector"
)

const (
	// A step costs as much as thousands of samples, so a batch is as large as it can be while the fit still has enoughSteps.
	leastBatch  = 4096
	mostBatch   = 16384
	enoughSteps = 2000
	// warmUpSteps lets Adam's averages settle before it takes full steps.
	warmUpSteps = 50
	finalRate   = 0.01

	momentumDecay, varianceDecay = 0.9, 0.995
	weightDecay                  = 0.01
	// steadying keeps the steps of rarely used weights small.
	steadying = 1e-3
)

// fitter fits a model, a learner a thread.
type fitter struct {
	model    *model
	learners []*learner
	layers   []*layer
	// The mixes are in no layer, and take plain steps of AdamW.
	momentum, variance []float32
}

// fit trains the model on random samples of the window, and returns the loss
// over the last tenth of them.
func (r *run) fit(ctx context.Context, m *model, window []sample) (Loss, error) {
	f := &fitter{model: m, layers: layersOf(m.width), momentum: make([]float32, len(m.mixes())), variance: make([]float32, len(m.mixes()))}
	var randoms []*rand.Rand
	for thread := range r.Threads {
		f.learners = append(f.learners, newLearner(m))
		randoms = append(randoms, r.random(streamFit, thread))
	}
	batchSize := min(max(r.FitPositions/enoughSteps, leastBatch), mostBatch)
	steps := max(r.FitPositions/batchSize, 1)
	measuredSteps := max(steps/10, 1)
	share := (batchSize + r.Threads - 1) / r.Threads
	for step := range steps {
		if err := ctx.Err(); err != nil {
			return Loss{}, err
		}
		f.onEveryThread(func(thread int) {
			if step == steps-measuredSteps {
				f.learners[thread].loss = Loss{}
			}
			f.learners[thread].learnFrom(window, share, randoms[thread])
		})
		f.onEveryThread(f.collect)
		f.step(step+1, r.LearningRate*schedule(step, steps))
		r.Progress(Progress{r.generation, "fit", step + 1, steps})
	}
	m.allowForRounding(window, randoms[0])
	var loss Loss
	for _, l := range f.learners {
		measured := float64(measuredSteps * share * r.Threads)
		loss.Value += l.loss.Value / measured
		loss.Policy += l.loss.Policy / measured
	}
	return loss, nil
}

// learnFrom learns from count random samples, half of them mirrored.
func (l *learner) learnFrom(window []sample, count int, random *rand.Rand) {
	// Fetching several at a time lets their cache misses overlap.
	var picks [32]sample
	for ; count > 0; count -= len(picks) {
		chunk := picks[:min(count, len(picks))]
		for i := range chunk {
			chunk[i] = window[random.IntN(len(window))]
		}
		for i, s := range chunk {
			if i%2 == 1 {
				s = s.mirror()
			}
			l.learn(s)
		}
	}
	l.settle()
}

// schedule is the share of the learning rate to use: a short rise, then a
// cosine fall to finalRate.
func schedule(step, steps int) float64 {
	fall := (1 + math.Cos(math.Pi*float64(step)/float64(steps))) / 2
	return min(float64(step+1)/warmUpSteps, 1) * (finalRate + (1-finalRate)*fall)
}

func (f *fitter) onEveryThread(work func(thread int)) {
	var threads sync.WaitGroup
	for thread := range f.learners {
		threads.Go(func() { work(thread) })
	}
	threads.Wait()
}

// collect moves one thread's share of every learner's gradient to the first's.
func (f *fitter) collect(thread int) {
	total := f.learners[0].gradient.weights
	start, end := len(total)*thread/len(f.learners), len(total)*(thread+1)/len(f.learners)
	for _, l := range f.learners[1:] {
		for i, more := range l.gradient.weights[start:end] {
			total[start+i] += more
		}
		clear(l.gradient.weights[start:end])
	}
}

// step updates the weights and clears their gradients.
func (f *fitter) step(count int, rate float64) {
	step := vector.AdamStep{
		MomentumGain: 1 - momentumDecay, VarianceGain: 1 - varianceDecay, Steadying: steadying,
		Kept: float32(1 - rate*weightDecay), Limit: partOf(modelRows).limit,
		Stride: float32(rate * math.Sqrt(1-math.Pow(varianceDecay, float64(count))) / (1 - math.Pow(momentumDecay, float64(count)))),
	}
	gradient := f.learners[0].gradient
	for _, l := range f.layers {
		l.step(f.model, gradient, count, step)
	}
	vector.Adam(f.model.mixes(), gradient.mixes(), f.momentum, f.variance, &step)
	clear(gradient.mixes())
}

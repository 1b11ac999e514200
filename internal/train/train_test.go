package train

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

func tinyRun(t *testing.T) Config {
	t.Helper()
	return Config{
		Dir: t.TempDir(), Width: 64, Generations: 2, Games: 20, Nodes: 60, Window: 1500,
		FitPositions: 3 * batchSize, LearningRate: 0.01, MatchGames: 4, Seed: 7, Threads: 2,
		Progress: func(Progress) {}, Finished: func(Generation) {},
	}
}

func contents(t *testing.T, config Config, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(config.Dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAnInterruptedRunEndsAsAnUnbrokenOne(t *testing.T) {
	whole := tinyRun(t)
	if err := Run(t.Context(), whole); err != nil {
		t.Fatal(err)
	}
	broken := tinyRun(t)
	for _, stage := range []string{"self-play", "fit", "match"} {
		ctx, cancel := context.WithCancel(t.Context())
		broken.Progress = func(p Progress) {
			if p.Generation == 2 && p.Stage == stage {
				cancel()
			}
		}
		if err := Run(ctx, broken); !errors.Is(err, context.Canceled) {
			t.Fatalf("interrupting the %s gave %v", stage, err)
		}
		cancel()
	}
	if err := Run(t.Context(), broken); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{gamesFile(2), networkFile(2), championFile} {
		if !bytes.Equal(contents(t, whole, name), contents(t, broken, name)) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestTrainingBeatsRandomWeights(t *testing.T) {
	config := tinyRun(t)
	config.Generations, config.Games, config.Nodes, config.Window = 1, 1000, 150, 100_000
	config.FitPositions, config.LearningRate, config.MatchGames = 400_000, 0.004, 100
	var result Generation
	config.Finished = func(g Generation) { result = g }
	if err := Run(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	if result.Wins < 62 || !result.Promoted || !bytes.Equal(contents(t, config, championFile), contents(t, config, networkFile(1))) {
		t.Errorf("got %+v", result)
	}
}

func TestAWeakerChallengerIsNotPromoted(t *testing.T) {
	config := tinyRun(t)
	config.Generations, config.From, config.MatchGames = 1, nnue.Shipped(), 10
	if err := Run(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(contents(t, config, championFile), nnue.Shipped().Encode()) {
		t.Error("a barely trained network replaced the shipped one")
	}
}

func TestDamagedPositionsAreNamed(t *testing.T) {
	config := tinyRun(t)
	if err := folder(config.Dir).write(gamesFile(1), bytes.Repeat([]byte{0xff}, sampleSize)); err != nil {
		t.Fatal(err)
	}
	if err := Run(t.Context(), config); err == nil || !strings.Contains(err.Error(), "0001.games: position 1 is damaged") {
		t.Errorf("got %v", err)
	}
}

func someSamples() []sample {
	return playAlone(engine.New(engine.Options{HashMB: 1}), 100, rand.New(rand.NewPCG(1, 1)))
}

func TestTheModelIsTheNetworkInFloatingPoint(t *testing.T) {
	network := nnue.Shipped()
	m := modelOf(network)
	if !bytes.Equal(m.network().Encode(), network.Encode()) {
		t.Error("a network changes on its way through the model")
	}
	l, evaluator := newLearner(m), nnue.NewEvaluator(network, 0)
	for _, s := range someSamples() {
		if fitted, played := l.forward(s.board)*nnue.HeadScale, evaluator.Start(s.board); math.Abs(float64(fitted)-float64(played)) > 2 {
			t.Errorf("%x is worth %v to the model and %v to the engine", s.board, fitted, played)
		}
	}
}

func TestAWidenedModelJudgesAsBefore(t *testing.T) {
	m := modelOf(nnue.Shipped())
	wide := m.resized(m.width+nnue.WidthStep, rand.New(rand.NewPCG(1, 1)))
	before, after := newLearner(m), newLearner(wide)
	for _, s := range someSamples() {
		before.learn(s)
		after.learn(s)
	}
	if wide.width == m.width || math.Abs(before.loss.Value-after.loss.Value)+math.Abs(before.loss.Policy-after.loss.Policy) > 1e-3 {
		t.Errorf("the loss is %+v at width %d, and %+v at %d", before.loss, m.width, after.loss, wide.width)
	}
}

func TestTheGradientIsTheSlopeOfTheLoss(t *testing.T) {
	m, s := modelOf(nnue.Shipped()), someSamples()[10].mirror()
	loss := func() float64 {
		l := newLearner(m)
		l.learn(s)
		return l.loss.Value + policyWeight*l.loss.Policy
	}
	l := newLearner(m)
	l.learn(s)
	checked := 0
	for i := 0; i < len(m.weights); i += 37 {
		if math.Abs(float64(l.gradient[i])) < 1e-3 {
			continue
		}
		const step = 1.0 / 1024
		m.weights[i] += step
		above := loss()
		m.weights[i] -= 2 * step
		slope := (above - loss()) / (2 * step)
		m.weights[i] += step
		if checked++; math.Abs(slope-float64(l.gradient[i])) > 5e-4+0.05*math.Abs(slope) {
			t.Errorf("weight %d of row %d has gradient %v and slope %v", i%m.width, i/m.width, l.gradient[i], slope)
		}
	}
	if checked < 5 {
		t.Errorf("only %d weights were checked", checked)
	}
}

func TestLabelsLookAheadButNotPastARandomMove(t *testing.T) {
	guess := sample{chances: 0.5}
	got := label([]turn{{guess, false}, {sample{chances: 0.2}, true}, {guess, false}, {sample{chances: 0}, false}}, 0)
	for i, want := range []float32{0.15 + 0.7*0.8, 0.2, 0.15 + 0.7, 0} {
		if math.Abs(float64(got[i].chances-want)) > 1e-6 {
			t.Errorf("turn %d is labelled %v, want %v", i, got[i].chances, want)
		}
	}
}

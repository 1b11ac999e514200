package train

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

func tinyRun(t *testing.T) Config {
	t.Helper()
	return Config{
		Dir: t.TempDir(), Width: 64, Generations: 2, Games: 8, Nodes: 60, Window: 1500,
		FitPositions: 3 * leastBatch, LearningRate: 0.01, MatchGames: 4, Seed: 7, Threads: 2,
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
	config.Generations, config.Games, config.Nodes, config.Window = 1, 500, 150, 100_000
	config.FitPositions, config.LearningRate, config.MatchGames = 400_000, 0.004, 100
	var result Generation
	config.Finished = func(g Generation) { result = g }
	if err := Run(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	if result.HeldOut.Value >= result.ChampionHeldOut.Value || result.HeldOut.Policy >= result.ChampionHeldOut.Policy {
		t.Errorf("the held-out loss did not fall: %+v", result)
	}
	if result.Wins < 62 || !result.Promoted || !bytes.Equal(contents(t, config, championFile), contents(t, config, networkFile(1))) {
		t.Errorf("got %+v", result)
	}
}

func TestAWeakerChallengerIsNotPromoted(t *testing.T) {
	config := tinyRun(t)
	config.Generations, config.From, config.MatchGames = 1, nnue.Narrow(), 10
	if err := Run(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(contents(t, config, championFile), nnue.Narrow().Encode()) {
		t.Error("a barely trained network replaced the shipped one")
	}
}

func TestAVersion1FolderGoesOn(t *testing.T) {
	config := tinyRun(t)
	if err := os.CopyFS(config.Dir, os.DirFS("testdata/version1")); err != nil {
		t.Fatal(err)
	}
	config.Width, config.Games, config.LearningRate = 0, 0, 0.2
	var results []Generation
	config.Finished = func(g Generation) { results = append(results, g) }
	if err := Run(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	if len(results) != 1 || results[0].Number != 2 || results[0].Positions != 297 {
		t.Errorf("got %+v, want generation 2 alone, fitted to the 300 old positions less 3", results)
	}
	if network, err := folder(config.Dir).network(networkFile(2)); err != nil || network.Mixes == [nnue.Phases]nnue.Mix{} {
		t.Errorf("the second layer has learned nothing (%v)", err)
	}
}

func TestHeldOutPositionsAreNeverInTheWindow(t *testing.T) {
	f, samples := folder(t.TempDir()), slices.Repeat(someSamples()[:1], 600)
	for i := range samples {
		samples[i].chances = float32(i) / 600
	}
	if err := errors.Join(f.write(gamesFile(1), encodeSamples(samples[:200])), f.write(gamesFile(2), encodeSamples(samples[200:]))); err != nil {
		t.Fatal(err)
	}
	window, heldOut, err := f.window(2, 1000)
	if err != nil || !slices.Equal(window, slices.Concat(samples[200:596], samples[:198])) || !slices.Equal(heldOut, slices.Concat(samples[596:], samples[198:200])) {
		t.Errorf("got %d and %d positions, %v", len(window), len(heldOut), err)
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
	network := nnue.Narrow()
	m := modelOf(network)
	if !bytes.Equal(m.network().Encode(), network.Encode()) {
		t.Error("a network changes on its way through the model")
	}
	l, evaluator, samples := newLearner(m), nnue.NewEvaluator(network, 0), someSamples()
	for _, s := range samples {
		// The engine's second layer reads activations of 7 bits.
		if fitted, played := sigmoid(float64(l.forward(s.board))), sigmoid(float64(evaluator.Start(s.board))/nnue.HeadScale); math.Abs(fitted-played) > 0.03 {
			t.Errorf("%x is worth %v to the model and %v to the engine", s.board, fitted, played)
		}
		l.learn(s)
	}
	if fitted, played := l.loss.Policy/float64(len(samples)), heldOutLoss(network, samples).Policy; math.Abs(fitted-played) > 0.03 {
		t.Errorf("the policy's loss is %v to the model and %v to the engine", fitted, played)
	}
}

func TestAWidenedModelJudgesAsBefore(t *testing.T) {
	m := modelOf(nnue.Narrow())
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
	checked, samples := map[part]int{}, someSamples()
	// In a quiet position the second layer may be all off.
	for turn := 6; turn < len(samples); turn += 8 {
		// The loss is clamped where the estimate is all but certain.
		if s := samples[turn].mirror(); math.Abs(float64(newLearner(modelOf(nnue.Narrow())).forward(s.board))) < 6 {
			checkGradient(t, s, checked)
		}
	}
	if len(checked) < 4 {
		t.Errorf("only these parts were checked: %v", checked)
	}
}

func checkGradient(t *testing.T, s sample, checked map[part]int) {
	m := modelOf(nnue.Narrow())
	s.chances = 0.99 // far from the estimate, so that the slopes are steep
	probe := newLearner(m)
	loss := func() float64 {
		probe.loss = Loss{}
		probe.learn(s)
		return probe.loss.Value + policyWeight*probe.loss.Policy
	}
	l := newLearner(m)
	l.negligible, l.doubtWeight = 0, 0
	l.learn(s)
	l.settle()
	here := loss()
	for i := range m.weights {
		if isMix := i >= modelRows*m.width; !isMix && i%37 != 0 || math.Abs(float64(l.gradient.weights[i])) < 1e-3 {
			continue
		}
		const step = 1.0 / 1024
		m.weights[i] += step
		above := (loss() - here) / step
		m.weights[i] -= 2 * step
		below := (here - loss()) / step
		m.weights[i] += step
		// The two slopes differ where an activation has a kink.
		gradient := float64(l.gradient.weights[i])
		leeway := 1e-3 + 0.05*math.Abs(gradient)
		checked[partOf(i/m.width)]++
		if gradient < min(above, below)-leeway || gradient > max(above, below)+leeway {
			t.Errorf("weight %d of row %d has gradient %v and slopes %v and %v", i%m.width, i/m.width, gradient, below, above)
		}
	}
}

func TestTheDoubtSettlesAtTheMeanError(t *testing.T) {
	// The value is wrong by half a logit and by one and a half, so by twice nnue.UsualError on average.
	slope := func(doubt float32) float32 {
		return doubtSlope(doubt, 0, float32(sigmoid(0.5))) + doubtSlope(doubt, 1, float32(sigmoid(-0.5)))
	}
	if slope(0.9) >= 0 || slope(1.1) <= 0 {
		t.Errorf("the slopes around a doubling are %v and %v", slope(0.9), slope(1.1))
	}
}

func TestTheShippedDoubtForetellsTheError(t *testing.T) {
	player, evaluator := engine.New(engine.Options{HashMB: 1}), nnue.NewEvaluator(nnue.Narrow(), 0)
	var doubts, misses [2]float64 // of the surer positions, and of the others
	for game := range uint64(20) {
		for _, s := range playAlone(player, 300, rand.New(rand.NewPCG(2, game))) {
			value := float64(evaluator.Start(s.board))
			if doubt := evaluator.Doubt(0); math.Abs(value) < nnue.HeadScale && s.chances > 0.001 && s.chances < 0.999 {
				group := min(doubt/(nnue.UsualError/2), 1)
				doubts[group] += float64(doubt)
				misses[group] += math.Abs(value - nnue.HeadScale*math.Log(float64(s.chances/(1-s.chances))))
			}
		}
	}
	for group := range doubts {
		if ratio := misses[group] / doubts[group]; !(ratio > 0.7 && ratio < 1.4) {
			t.Errorf("the errors add up to %.0f, and the doubts to %.0f", misses, doubts)
		}
	}
}

func TestAxesTurnToTheEigenvectors(t *testing.T) {
	a := newAxes(nnue.WidthStep)
	// The evidence is 9 along (1, 1), 1 along (1, -1), and nothing in any other direction.
	copy(a.evidence.row(0), []float32{5, 4})
	copy(a.evidence.row(1), []float32{4, 5})
	for range 10 {
		a.turn()
	}
	for i, want := range [][]float64{{math.Sqrt2 / 2, math.Sqrt2 / 2, 0}, {-math.Sqrt2 / 2, math.Sqrt2 / 2, 0}, {0, 0, 1}} {
		if got := a.basis.row(i)[:3]; !slices.EqualFunc(got, want, func(x float32, y float64) bool { return math.Abs(float64(x)-y) < 1e-4 }) {
			t.Errorf("axis %d is %v, want %v", i, got, want)
		}
	}
}

func TestLabelsLookAheadButNotPastARandomMove(t *testing.T) {
	guess := sample{chances: 0.5}
	got := label([]turn{{sample: guess}, {sample: sample{chances: 0.2}, strayed: true}, {sample: guess}, {sample: sample{chances: 0}}}, 0)
	for i, want := range []float32{0.15 + 0.7*0.8, 0.2, 0.15 + 0.7, 0} {
		if math.Abs(float64(got[i].chances-want)) > 1e-6 {
			t.Errorf("turn %d is labelled %v, want %v", i, got[i].chances, want)
		}
	}
}

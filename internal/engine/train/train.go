// Package train makes the engine's network from self-play alone.
//
// A generation has three stages: the champion plays itself, a challenger is
// fitted to the newest positions, and a match decides whether it takes over.
package train

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// Config describes a run. The same Config gives the same networks on one kind
// of processor, however often the run is interrupted.
type Config struct {
	// Dir holds the run. If it already holds one, that run goes on.
	Dir string
	// From is a new run's first champion; nil starts from random weights.
	From *nnue.Network
	// Width is the challengers' hidden layer; 0 keeps the last one's. A wider
	// layer adds units to the last, and a narrower one starts from random weights.
	Width int
	// Generations is the number of the generation to stop after.
	Generations int

	Games        int    // of self-play in a generation
	Nodes        uint64 // a move
	Window       int    // the number of newest positions that fitting draws on
	FitPositions int    // drawn in a generation
	LearningRate float64
	MatchGames   int

	Seed    uint64
	Threads int

	// Progress is called often, by one goroutine at a time.
	Progress func(Progress)
	// Finished is called after each generation.
	Finished func(Generation)
}

// Progress is how far a stage of a generation has come.
type Progress struct {
	Generation  int
	Stage       string
	Done, Total int
}

// Generation is what a generation achieved.
type Generation struct {
	Number    int
	Positions int // in the window
	Loss      Loss
	// HeldOut and ChampionHeldOut are the challenger's loss and its opponent's on
	// positions that no fit draws on. Their value is 0 for a perfect network.
	HeldOut, ChampionHeldOut Loss
	Wins                     int // of the challenger, in Config.MatchGames
	Promoted                 bool
}

// firstWidth is that of a run which is given neither a width nor a network.
const firstWidth = 256

type run struct {
	Config
	folder     folder
	generation int
	champion   *nnue.Network
	// latest is the last challenger. Fitting goes on from it even if it lost,
	// because a match this short often errs.
	latest *nnue.Network
}

// Run trains until the last generation is done or ctx is cancelled.
func Run(ctx context.Context, config Config) error {
	r := &run{Config: config, folder: folder(config.Dir)}
	if err := r.resume(); err != nil {
		return err
	}
	for r.generation < r.Generations {
		r.generation++
		result, err := r.runGeneration(ctx)
		if err != nil {
			return err
		}
		r.Finished(result)
	}
	return nil
}

func (r *run) resume() (err error) {
	if err := os.MkdirAll(r.Dir, 0o755); err != nil {
		return err
	}
	if !r.folder.has(championFile) {
		first := r.From
		if first == nil {
			first = newModel(cmp.Or(r.Width, firstWidth), r.random(streamWeights, 0)).network()
		}
		if err := r.folder.write(championFile, first.Encode()); err != nil {
			return err
		}
	}
	r.champion, err = r.folder.network(championFile)
	if err != nil {
		return err
	}
	r.latest = r.champion
	r.generation = r.folder.lastGeneration()
	if r.generation > 0 {
		r.latest, err = r.folder.network(networkFile(r.generation))
	}
	return err
}

func (r *run) runGeneration(ctx context.Context) (Generation, error) {
	window, heldOut, err := r.gatherPositions(ctx)
	if err != nil {
		return Generation{}, err
	}
	result := Generation{Number: r.generation, Positions: len(window)}

	m := modelOf(r.latest)
	if r.Width != 0 && r.Width != m.width {
		m = m.resized(r.Width, r.random(streamWeights, 0))
	}
	m.wake(window, r.random(streamWeights, 1))
	result.Loss, err = r.fit(ctx, m, window)
	if err != nil {
		return result, err
	}
	r.latest = m.network()
	result.HeldOut = heldOutLoss(r.latest, heldOut)
	result.ChampionHeldOut = heldOutLoss(r.champion, heldOut)

	result.Wins, err = r.challenge(ctx, r.latest)
	if err != nil {
		return result, err
	}
	result.Promoted = 2*result.Wins > r.MatchGames
	if result.Promoted {
		r.champion = r.latest
		if err := r.folder.write(championFile, r.champion.Encode()); err != nil {
			return result, err
		}
	}
	return result, r.folder.write(networkFile(r.generation), r.latest.Encode())
}

// gatherPositions plays this generation's games, unless an interrupted run
// already has, and returns the window.
func (r *run) gatherPositions(ctx context.Context) (window, heldOut []sample, err error) {
	if !r.folder.has(gamesFile(r.generation)) {
		samples, err := r.selfPlay(ctx)
		if err != nil {
			return nil, nil, err
		}
		if err := r.folder.write(gamesFile(r.generation), encodeSamples(samples)); err != nil {
			return nil, nil, err
		}
	}
	window, heldOut, err = r.folder.window(r.generation, r.Window)
	if err == nil && len(window) == 0 {
		err = errors.New("there are no positions to learn from: play at least one game")
	}
	return window, heldOut, err
}

package train

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// folder is where a run is kept. For generation N it holds NNNN.games, the
// self-play positions, and NNNN.nnue, the network fitted after them, which is
// written last and so marks the generation as done. champion.nnue is the
// strongest network so far.
type folder string

const championFile = "champion.nnue"

func gamesFile(generation int) string   { return fmt.Sprintf("%04d.games", generation) }
func networkFile(generation int) string { return fmt.Sprintf("%04d.nnue", generation) }

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

func (f folder) has(name string) bool {
	_, err := os.Stat(f.path(name))
	return !errors.Is(err, fs.ErrNotExist)
}

// write replaces a file whole, so that a kill never leaves half of one.
func (f folder) write(name string, content []byte) error {
	partial := f.path(name + ".partial")
	if err := os.WriteFile(partial, content, 0o644); err != nil {
		return err
	}
	return os.Rename(partial, f.path(name))
}

// lastGeneration returns the number of the last finished generation, or 0.
func (f folder) lastGeneration() int {
	generation := 0
	for f.has(networkFile(generation + 1)) {
		generation++
	}
	return generation
}

// heldOutShare is the part of each file that is never fitted to. It is the end
// of the file, so that at most one game is on both sides.
const heldOutShare = 100

// window returns the newest positions up to this generation, at most size, and
// those held out of the same files. Older files may have been deleted to save space.
func (f folder) window(generation, size int) (window, heldOut []sample, err error) {
	var parts [][]sample
	for ; generation > 0 && size > 0 && f.has(gamesFile(generation)); generation-- {
		samples, err := f.samples(gamesFile(generation))
		if err != nil {
			return nil, nil, err
		}
		fitted := len(samples) - len(samples)/heldOutShare
		heldOut = append(heldOut, samples[fitted:]...)
		samples = samples[:min(fitted, size)]
		parts = append(parts, samples)
		size -= len(samples)
	}
	return slices.Concat(parts...), heldOut, nil
}

func (f folder) network(name string) (*nnue.Network, error) { return nnue.Load(f.path(name)) }

func (f folder) samples(name string) ([]sample, error) {
	content, err := os.ReadFile(f.path(name))
	if err != nil {
		return nil, err
	}
	samples, err := decodeSamples(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path(name), err)
	}
	return samples, nil
}

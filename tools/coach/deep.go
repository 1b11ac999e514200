package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// figures is what every review says of a game in numbers, under the names that `review --json` prints.
type figures struct {
	Moves []figure `json:"moves"`
}

type figure struct {
	Chances int `json:"chances"`
	Loss    int `json:"loss"`
}

// deepReview gives every position so many nodes, in the order of play. It shares none of the review's savings.
func deepReview(game notation.Game, nodes uint64) (deep figures) {
	const hashMB = 16
	c := coach.New(engine.New(engine.Options{HashMB: hashMB}))
	percent := func(o coach.Opinion) int { return int(math.Round(100 * o.Chances)) }
	before := c.Judge(game.Start, nodes)
	for pos, m := range fact.Along(game.Start, game.Moves()) {
		after := c.Judge(fact.After(pos, m), nodes)
		f := figure{Chances: percent(after)}
		if pos.Turn() == rules.Blue {
			f.Chances = 100 - f.Chances
		}
		if best := before.Line[0]; m != best {
			f.Loss = max(percent(before)+percent(after)-100, 0)
			if f.Loss >= marked {
				f.Loss = max(percent(after)-percent(c.Judge(fact.After(pos, best), nodes)), 0)
			}
		}
		deep.Moves = append(deep.Moves, f)
		before = after
	}
	return deep
}

// keptDeepReview makes a game's deep review once for each engine, and keeps it in a folder.
func keptDeepReview(dir string, game notation.Game, nodes uint64) (deep figures, err error) {
	digest := sha256.Sum256(fmt.Append(nil, notation.FEN(game.Start), game.Moves()))
	path := filepath.Join(dir, fmt.Sprintf("%s-%d-%x.json", engine.Version(), nodes, digest[:8]))
	if kept, err := os.ReadFile(path); err == nil && json.Unmarshal(kept, &deep) == nil {
		return deep, nil
	}
	deep = deepReview(game, nodes)
	encoded, _ := json.Marshal(deep) // numbers always encode
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return deep, err
	}
	return deep, os.WriteFile(path, encoded, 0o644)
}

// Package mine finds puzzles in self-play, and proves them again.
package mine

import (
	"context"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// lastPlies is the end of a round in which puzzles are looked for.
	lastPlies = 24
	// A natural position has pieces left on both sides, in similar numbers.
	fewestPieces = 3
	widestLead   = 3
	// A defence is worth finding if it leaves this chance, by a search of defenceNodes.
	worthDefending = 0.3
	defenceNodes   = 30_000
)

// Options says how much to mine.
type Options struct {
	// Count is the number of puzzles wanted.
	Count int
	// Games is the most games to play. Their seeds count up from FirstSeed.
	Games     int
	FirstSeed uint64
	// Gentle mines beginners' games for short puzzles, from one move up.
	Gentle bool
	// Report, if set, is called after each game.
	Report func(games, puzzles int)
}

// Mine plays games until it has enough puzzles, at most one from each, spread
// over lengths and themes. If cancelled, it returns what it has with the error.
func Mine(ctx context.Context, options Options) (puzzle.Set, error) {
	m := miner{newExaminer(), engine.New(engine.Options{HashMB: 1}), newShelf(options.Count), options.Gentle}
	for game := 0; game < options.Games && len(m.shelf.set) < options.Count && ctx.Err() == nil; game++ {
		if p, ok := m.bestOf(options.FirstSeed + uint64(game)); ok {
			m.shelf.add(p)
		}
		if options.Report != nil {
			options.Report(game+1, len(m.shelf.set))
		}
	}
	return m.shelf.set, ctx.Err()
}

type miner struct {
	examiner
	engine *engine.Engine
	shelf  *shelf
	gentle bool
}

// bestOf returns the puzzle of one game that the shelf lacks most.
func (m miner) bestOf(seed uint64) (best puzzle.Puzzle, found bool) {
	moves, most := m.play(seed), 0.0
	for ply := max(len(moves)-lastPlies, 1); ply < len(moves); ply++ {
		pos := fact.After(rules.Start(), moves[:ply]...)
		if !isNatural(pos) {
			continue
		}
		p, ok := m.examine(pos)
		p.ID = puzzle.NewID(pos)
		p.Last = moves[ply-1]
		p.Game = seed
		if need := m.need(p); ok && need > most && m.isWorthwhile(p) {
			best = p
			most = need
			found = true
		}
	}
	return best, found
}

func (m miner) play(seed uint64) []rules.Move {
	if m.gentle {
		return beginnersPlay(m.engine, seed)
	}
	// The last tenth of a set waits for rare themes, which come from endings.
	return selfPlay(m.engine, seed, seed%3 == 0 || 10*len(m.shelf.set) >= 9*m.shelf.count)
}

// need is how much the set lacks such a puzzle. At 0 it is refused.
func (m miner) need(p puzzle.Puzzle) float64 {
	switch {
	case m.shelf.ids[p.ID]:
		return 0
	case m.gentle:
		return m.shelf.gentleNeed(p)
	case p.Moves < shortest || isAboutToLose(p.Position):
		return 0
	}
	return m.shelf.evenNeed(p)
}

func isNatural(pos rules.Position) bool {
	blue := pos.Pieces(rules.Blue).Count()
	red := pos.Pieces(rules.Red).Count()
	return min(blue, red) >= fewestPieces && max(blue-red, red-blue) <= widestLead
}

func (m miner) isWorthwhile(p puzzle.Puzzle) bool {
	// Taking the piece that has just moved is what anyone would do unasked, except a beginner under threat.
	if p.Best.To == p.Last.To && (!m.gentle || p.Kind == puzzle.Win) {
		return false
	}
	if p.Kind == puzzle.Win {
		return true
	}
	limits := engine.Limits{Nodes: defenceNodes, Only: []rules.Move{p.Best}}
	return m.engine.Search(p.Position, limits).Lines[0].Score.Chances() >= worthDefending
}

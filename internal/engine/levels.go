package engine

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/rules"
)

// Level is how strongly Play plays.
type Level = level.Level

// Elo is how strongly PlayAt plays.
type Elo = level.Elo

// The range of levels, and the page's first opponent.
const (
	MinLevel     = level.Min
	DefaultLevel = level.Default
	MaxLevel     = level.Max
)

// rung is a style, and its measured place on the scale.
type rung struct {
	elo Elo
	style
}

// rungs are close enough together that a mixture of two neighbours plays in between.
var rungs = []rung{
	{level.MinElo, style{nodes: 1, candidates: board.MaxMoves, instinct: 100, whim: 235, sight: 1}},
	{Level(1).Elo(), style{nodes: 1, candidates: board.MaxMoves, insight: 0, instinct: 100, whim: 66, sight: 1}},
	{Level(2).Elo(), style{nodes: 1, candidates: board.MaxMoves, insight: 4, instinct: 100, whim: 60, sight: 1}},
	{Level(3).Elo(), style{nodes: 1, candidates: board.MaxMoves, insight: 8, instinct: 100, whim: 56, sight: 2}},
	{Level(4).Elo(), style{nodes: 1, candidates: board.MaxMoves, insight: 17, instinct: 100, whim: 56, sight: 2}},
	{Level(5).Elo(), style{nodes: 1, candidates: board.MaxMoves, insight: 33, instinct: 100, whim: 56, sight: 3}},
	{Level(6).Elo(), style{nodes: 170, candidates: 6, insight: 70, instinct: 50, whim: 61, sight: 3}},
	{Level(7).Elo(), style{nodes: 290, candidates: 4, insight: 100, whim: 34, sight: 5}},
	{Level(8).Elo(), style{nodes: 900, candidates: 3, insight: 100, whim: 22, sight: maxPly}},
	{Level(9).Elo(), style{nodes: 2000, candidates: 2, insight: 100, whim: 12, sight: maxPly}},
	{2880, bestOf(4200)},
	{3130, bestOf(18_000)},
	{3400, bestOf(110_000)},
	{level.MaxElo, style{moveTime: 2 * time.Second, candidates: 1, insight: 100, whim: 5, sight: maxPly}},
}

func bestOf(nodes uint64) style {
	return style{nodes: nodes, candidates: 1, insight: 100, whim: 5, sight: maxPly}
}

// Glances reports whether a strength only looks at each move once, which takes no time worth a thread.
func Glances(strength Elo) bool {
	return slices.ContainsFunc(rungs, func(r rung) bool { return r.elo >= strength && r.nodes == 1 })
}

// styleAt draws one of the two styles around a strength, the nearer more often.
// Like a person, the player is then a little better on some moves than on others.
func styleAt(strength Elo, random *rand.Rand) style {
	strength = min(max(strength, level.MinElo), level.MaxElo)
	i, exact := slices.BinarySearchFunc(rungs, strength, func(r rung, elo Elo) int { return int(r.elo - elo) })
	if !exact && random.IntN(int(rungs[i].elo-rungs[i-1].elo)) >= int(strength-rungs[i-1].elo) {
		i--
	}
	return rungs[i].style
}

// Play returns the level's move, or false if the round is over. Below MaxLevel
// the move depends on the position and the seed alone. stop may be nil.
func (e *Engine) Play(position rules.Position, strength Level, seed uint64, stop func() bool) (rules.Move, bool) {
	played := e.PlayAt(position, strength.Elo(), seed, stop)
	if len(played.Lines) == 0 {
		return rules.Move{}, false
	}
	return played.Lines[0].Moves[0], true
}

// PlayAt is Play for any strength. The result's only line starts with the move
// to play, and there is none if the round is over. Only above the last rung
// that counts nodes does the move depend on the machine's speed.
func (e *Engine) PlayAt(position rules.Position, strength Elo, seed uint64, stop func() bool) Result {
	if position.Over() {
		return Result{}
	}
	random := rand.New(rand.NewPCG(seed, board.From(position).Hash()))
	s := styleAt(strength, random)
	limits := s.limits(position)
	limits.Stop = stop
	if s.nodes > 0 {
		e = e.afresh()
	}
	found := e.Search(position, limits)
	chosen := s.choose(position, found.Lines, random)
	// The network is not quite symmetric, and would otherwise always open on the same wing.
	if position == position.Mirror() && random.IntN(2) == 0 {
		for i, m := range chosen.Moves {
			chosen.Moves[i] = m.Mirror()
		}
	}
	found.Lines = []Line{chosen}
	return found
}

// afresh returns a small, cleared engine, so that neither the threads, the size
// of the table nor earlier searches change a move.
func (e *Engine) afresh() *Engine {
	if e.forLevels == nil {
		e.forLevels = New(Options{HashMB: 1, Network: e.options.LevelNetwork})
	}
	e.forLevels.Clear()
	return e.forLevels
}

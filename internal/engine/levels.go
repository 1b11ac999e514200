package engine

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/human"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/rules"
)

// Level is one of the animals, each of which has a strength and a habit.
type Level = level.Level

// Elo is a strength with no habit.
type Elo = level.Elo

// The range of levels, and the page's first opponent.
const (
	MinLevel     = level.Min
	DefaultLevel = level.Default
	MaxLevel     = level.Max
)

var fullStrength = bySearch{moveTime: 2 * time.Second}.choose

// animals holds the style of each level. A habit changes its owner's strength,
// so each style has been set by matches of its own.
var animals = [MaxLevel + 1]style{
	1:  byFeel{instinct: 46, sight: 1, habit: marches}.choose,
	2:  byFeel{instinct: 70, taste: 48, haste: 100, sight: 1, habit: hopsAslant}.choose,
	3:  byFeel{taste: 111, haste: 100, sight: 2, habit: rushes}.choose,
	4:  byFeel{taste: 270, haste: 5, sight: 2, habit: trades}.choose,
	5:  byThought{taste: 170, nodes: 1, tolerance: 130, habit: buildsAWall}.choose,
	6:  byThought{taste: 150, nodes: 300, tolerance: 15, indulgence: 30, habit: baits}.choose,
	7:  byThought{taste: 150, nodes: 500, tolerance: 26, indulgence: 10, habit: stormsTheWing}.choose,
	8:  byThought{taste: 150, nodes: 3600, tolerance: 12, indulgence: 7, habit: keepsHomeRow}.choose,
	9:  byThought{taste: 150, nodes: 3800, tolerance: 12, indulgence: 4, habit: takesTheMiddle}.choose,
	10: fullStrength,
}

// rung is a style with no habit, and its measured place on the scale.
type rung struct {
	elo   Elo
	style style
}

// rungs are close enough together that a mixture of two neighbours plays in between.
var rungs = []rung{
	{level.MinElo, byFeel{instinct: 20, sight: 1}.choose},
	{Level(1).Elo(), byFeel{instinct: 54, sight: 1}.choose},
	{Level(2).Elo(), byFeel{instinct: 70, taste: 48, haste: 100, sight: 1}.choose},
	{Level(3).Elo(), byFeel{taste: 133, haste: 100, sight: 2}.choose},
	{Level(4).Elo(), byFeel{taste: 130, haste: 31, sight: 2}.choose},
	{Level(5).Elo(), byFeel{taste: 170, haste: 12, sight: 3}.choose},
	{Level(6).Elo(), byThought{taste: 200, nodes: 100, tolerance: 140}.choose},
	{Level(7).Elo(), byThought{taste: 200, nodes: 300, tolerance: 80}.choose},
	{Level(8).Elo(), byThought{taste: 200, nodes: 900, tolerance: 51}.choose},
	{Level(9).Elo(), byThought{taste: 200, nodes: 2500, tolerance: 25}.choose},
	{2880, bySearch{nodes: 4200}.choose},
	{3130, bySearch{nodes: 18_000}.choose},
	{3400, bySearch{nodes: 110_000}.choose},
	{level.MaxElo, fullStrength},
}

// Opponent is whom the engine plays as.
type Opponent struct {
	Level Level
	// Elo, unless it is 0, is a strength to play at in place of the level's animal.
	Elo Elo
}

// Glances reports whether a strength only looks at each move once, which takes
// no time worth a thread. The same then holds for the animal of that strength.
func Glances(strength Elo) bool { return strength <= Level(5).Elo() }

// style returns the opponent's style for one move. Between two rungs it draws
// one of them, the nearer more often: like a person, the opponent is then a
// little better on some moves than on others.
func (o Opponent) style(random *rand.Rand) style {
	if o.Elo == 0 {
		return animals[min(max(o.Level, MinLevel), MaxLevel)]
	}
	return rungFor(o.Elo, random).style
}

func rungFor(strength Elo, random *rand.Rand) rung {
	strength = strength.Clamp()
	index := slices.IndexFunc(rungs, func(r rung) bool { return r.elo >= strength })
	upper := rungs[index]
	if upper.elo == strength {
		return upper
	}
	lower := rungs[index-1]
	if random.IntN(int(upper.elo-lower.elo)) < int(strength-lower.elo) {
		return upper
	}
	return lower
}

// Turn is what an opponent is told when it must move.
type Turn struct {
	Position rules.Position
	// Played holds the moves that led to Position, of which the last two count. It may be empty.
	Played []rules.Move
	Seed   uint64
	// Stop is as in [Limits], and may be nil.
	Stop func() bool
}

// PlayAs returns a result whose only line starts with the opponent's move, or
// that has no line if the round is over. Up to the last rung that counts nodes,
// the same turn gives the same move on every machine.
func (e *Engine) PlayAs(opponent Opponent, turn Turn) Result {
	if turn.Position.Over() {
		return Result{}
	}
	random := rand.New(rand.NewPCG(turn.Seed, board.From(turn.Position).Hash()))
	choose := opponent.style(random)
	return choose(e, turn, random)
}

// Play returns a level's move in a position whose past is not known, or false if the round is over.
func (e *Engine) Play(position rules.Position, animal Level, seed uint64, stop func() bool) (rules.Move, bool) {
	played := e.PlayAs(Opponent{Level: animal}, Turn{Position: position, Seed: seed, Stop: stop})
	if len(played.Lines) == 0 {
		return rules.Move{}, false
	}
	return played.Lines[0].Moves[0], true
}

// PlayAt is [Engine.PlayAs] for a strength, in a position whose past is not known.
func (e *Engine) PlayAt(position rules.Position, strength Elo, seed uint64, stop func() bool) Result {
	return e.PlayAs(Opponent{Elo: strength.Clamp()}, Turn{Position: position, Seed: seed, Stop: stop})
}

// afresh returns a small, cleared engine with the model of human moves, so that
// neither the threads, the size of the table nor earlier searches change a move.
func (e *Engine) afresh() *Engine {
	if e.forLevels == nil {
		network := e.options.LevelNetwork
		if network == nil {
			network = nnue.Narrow()
		}
		e.forLevels = New(Options{HashMB: 1, Network: network})
		e.forLevels.model = human.New(network)
	}
	e.forLevels.Clear()
	return e.forLevels
}

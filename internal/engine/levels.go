package engine

import (
	"math/rand/v2"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/rules"
)

// Level is how strongly Play plays.
type Level = level.Level

// The range of levels, and the page's first opponent.
const (
	MinLevel     = level.Min
	DefaultLevel = level.Default
	MaxLevel     = level.Max
)

// style is how a level chooses its move. Each candidate's appeal is what the
// search says of it, plus what instinct says, plus a whim. The whim is bounded,
// so a move must look good to one of the two to be played.
type style struct {
	// nodes is the search's budget; at 1 it looks at each move, and at recaptures and threats after it.
	nodes      uint64
	candidates int
	// insight and instinct weigh the two opinions, in percent.
	insight, instinct Score
	whim              Score
	// sight is the longest forced result, in moves, that the level is sure to notice.
	sight int
}

var styles = [MaxLevel]style{
	1: {nodes: 1, candidates: board.MaxMoves, insight: 0, instinct: 100, whim: 66, sight: 1},
	2: {nodes: 1, candidates: board.MaxMoves, insight: 4, instinct: 100, whim: 60, sight: 1},
	3: {nodes: 1, candidates: board.MaxMoves, insight: 8, instinct: 100, whim: 56, sight: 2},
	4: {nodes: 1, candidates: board.MaxMoves, insight: 19, instinct: 100, whim: 56, sight: 2},
	5: {nodes: 1, candidates: board.MaxMoves, insight: 42, instinct: 100, whim: 56, sight: 3},
	6: {nodes: 250, candidates: 6, insight: 100, instinct: 50, whim: 56, sight: 3},
	7: {nodes: 600, candidates: 4, insight: 100, whim: 34, sight: 5},
	8: {nodes: 1500, candidates: 3, insight: 100, whim: 22, sight: maxPly},
	9: {nodes: 4000, candidates: 2, insight: 100, whim: 12, sight: maxPly},
}

const (
	fullStrengthTime = 2 * time.Second
	// worstLook caps how bad a move can look, so that a weak level can overlook
	// a forced loss as it would any other mistake.
	worstLook = 600
)

// openingStyle varies full strength's first moves among those that are all but equal.
var openingStyle = style{candidates: 3, insight: 100, whim: 5, sight: maxPly}

// Play returns the level's move, or false if the round is over. Below MaxLevel
// the move depends on the position and the seed alone. stop may be nil.
func (e *Engine) Play(position rules.Position, strength Level, seed uint64, stop func() bool) (rules.Move, bool) {
	if position.Over() {
		return rules.Move{}, false
	}
	random := rand.New(rand.NewPCG(seed, board.From(position).Hash()))
	if strength < MaxLevel {
		return e.playInStyle(position, styles[max(strength, MinLevel)], random, stop), true
	}
	limits := Limits{MoveTime: fullStrengthTime, Stop: stop}
	if position.Pieces(position.Turn()).Count() == 16 && board.From(position).Own>>24 == 0 {
		limits.MultiPV = openingStyle.candidates
	}
	return openingStyle.choose(position, e.Search(position, limits).Lines, random), true
}

// playInStyle uses an engine of its own, so that neither the threads, the size
// of the table nor earlier searches change the move.
func (e *Engine) playInStyle(position rules.Position, s style, random *rand.Rand, stop func() bool) rules.Move {
	if e.forLevels == nil {
		e.forLevels = New(Options{HashMB: 1, Network: e.network})
	}
	e.forLevels.Clear()
	lines := e.forLevels.Search(position, Limits{Nodes: s.nodes, MultiPV: s.candidates, Stop: stop}).Lines
	return s.choose(position, lines, random)
}

func (s style) choose(position rules.Position, lines []Line, random *rand.Rand) rules.Move {
	best := lines[0]
	if s.notices(best.Score) {
		return best.Moves[0]
	}
	b := board.From(position)
	choice, top := best.Moves[0], -infinite
	for _, line := range lines {
		if s.notices(line.Score) {
			break // this and the rest lose at once
		}
		appeal := (s.insight*max(line.Score-best.Score, -worstLook)+s.instinct*instinct(b, board.MoveFrom(line.Moves[0])))/100 +
			Score(random.Int32N(int32(s.whim)+1)+random.Int32N(int32(s.whim)+1))
		if appeal > top {
			choice, top = line.Moves[0], appeal
		}
	}
	return choice
}

func (s style) notices(score Score) bool {
	moves, forced := score.Forced()
	return forced && max(moves, -moves) <= s.sight
}

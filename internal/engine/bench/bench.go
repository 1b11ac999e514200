// Package bench is a fixed amount of search, the same natively and in
// WebAssembly, for measuring speed and for noticing that the search has changed.
package bench

import (
	"time"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// fens are from the engine's games against itself, from the start to the late middle game.
var fens = []string{
	"pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1",
	"pppppppp/1pppp1p1/1p3pp1/8/6P1/P7/P1PPPP1P/PPPPPPPP w - - 0 1",
	"pppppppp/p1p1p3/p2pppp1/8/3P4/1P1P1PP1/1P1P2P1/PPPPPPPP b - - 0 1",
	"pppppppp/2p3p1/2p1ppp1/1pp5/5PP1/1PPP4/1PP2PP1/1PPPPPPP w - - 0 1",
	"p1pp1ppp/1pp2p2/1pppppp1/6p1/1P3P1P/1PP1P1P1/2P1P3/PPP1PPPP b - - 0 1",
	"ppp1pppp/2p3p1/2p1p1p1/Pp1p4/3p4/1PPP3P/1P4P1/PP1PPPPP w - - 0 1",
	"1ppp1ppp/3p4/2ppppp1/p1p3p1/P1PP1P2/2P1PPP1/8/PPPP1PPP b - - 0 1",
	"pppp1pp1/8/1ppppp2/1p3ppp/1PPP1P2/1PPP1PP1/6P1/1PP1PPP1 w - - 0 1",
}

// Positions returns the positions that Run searches.
func Positions() []rules.Position {
	positions := make([]rules.Position, len(fens))
	for i, fen := range fens {
		position, err := notation.ParseFEN(fen)
		if err != nil {
			panic(err)
		}
		positions[i] = position
	}
	return positions
}

// Result is the total of a run.
type Result struct {
	Nodes   uint64
	Elapsed time.Duration
	// Moves has the best move of each position.
	Moves []rules.Move
}

// NodesPerSecond is the speed of the run.
func (r Result) NodesPerSecond() uint64 {
	return uint64(float64(r.Nodes) / max(r.Elapsed, time.Microsecond).Seconds())
}

// Run searches each position afresh within the limits.
func Run(e *engine.Engine, limits engine.Limits) Result {
	var total Result
	for _, position := range Positions() {
		e.Clear()
		found := e.Search(position, limits)
		total.Nodes += found.Nodes
		total.Elapsed += found.Elapsed
		total.Moves = append(total.Moves, found.Lines[0].Moves[0])
	}
	return total
}

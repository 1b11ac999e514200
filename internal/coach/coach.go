// Package coach advises a player during a round, with hints and warnings, and
// gives the review and the puzzles their view of a position. The engine has
// opinions; whatever is said to be forced comes from the prover.
package coach

import (
	"errors"
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/rules"
)

// ErrStopped is returned by work that was cancelled.
var ErrStopped = errors.New("stopped")

const (
	// Horizon is the longest win that is looked for in every position.
	Horizon = 7
	// proofNodes settles nearly every question within the horizon.
	proofNodes = 60_000
	// HashMB suits the coach's short searches, for the prover and for an engine.
	HashMB = 4
)

// Searcher is the part of the engine that the coach needs.
type Searcher interface {
	Search(rules.Position, engine.Limits) engine.Result
}

// Solve proves who wins a position, however long the win is. It reports false if it gives up, or is stopped.
type Solve func(pos rules.Position, stop func() bool) (winner rules.Side, proved bool, err error)

// Coach joins an engine and a prover. It is not safe for concurrent use.
type Coach struct {
	searcher Searcher
	prover   *proof.Prover
	solve    Solve
	stop     func() bool
}

// New returns a coach that asks searcher for opinions.
func New(searcher Searcher) *Coach {
	return &Coach{searcher: searcher, prover: proof.New(HashMB)}
}

// Until returns the same coach, whose work ends early once stop returns true.
func (c *Coach) Until(stop func() bool) *Coach {
	return &Coach{c.searcher, c.prover, c.solve, stop}
}

// WithSolver returns the same coach, who can now settle wins that are too long for the prover.
func (c *Coach) WithSolver(solve Solve) *Coach {
	return &Coach{c.searcher, c.prover, solve, c.stop}
}

// Solve proves who wins. A coach without a solver proves nothing.
func (c *Coach) Solve(pos rules.Position) (winner rules.Side, proved bool, err error) {
	if c.solve == nil {
		return winner, false, nil
	}
	return c.solve(pos, c.stop)
}

// Clear forgets earlier work, so that what follows does not depend on it.
func (c *Coach) Clear() {
	c.prover.Clear()
	if remembering, ok := c.searcher.(interface{ Clear() }); ok {
		remembering.Clear()
	}
}

// Err returns [ErrStopped] if the work was cancelled, and so may be unfinished.
func (c *Coach) Err() error {
	if c.stop != nil && c.stop() {
		return ErrStopped
	}
	return nil
}

// Prove asks the prover, on the coach's usual budget, whether side wins by force.
func (c *Coach) Prove(pos rules.Position, side rules.Side, within int) proof.Result {
	return c.ProveWith(proofNodes, pos, side, within)
}

// ProveWith is [Coach.Prove] on a budget of so many nodes.
func (c *Coach) ProveWith(nodes uint64, pos rules.Position, side rules.Side, within int) proof.Result {
	return c.prover.Prove(pos, side, within, proof.Budget{Nodes: nodes, Stop: c.stop})
}

// Settle is [Coach.Prove] with no budget, for questions that must get an answer.
func (c *Coach) Settle(pos rules.Position, side rules.Side, within int) proof.Result {
	return c.ProveWith(0, pos, side, within)
}

// Opinion is how a position stands.
type Opinion struct {
	// Chances is the chance that the side to move wins, from 0 to 1.
	Chances float64
	// Line is the best play. It is empty when the round is over.
	Line []rules.Move
	// Forced is the length of a proven win, or negative that of a proven loss, or 0.
	Forced int
}

// Judge weighs a position with so many of the engine's nodes. Its line never
// walks into a proven loss that could be avoided.
func (c *Coach) Judge(pos rules.Position, nodes uint64) Opinion {
	if outcome, over := pos.Outcome(); over {
		if outcome.Winner == pos.Turn() {
			return Opinion{Chances: 1}
		}
		return Opinion{}
	}
	if win := c.Prove(pos, pos.Turn(), Horizon); win.Verdict == proof.Yes {
		return Opinion{Chances: 1, Line: win.Line, Forced: win.Moves}
	}
	if loss := c.Prove(pos, pos.Turn().Other(), Horizon); loss.Verdict == proof.Yes {
		return Opinion{Chances: 0, Line: loss.Line, Forced: -loss.Moves}
	}
	opinion, _ := c.Defend(pos, nodes, func(after rules.Position) bool {
		return c.Prove(after, after.Turn(), Horizon).Verdict != proof.Yes
	})
	return opinion
}

// Defend returns the engine's opinion of its favourite among the moves after
// which the position holds. If there is none, it returns the last move that it tried, and false.
func (c *Coach) Defend(pos rules.Position, nodes uint64, holds func(after rules.Position) bool) (Opinion, bool) {
	moves := pos.Moves()
	for {
		opinion := c.Choose(pos, moves, nodes)
		if holds(fact.After(pos, opinion.Line[0])) {
			return opinion, true
		}
		moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return m == opinion.Line[0] || !holds(fact.After(pos, m)) })
		if len(moves) == 0 || c.Err() != nil {
			return opinion, false
		}
	}
}

// Choose returns the engine's opinion of the best of some legal moves.
func (c *Coach) Choose(pos rules.Position, moves []rules.Move, nodes uint64) Opinion {
	best := c.searcher.Search(pos, engine.Limits{Nodes: nodes, Only: moves, Stop: c.stop}).Lines[0]
	return Opinion{Chances: best.Score.Chances(), Line: best.Moves}
}

// humanScale shrinks the engine's log-odds to fit the results of people, who let more leads slip.
// `go run ./tools/coach games` measures it.
const humanScale = 0.64

// ForPeople turns the engine's chance of winning, from 0 to 1, into a person's.
func ForPeople(chances float64) float64 {
	won := math.Pow(chances, humanScale)
	lost := math.Pow(1-chances, humanScale)
	return won / (won + lost)
}

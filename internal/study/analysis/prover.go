package analysis

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	proverMemoryMB = 48
	// recallNodes is enough to find again what the solver already holds, or what the rules show at once.
	recallNodes = 100
	// farAhead is the engine's chance of winning from which a proof is usually within reach.
	farAhead = 0.98
)

// moveBudgets are the nodes that each move gets in turn, once the position itself is
// proved. They grow, so that one hard move does not keep the easy ones waiting.
var moveBudgets = []uint64{recallNodes, 2_000, 20_000, 200_000}

// WorthProving reports whether the engine's chance of winning puts either side far enough ahead to try a proof unasked.
func WorthProving(chances float64) bool { return max(chances, 1-chances) >= farAhead }

// A Win is what the solver has proved: who wins, and one way in which the round may go.
type Win struct {
	Winner rules.Side
	Line   []rules.Move
}

// A Proof is all that has been proved of a position. Nothing in it rests on an estimate.
type Proof struct {
	// Position is nil until the position itself is proved.
	Position *Win
	// Moves has a win for each move that is settled. Its line starts with that move.
	Moves []Win
}

func (p Proof) settles(m rules.Move) bool {
	return slices.ContainsFunc(p.Moves, func(win Win) bool { return win.Line[0] == m })
}

// A Watcher follows the work on a proof. All its functions must be set.
type Watcher struct {
	// Stop is asked every few hundred nodes.
	Stop func() bool
	// Working is told every few thousand nodes how far the solver has come.
	Working func(solver.Progress)
	// Found is given the proof so far, whenever it has grown.
	Found func(Proof)
}

// A Prover proves positions and their moves, and then plays the winner against any defence.
// It takes one question at a time, and remembers its proofs between them.
type Prover struct {
	solver *solver.Solver
}

// NewProver returns a prover that the network guides.
func NewProver(network *nnue.Network) *Prover {
	return &Prover{solver.New(network, solver.Options{MemoryMB: proverMemoryMB})}
}

// Solver lends the solver, with its proofs, to work that has questions of its own.
func (p *Prover) Solver() *solver.Solver { return p.solver }

// Prove works on the position until it is proved or the watcher stops it, and then on each of its moves.
func (p *Prover) Prove(pos rules.Position, watcher Watcher) Proof {
	work := proving{solver: p.solver, position: pos, watcher: watcher}
	work.provePosition(recallNodes)
	work.proveMoves(recallNodes)
	work.provePosition(0)
	for _, nodes := range moveBudgets {
		work.proveMoves(nodes)
	}
	return work.proof
}

// Answer returns a move that is proved to win. It searches only if that part of the proof has been
// forgotten, and reports false if the mover has no win or it is stopped first.
func (p *Prover) Answer(pos rules.Position, stop func() bool) (rules.Move, bool) {
	return p.solver.Answer(pos, solver.Limits{Stop: stop})
}

// proving is the state of one call of Prove.
type proving struct {
	solver   *solver.Solver
	position rules.Position
	watcher  Watcher
	proof    Proof
	nodes    uint64
}

// provePosition has no limit if nodes is 0.
func (w *proving) provePosition(nodes uint64) {
	if w.proof.Position != nil {
		return
	}
	result := w.solve(w.position, nodes)
	if !result.Proved {
		return
	}
	win := Win{result.Winner, result.Line}
	w.proof.Position = &win
	if len(win.Line) > 0 && !w.proof.settles(win.Line[0]) {
		w.proof.Moves = append(w.proof.Moves, win)
	}
	w.watcher.Found(w.proof)
}

// proveMoves goes through all moves even once it is stopped, since the solver still tells what it knows without a search.
func (w *proving) proveMoves(nodes uint64) {
	settled := len(w.proof.Moves)
	for _, m := range w.position.Moves() {
		if w.proof.settles(m) {
			continue
		}
		next, _ := w.position.Play(m)
		if result := w.solve(next, nodes); result.Proved {
			w.proof.Moves = append(w.proof.Moves, Win{result.Winner, append([]rules.Move{m}, result.Line...)})
		}
	}
	if len(w.proof.Moves) > settled {
		w.watcher.Found(w.proof)
	}
}

func (w *proving) solve(pos rules.Position, nodes uint64) solver.Result {
	result := w.solver.Solve(pos, solver.Limits{
		Nodes: nodes,
		Stop:  w.watcher.Stop,
		Report: func(progress solver.Progress) {
			progress.Nodes += w.nodes
			w.watcher.Working(progress)
		},
	})
	w.nodes += result.Nodes
	return result
}

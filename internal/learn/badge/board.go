package badge

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/rules"
)

// The figures in the badges' descriptions.
const (
	lightningMoves = 15
	marathonMoves  = 40
	sweepCaptures  = 10
	comebackPieces = 3
)

// forcedMoves is the longest forced win that is looked for, in the winning side's moves.
const forcedMoves = 3

// Win is a round that was won on the board, from the usual start.
type Win struct {
	// Helped is set if the winner had help. The badges for finding one strong move are then not theirs.
	Helped bool

	// moves are both sides', and positions has the one before each move and then the last.
	moves     []rules.Move
	positions []rules.Position
	winner    rules.Side
	prover    *proof.Prover
}

// Replay plays moves from the usual start. It reports false unless they are legal and the last one wins.
func Replay(moves []rules.Move, prover *proof.Prover) (Win, bool) {
	pos := rules.Start()
	positions := append(make([]rules.Position, 0, len(moves)+1), pos)
	for _, move := range moves {
		next, err := pos.Play(move)
		if err != nil {
			return Win{}, false
		}
		pos = next
		positions = append(positions, pos)
	}
	outcome, over := pos.Outcome()
	return Win{moves: moves, positions: positions, winner: outcome.Winner, prover: prover}, over
}

var onTheBoard = map[ID]func(Win) bool{
	Keeper:      func(w Win) bool { return w.atSomeTurn(w.stopsOnLastStep) },
	Guards:      func(w Win) bool { return !w.atSomeTurn(w.leavesHome) },
	Flawless:    func(w Win) bool { return w.lost(w.winner) == 0 },
	Lightning:   func(w Win) bool { return w.ownMoves() <= lightningMoves },
	Marathon:    func(w Win) bool { return w.ownMoves() >= marathonMoves },
	Sweep:       func(w Win) bool { return w.lost(w.loser()) >= sweepCaptures },
	PhotoFinish: func(w Win) bool { return w.enemySteps(len(w.moves)) == 1 },
	Comeback:    func(w Win) bool { return w.atSomeTurn(w.staysFarBehind) },
	Sacrifice:   func(w Win) bool { return !w.Helped && w.atSomeTurn(w.sacrifices) },
	OnlyDefence: func(w Win) bool { return !w.Helped && w.atSomeTurn(w.findsOnlyDefence) },
}

// Winner returns the side that won.
func (w Win) Winner() rules.Side { return w.winner }

// Earns reports whether the win earns a badge. It never earns one that follows from the log.
func (w Win) Earns(id ID) bool {
	earns, isOnTheBoard := onTheBoard[id]
	return isOnTheBoard && earns(w)
}

func (w Win) loser() rules.Side { return w.winner.Other() }

func (w Win) ownMoves() int { return (len(w.moves) + 1) / 2 }

// lost counts the pieces of a side that were captured.
func (w Win) lost(side rules.Side) int {
	return w.positions[0].Pieces(side).Count() - w.positions[len(w.moves)].Pieces(side).Count()
}

// enemySteps returns how far the loser's leading piece is from the far row, after so many moves.
func (w Win) enemySteps(ply int) int {
	leader, found := fact.Leader(w.loser(), w.positions[ply].Pieces(w.loser()))
	if !found {
		return fact.HomeSteps
	}
	return fact.StepsLeft(w.loser(), leader)
}

// atSomeTurn reports whether a test holds for any of the winner's moves, each given by its place in the round.
func (w Win) atSomeTurn(holds func(ply int) bool) bool {
	for ply := int(w.winner); ply < len(w.moves); ply += 2 {
		if holds(ply) {
			return true
		}
	}
	return false
}

func (w Win) leavesHome(ply int) bool {
	return fact.StepsLeft(w.winner, w.moves[ply].From) == fact.HomeSteps
}

func (w Win) stopsOnLastStep(ply int) bool {
	move := w.moves[ply]
	return w.positions[ply].IsCapture(move) && fact.StepsLeft(w.loser(), move.To) == 1
}

// staysFarBehind counts after the winner's move, so that the middle of a trade is no deficit.
func (w Win) staysFarBehind(ply int) bool {
	after := w.positions[ply+1]
	return after.Pieces(w.loser()).Count()-after.Pieces(w.winner).Count() >= comebackPieces
}

func (w Win) forces(pos rules.Position, side rules.Side, within int) proof.Result {
	return w.prover.Wins(pos, side, within, proof.Budget{})
}

// sacrifices reports whether a move offers a piece that is taken at once, and is the quickest way to a forced win.
// A piece that is dropped while the win waits elsewhere on the board is no sacrifice.
func (w Win) sacrifices(ply int) bool {
	move := w.moves[ply]
	movesToEnd := (len(w.moves) - ply) / 2
	if movesToEnd == 0 || movesToEnd > forcedMoves || w.positions[ply].IsCapture(move) || w.moves[ply+1].To != move.To {
		return false
	}
	after := w.forces(w.positions[ply+1], w.winner, forcedMoves)
	return after.Verdict == proof.Yes && w.forces(w.positions[ply], w.winner, after.Moves).Verdict == proof.No
}

// findsOnlyDefence reports whether every other move would have lost by force. Taking a piece
// on its last step is too plain to count, and a move that wins the race is no defence.
func (w Win) findsOnlyDefence(ply int) bool {
	steps := w.enemySteps(ply)
	if steps == 1 || steps > forcedMoves {
		return false
	}
	pos := w.positions[ply]
	holds := func(move rules.Move) bool {
		return w.forces(fact.After(pos, move), w.loser(), forcedMoves).Verdict == proof.No
	}
	played := w.moves[ply]
	anotherHolds := slices.ContainsFunc(pos.Moves(), func(move rules.Move) bool { return move != played && holds(move) })
	return !anotherHolds && holds(played) && w.forces(w.positions[ply+1], w.winner, forcedMoves).Verdict == proof.No
}

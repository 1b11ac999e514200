package review

import (
	"errors"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// SolverNodes is the solver's work on one position of a deep review.
	SolverNodes = 1_000_000
	// tryNodes is its work on a try, for which the player waits: about two seconds in a browser at most.
	tryNodes = 200_000
	// worthSolving is the engine's chance, in percent, from which a side's win may be provable.
	worthSolving = 85
	// mostFailures is how many positions of one side's spell on top may resist the solver. Earlier ones are harder still.
	mostFailures = 2
)

var errUnfitProofs = errors.New("the proofs are not of this game")

// Proof says who wins, with best play, after so many of a game's moves.
type Proof struct {
	Ply    int  `json:"ply"`
	Winner Side `json:"winner"`
	// Move keeps the win, if the winner is to move.
	Move string `json:"move,omitempty"`
}

// Prove works back from the end of a game, so that each proof can rest on those of the positions after it. The quick
// review tells it where to try. The limits hold for each position, and report is told how far the work has come.
func Prove(s *solver.Solver, game notation.Game, quick Review, limits solver.Limits, report func(percent int)) ([]Proof, error) {
	if !quick.fits(game) {
		return nil, errUnfit
	}
	moves := game.Moves()
	position := func(ply int) rules.Position { return fact.After(game.Start, moves[:ply]...) }
	// found has a place for each position, and a spare one after the last.
	found := make([]*Proof, len(moves)+2)
	var failures [2]int
	for ply := len(moves); ply >= 0; ply-- {
		favourite, isFarAhead := quick.After(ply).favourite()
		failures[favourite.Other()] = 0
		switch later, mover := found[ply+1], SideOf(position(ply).Turn()); {
		case later != nil && later.Winner == mover:
			found[ply] = &Proof{ply, mover, moves[ply].String()}
		case later != nil || quick.After(ply).Proven || isFarAhead && failures[favourite] < mostFailures:
			found[ply] = solve(s, position(ply), ply, limits)
			if found[ply] == nil {
				failures[favourite]++
			}
			report(quick.shareSolved(ply))
		}
	}
	// What follows a proof gets a second try, since only that tells whether a move threw the win away.
	proofs := []Proof{}
	for ply, proof := range found {
		if proof == nil {
			continue
		}
		proofs = append(proofs, *proof)
		if ply < len(moves) && found[ply+1] == nil {
			found[ply+1] = solve(s, position(ply+1), ply+1, limits)
		}
	}
	if limits.Stop != nil && limits.Stop() {
		return nil, coach.ErrStopped
	}
	return proofs, nil
}

// SolveTry proves who wins after a player's try, on a budget that they can wait for.
func SolveTry(s *solver.Solver, pos rules.Position, stop func() bool) (winner rules.Side, proved bool) {
	result := s.Solve(pos, solver.Limits{Nodes: tryNodes, Stop: stop})
	return result.Winner, result.Proved
}

// shareSolved returns the percentage of the positions worth solving that lie at or after a ply.
func (r Review) shareSolved(ply int) int {
	done, all := 0, 0
	for each := range len(r.Moves) + 1 {
		if _, isFarAhead := r.After(each).favourite(); isFarAhead {
			all++
			if each >= ply {
				done++
			}
		}
	}
	return 100 * done / max(all, 1)
}

// favourite returns the side that is ahead, and whether its lead is worth the solver's time.
func (s Standing) favourite() (rules.Side, bool) {
	if s.Chances < 50 {
		return rules.Red, 100-s.Chances >= worthSolving
	}
	return rules.Blue, s.Chances >= worthSolving
}

// solve returns nil if the solver reaches its limits first.
func solve(s *solver.Solver, pos rules.Position, ply int, limits solver.Limits) *Proof {
	result := s.Solve(pos, limits)
	if !result.Proved {
		return nil
	}
	proof := &Proof{Ply: ply, Winner: SideOf(result.Winner)}
	if result.Winner != pos.Turn() || pos.Over() {
		return proof
	}
	if len(result.Line) == 0 {
		return nil
	}
	proof.Move = result.Line[0].String()
	return proof
}

// settlement is a proof, as the examiner looks it up. It has a move if the winner is to move.
type settlement struct {
	winner rules.Side
	move   rules.Move
}

// settledBy returns the positions that some proofs settle: their own, and those after their winning moves.
func settledBy(proofs []Proof, game notation.Game) (map[rules.Position]settlement, error) {
	moves := game.Moves()
	settled := map[rules.Position]settlement{}
	for _, proof := range proofs {
		if proof.Ply < 0 || proof.Ply > len(moves) {
			return nil, errUnfitProofs
		}
		pos := fact.After(game.Start, moves[:proof.Ply]...)
		winner := proof.Winner.Rules()
		if winner != pos.Turn() || pos.Over() {
			settled[pos] = settlement{winner: winner}
			continue
		}
		line := Replay(pos, []string{proof.Move})
		if line == nil {
			return nil, errUnfitProofs
		}
		settled[pos] = settlement{winner, line[0]}
		settled[fact.After(pos, line[0])] = settlement{winner: winner}
	}
	return settled, nil
}

package mine

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/rules"
)

// A win that has one best first move is between these lengths.
const (
	shortest = 2
	longest  = 7
)

// examiner finds the puzzle in a position. Its proofs have no budget, so its
// findings depend on the position alone, and checking a puzzle is finding it again.
type examiner struct {
	prover *proof.Prover
}

func newExaminer() examiner {
	const hashMB = 16
	return examiner{proof.New(hashMB)}
}

// fastest returns the length of side's fastest win within a limit, if it has one.
func (e examiner) fastest(pos rules.Position, side rules.Side, within int) (int, bool) {
	result := e.prover.Wins(pos, side, within, proof.Budget{})
	return result.Moves, result.Verdict == proof.Yes
}

func (e examiner) wins(pos rules.Position, side rules.Side, within int) bool {
	_, wins := e.fastest(pos, side, within)
	return wins
}

func (e examiner) line(pos rules.Position, within int) []rules.Move {
	return e.prover.Prove(pos, pos.Turn(), within, proof.Budget{}).Line
}

// examine returns the position's puzzle, without ID, Last and Game, if it holds one.
func (e examiner) examine(pos rules.Position) (puzzle.Puzzle, bool) {
	if pos.Over() {
		return puzzle.Puzzle{}, false
	}
	if p, ok := e.winAtOnce(pos); ok {
		return p, true
	}
	// Whatever may follow, the task is to stop the piece that is about to win.
	if isAboutToLose(pos) {
		return e.defence(pos)
	}
	if line := e.line(pos, longest); len(line) > 0 {
		return e.win(pos, line)
	}
	return e.defence(pos)
}

func isAboutToLose(pos rules.Position) bool {
	enemy := pos.Turn().Other()
	return pos.Pieces(enemy)&fact.Row(enemy, 1) != 0
}

// winAtOnce has no one best move, as a piece can mostly finish in several ways. It names the first.
func (e examiner) winAtOnce(pos rules.Position) (puzzle.Puzzle, bool) {
	for _, m := range pos.Moves() {
		if fact.After(pos, m).Over() {
			theme := e.theme(pos, []rules.Move{m})
			return puzzle.Puzzle{Position: pos, Kind: puzzle.Win, Moves: 1, Best: m, Theme: theme, Rating: glanceRating(pos, m, easiestFinish)}, true
		}
	}
	return puzzle.Puzzle{}, false
}

// win asks that no other first move wins even with a move to spare, so that the
// best one stands out to a person too. A zugzwang is let off the spare move:
// there, waiting a turn nearly always wins a turn later.
func (e examiner) win(pos rules.Position, line []rules.Move) (puzzle.Puzzle, bool) {
	p := puzzle.Puzzle{Position: pos, Kind: puzzle.Win, Moves: (len(line) + 1) / 2, Best: line[0]}
	rivalled := func(within int) bool {
		return slices.ContainsFunc(pos.Moves(), func(m rules.Move) bool {
			return m != p.Best && e.wins(fact.After(pos, m), pos.Turn(), within-1)
		})
	}
	if rivalled(p.Moves) || !e.isZugzwang(pos, line) && rivalled(p.Moves+1) {
		return p, false
	}
	p.Theme = e.theme(pos, line)
	p.Rating = e.winRating(pos, line)
	return p, p.Theme != ""
}

func (e examiner) defence(pos rules.Position) (puzzle.Puzzle, bool) {
	const longestThreat = 5
	p := puzzle.Puzzle{Position: pos, Kind: puzzle.Defend}
	enemy := pos.Turn().Other()
	threat := e.line(fact.Pass(pos), longestThreat)
	if len(threat) == 0 {
		return p, false
	}
	holding := 0
	for _, m := range pos.Moves() {
		if moves, lost := e.fastest(fact.After(pos, m), enemy, longestThreat); lost {
			p.Moves = max(p.Moves, moves)
			continue
		}
		p.Best = m
		holding++
		if holding > 1 {
			return p, false
		}
	}
	if holding == 0 || p.Moves == 0 || e.wins(fact.After(pos, p.Best), enemy, p.Moves+puzzle.Margin) {
		return p, false
	}
	p.Theme = e.theme(fact.Pass(pos), threat)
	p.Rating = defenceRating(p, (len(threat)+1)/2)
	return p, p.Theme != ""
}

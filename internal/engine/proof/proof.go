// Package proof answers one question exactly: does a side win by force within
// so many of its own moves? It has no evaluation and prunes nothing on a guess,
// so it alone may back the words "wins in so many moves".
package proof

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

// MaxMoves is the longest win that can be asked about.
const MaxMoves = 16

// Verdict is the answer to a question.
type Verdict uint8

// These are the verdicts. Unknown means that the budget ran out first.
const (
	Unknown Verdict = iota
	Yes
	No
)

// Budget limits the work on one question. The zero value sets no limit.
type Budget struct {
	Nodes uint64
	Stop  func() bool
}

// Result is an answer with its evidence.
type Result struct {
	Verdict Verdict
	// Moves is, for Yes, the fewest of its own moves in which the side wins.
	// Otherwise the side is proven not to win within Moves.
	Moves int
	// Line is, for Yes from [Prover.Prove], the fastest win against the longest
	// defence, from the position's side to move to the end of the round.
	Line []rules.Move
}

// Prover remembers what it has proven, so related questions get cheaper. It is
// not safe for concurrent use.
type Prover struct {
	table   table
	recent  [2*MaxMoves + 1]recentFindings
	history [2][board.MoveSlots]int32
	killers [2*MaxMoves + 1]board.Move

	nodes, limit uint64
	stop         func() bool
	spent        bool
}

// New returns a prover whose hash table takes at most hashMB megabytes.
func New(hashMB int) *Prover { return &Prover{table: newTable(hashMB)} }

// Clear forgets earlier questions. After it, a budget goes as far as a new prover's.
func (p *Prover) Clear() {
	clear(p.table)
	*p = Prover{table: p.table, nodes: p.nodes}
}

// Nodes returns the number of positions visited since New.
func (p *Prover) Nodes() uint64 { return p.nodes }

// Wins reports whether side, to move or not, wins by force within so many of
// its own moves. A round that side has already won is a win in 0. Beyond
// [MaxMoves] the answer is Yes or Unknown.
func (p *Prover) Wins(pos rules.Position, side rules.Side, within int, budget Budget) Result {
	if outcome, over := pos.Outcome(); over {
		if outcome.Winner == side {
			return Result{Verdict: Yes}
		}
		return Result{Verdict: No, Moves: within}
	}
	p.begin(budget)
	b := board.From(pos)
	attacking := pos.Turn() == side
	for moves := 1; moves <= within; moves++ {
		if moves > MaxMoves {
			return Result{Moves: MaxMoves}
		}
		succeeds, _ := p.search(b, pliesFor(moves, attacking))
		if p.spent {
			return Result{Moves: moves - 1}
		}
		if succeeds == attacking {
			return Result{Verdict: Yes, Moves: moves}
		}
	}
	return Result{Verdict: No, Moves: max(within, 0)}
}

// Prove is [Prover.Wins] with the line, which is paid from the same budget.
func (p *Prover) Prove(pos rules.Position, side rules.Side, within int, budget Budget) Result {
	result := p.Wins(pos, side, within, budget)
	if result.Verdict != Yes || result.Moves == 0 {
		return result
	}
	b := board.From(pos)
	turn := pos.Turn()
	for plies := pliesFor(result.Moves, turn == side); plies > 0; plies-- {
		m := p.bestMove(b, plies)
		if p.spent {
			return Result{Moves: result.Moves - 1}
		}
		result.Line = append(result.Line, m.For(turn))
		b = b.Play(m)
		turn = turn.Other()
	}
	return result
}

// bestMove returns the move that keeps the end exactly plies away: the attacker
// wins in time, and the defender outlasts a win that is one move faster.
func (p *Prover) bestMove(b board.Board, plies int) board.Move {
	left := plies - 1
	if !attackerMoves(plies) {
		left = plies - 3
	}
	var list [board.MaxMoves]board.Move
	moves := b.Moves(&list, board.Anywhere)
	sortByAppeal(b, moves)
	for _, m := range moves {
		next := b.Play(m)
		if next.Lost() || left < 0 {
			return m
		}
		if left == 0 {
			continue
		}
		if succeeds, _ := p.search(next, left); !succeeds || p.spent {
			return m
		}
	}
	panic("proof: a proven position has no move that keeps its result")
}

func pliesFor(moves int, attackerToMove bool) int {
	if attackerToMove {
		return 2*moves - 1
	}
	return 2 * moves
}

// attackerMoves reports whose turn it is: the last ply is always the attacker's.
func attackerMoves(plies int) bool { return plies&1 == 1 }

func (p *Prover) begin(budget Budget) {
	p.stop = budget.Stop
	p.limit = math.MaxUint64
	if budget.Nodes > 0 {
		p.limit = p.nodes + min(budget.Nodes, math.MaxUint64-p.nodes)
	}
	p.spent = p.stop != nil && p.stop()
	p.ageHistory()
}

// visit counts a node, and reports whether the budget allows it.
func (p *Prover) visit() bool {
	const pollEvery = 256
	if p.spent || p.nodes >= p.limit {
		p.spent = true
		return false
	}
	p.nodes++
	if p.nodes%pollEvery == 0 && p.stop != nil {
		p.spent = p.stop()
	}
	return !p.spent
}

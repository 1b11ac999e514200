package audit

import (
	"math/rand/v2"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/solver"
	proofchecker "github.com/breakthrough/breakthrough/internal/engine/solver/checker"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// proofCheckers are for what a deep review says that it has proved.
var proofCheckers = map[string]checker{
	"coach.proof.threw": func(c *claim) bool {
		return c.spellsMove() && c.namesLastWin() && c.tale.referee.confirms(c.after, c.enemy)
	},
	"coach.proof.last-win": func(c *claim) bool { return c.onMove() && c.namesLastWin() && !c.verdict().Proven },
	"coach.proof.lost-from": func(c *claim) bool {
		return c.spellsMove() && c.staysLost() && !c.tale.review.After(c.tale.ply-1).IsWonBy(c.enemy)
	},
	"coach.proof.lost-since": func(c *claim) bool {
		return c.value("played") == notation.MoveText(c.before, c.move) && c.staysLost() && c.tale.review.After(c.tale.ply-1).IsWonBy(c.side)
	},
	"coach.proof.lost-from-start": func(c *claim) bool { return c.speaksOfSubject() && c.tale.ply == 0 && c.staysLost() },
	"coach.proof.won-at-end": func(c *claim) bool {
		t := c.tale
		return c.speaksOfSubject() && t.referee.confirms(t.after(len(t.review.Moves)), t.subject)
	},
	"coach.proof.open-at-end": func(c *claim) bool { return !c.tale.review.After(len(c.tale.review.Moves)).Proven },
}

// namesLastWin reports whether the better move wins, and the review has no later win for the subject.
func (c *claim) namesLastWin() bool {
	t := c.tale
	wins := func(m rules.Move) bool {
		return c.value("better") == notation.MoveText(c.before, m) && m != c.move && t.referee.confirms(play(c.before, m), c.side)
	}
	winsLater := func(m review.Move) bool { return m.IsWonBy(t.subject) }
	return slices.ContainsFunc(c.before.Moves(), wins) && !slices.ContainsFunc(t.review.Moves[t.ply-1:], winsLater)
}

// staysLost reports whether the subject is lost in every position from the one on the board to the end.
func (c *claim) staysLost() bool {
	t := c.tale
	for ply := len(t.review.Moves); ply >= t.ply; ply-- {
		if !t.referee.confirms(t.after(ply), t.subject.Other()) {
			return false
		}
	}
	return true
}

// referee confirms the wins of one game. A solver of its own supplies the moves, and the plain checker plays them out.
type referee struct {
	solver *solver.Solver
	limits solver.Limits
	// played has the game's move in each of its positions.
	played   map[rules.Position]rules.Move
	verdicts map[winClaim]bool
}

type winClaim struct {
	pos    rules.Position
	winner rules.Side
}

func newReferee(game record.Game, nodes uint64) *referee {
	r := &referee{
		solver:   solver.New(nnue.Wide(), solver.Options{}),
		limits:   solver.Limits{Nodes: nodes},
		played:   map[rules.Position]rules.Move{},
		verdicts: map[winClaim]bool{},
	}
	pos := game.Terms.Start
	for _, m := range game.Moves() {
		r.played[pos] = m
		pos = play(pos, m)
	}
	return r
}

func (r *referee) confirms(pos rules.Position, winner rules.Side) bool {
	question := winClaim{pos, winner}
	if _, asked := r.verdicts[question]; !asked {
		r.verdicts[question] = r.playsOut(pos, winner)
	}
	return r.verdicts[question]
}

func (r *referee) playsOut(pos rules.Position, winner rules.Side) bool {
	const rounds = 5
	if m, inGame := r.played[pos]; inGame && pos.Turn() == winner && r.verdicts[winClaim{play(pos, m), winner}] {
		return true
	}
	if result := r.solver.Solve(pos, r.limits); !result.Proved || result.Winner != winner {
		return false
	}
	answer := func(pos rules.Position) (rules.Move, bool) { return r.solver.Answer(pos, r.limits) }
	claim := proofchecker.Claim{Position: pos, Winner: winner, Answer: answer}
	for seed := range uint64(rounds) {
		if claim.PlayAgainst(proofchecker.RandomDefender(rand.New(rand.NewPCG(seed, 0)))) != nil {
			return false
		}
	}
	return true
}

// Deepen makes a game's deep review, and checks every position that it calls proven, and its debriefs.
func (a *Audit) Deepen(played record.Game, quick review.Review) (review.Review, error) {
	// The referee finds its proofs afresh, and may be less lucky than the review was.
	const refereesShare = 20
	trySolver := solver.New(nnue.Wide(), solver.Options{})
	solve := func(pos rules.Position, stop func() bool) (rules.Side, bool, error) {
		winner, proved := review.SolveTry(trySolver, pos, stop)
		return winner, proved, nil
	}
	c, game := a.newCoach().WithSolver(solve), played.Notation()
	nodes := review.SolverNodes / max(a.Haste, 1)
	proofs, err := review.Prove(solver.New(nnue.Wide(), solver.Options{}), game, quick, solver.Limits{Nodes: nodes}, func(int) {})
	stretches := make([]review.Stretch, review.Stretches(game))
	for i := 0; i < len(stretches) && err == nil; i++ {
		stretches[i], err = review.ExamineDeeply(c, game, i, proofs)
	}
	if err != nil {
		return review.Review{}, err
	}
	deep, err := review.Join(game, stretches)
	if err != nil {
		return review.Review{}, err
	}
	a.referee = newReferee(played, refereesShare*nodes)
	for ply := len(deep.Moves); ply >= 0; ply-- {
		pos := tale{game: played}.after(ply)
		for _, side := range []rules.Side{rules.Blue, rules.Red} {
			if deep.After(ply).IsWonBy(side) {
				a.require("what a deep review calls proven is won", scene{before: pos}, func(*claim) bool { return a.referee.confirms(pos, side) })
			}
		}
	}
	a.Debriefs(c, played, deep)
	return deep, a.moves(c, game, deep)
}

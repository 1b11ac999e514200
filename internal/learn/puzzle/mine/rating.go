package mine

import (
	"math"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/rules"
)

// A puzzle is harder the longer it is, and the more moves look better than the
// right one. The weights are a judgement: no solvers' results stand behind them.
const (
	easiestWin     = 500
	easiestDefence = 650
	perMove        = 170
	perFirstDoubt  = 130
	perLaterDoubt  = 60

	easiestFinish = 120
	easiestStop   = 200
	perPiece      = 5
	perCapture    = 25
)

// glanceRating rates a puzzle of one move, which is only hard to see: on a full
// board, and among captures elsewhere.
func glanceRating(pos rules.Position, best rules.Move, easiest int) int {
	rating := easiest + perPiece*(pos.Pieces(rules.Blue)|pos.Pieces(rules.Red)).Count()
	for _, m := range pos.Moves() {
		if pos.IsCapture(m) && m.From != best.From {
			rating += perCapture
		}
	}
	return roundRating(float64(rating))
}

func (e examiner) winRating(pos rules.Position, line []rules.Move) int {
	rating := float64(easiestWin + perMove*((len(line)+1)/2-shortest))
	for i := 0; i < len(line)-1; i += 2 {
		weight := perLaterDoubt
		if i == 0 {
			weight = perFirstDoubt
		}
		now := fact.After(pos, line[:i]...)
		rating += float64(weight) * doubt(now, attackingLooks, func(m rules.Move) bool {
			return e.wins(fact.After(now, m), pos.Turn(), movesAfter(line, i+1))
		})
	}
	return roundRating(rating)
}

func defenceRating(p puzzle.Puzzle, threat int) int {
	if p.Moves == 1 {
		return glanceRating(p.Position, p.Best, easiestStop)
	}
	isBest := func(m rules.Move) bool { return m == p.Best }
	return roundRating(float64(easiestDefence+perMove*(threat-shortest)) + perFirstDoubt*doubt(p.Position, defendingLooks, isBest))
}

func roundRating(rating float64) int { return 10 * int(math.Round(rating/10)) }

// doubt is, in bits, how many wrong moves look as good as the best-looking right one.
func doubt(pos rules.Position, looks func(rules.Position, rules.Move) int, right func(rules.Move) bool) float64 {
	bar, wrong := math.MinInt, []int{}
	for _, m := range pos.Moves() {
		if right(m) {
			bar = max(bar, looks(pos, m))
		} else {
			wrong = append(wrong, looks(pos, m))
		}
	}
	tempting := 1.0
	for _, appeal := range wrong {
		if appeal >= bar {
			tempting++
		}
	}
	return math.Log2(tempting)
}

// attackingLooks favours far steps and captures, and shuns squares where the
// piece can be taken.
func attackingLooks(pos rules.Position, m rules.Move) int {
	side := pos.Turn()
	appeal := -2 * fact.StepsLeft(side, m.To)
	if pos.IsCapture(m) {
		appeal += 3
	}
	if fact.ExchangeOn(fact.After(pos, m), side, m.To).Lost() {
		appeal -= 5
	}
	// Nobody overlooks a piece that is about to win.
	if pos.IsCapture(m) && fact.StepsLeft(side.Other(), m.To) == 1 {
		appeal += 100
	}
	return appeal
}

// defendingLooks favours captures, then moves close to the leading enemy piece.
func defendingLooks(pos rules.Position, m rules.Move) int {
	enemy := pos.Turn().Other()
	if pos.IsCapture(m) {
		return fact.HomeSteps - fact.StepsLeft(enemy, m.To)
	}
	leader, _ := fact.Leader(enemy, pos.Pieces(enemy))
	files := leader.File() - m.To.File()
	ranks := leader.Rank() - m.To.Rank()
	return -max(files, -files, ranks, -ranks)
}

package puzzle

import (
	"cmp"
	"math/rand/v2"

	"github.com/breakthrough/breakthrough/rules"
)

// Filter narrows the choice of a puzzle. The zero value allows all.
type Filter struct {
	Topic Topic
	// Not is the ID of a puzzle to avoid, such as the one on the board.
	Not string
}

func (f Filter) allows(p Puzzle) bool {
	return (f.Topic == "" || f.Topic == p.Topic()) && p.ID != f.Not
}

// warmUp is the order of a new solver's first puzzles.
var warmUp = [WarmUp]Topic{
	WinInOne, WinInOne, StopRunner, WinInOne, StopRunner, RunnerWins, StopRunner, RunnerWins, RaceWins, RunnerWins,
}

// Next picks a puzzle near the solver's rating: a new one while there are any, then one
// that was failed or needed a hint, then any. It reports false if the filter allows none.
func (s Set) Next(progress Progress, filter Filter, seed uint64) (Puzzle, bool) {
	const (
		// spread lets puzzles a little easier or harder take their turn.
		spread = 150
		// comfort aims below the rating, so that about two in three are solved.
		comfort = 100
		// Each success in a row aims higher, so that a strong solver is not kept among easy puzzles.
		boldness, boldest = 40, 400
		// The puzzle of the least cost is chosen. These costs dwarf any distance in rating, so they sort the puzzles into tiers.
		tooHardToStart = 1 << 18
		playedAsRed    = 1 << 19
		seenBefore     = 1 << 20
		masteredBefore = 1 << 21
	)
	aim := progress.Rating - comfort + min(boldness*progress.Streak, boldest)
	if progress.warmingUp() {
		aim = 0
		filter.Topic = cmp.Or(filter.Topic, warmUp[progress.Finished])
	}
	random := rand.New(rand.NewPCG(seed, 0))
	best, least := Puzzle{}, -1
	for _, p := range s {
		if !filter.allows(p) {
			continue
		}
		cost := max(p.Rating-aim, aim-p.Rating) + random.IntN(spread)
		switch {
		case progress.warmingUp() && p.Position.Turn() == rules.Red:
			cost += playedAsRed
		case progress.warmingUp() && !p.IsEasy():
			cost += tooHardToStart
		}
		if result, seen := progress.Results[p.ID]; result.is(mastered) {
			cost = masteredBefore + random.IntN(seenBefore)
		} else if seen {
			cost += seenBefore
		}
		if least < 0 || cost < least {
			best = p
			least = cost
		}
	}
	return best, least >= 0
}

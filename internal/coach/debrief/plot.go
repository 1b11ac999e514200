package debrief

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/review"
)

// Kind names what happened in a game, as the loser lived it.
type Kind string

// The kinds of story. The first that fits is told.
const (
	// Open is a game with no result.
	Open Kind = "open"
	// CutShort ended off the board, while the loser was still in the game.
	CutShort Kind = "cut-short"
	// ThrownWin is the winner's comeback.
	ThrownWin Kind = "thrown-win"
	LostLead  Kind = "lost-lead"
	// Wild means that the loser blundered again and again, and was let off each time but the last.
	Wild Kind = "wild"
	// SecondChance means that the winner let the loser back in, briefly.
	SecondChance Kind = "second-chance"
	// HardStart was as good as lost before the first move, as with a handicap.
	HardStart Kind = "hard-start"
	// BadOpening means that the loser fell behind early, and for good.
	BadOpening  Kind = "bad-opening"
	OneBlunder  Kind = "one-blunder"
	TwoMistakes Kind = "two-mistakes"
	Squeeze     Kind = "squeeze"
)

// These are a person's chances, in percent, as the graph shows them.
const (
	winning   = 80
	leading   = 70
	even      = 50
	levelGame = 45
	lost      = 20
)

const (
	// These are falls in the graph, in points.
	blunderFall = 25
	mistakeFall = 20
	slipFall    = 8
	driftFall   = 4
	// openingPlies is the length of the opening.
	openingPlies = 22
	// chancePlies is the longest that a second chance lasts. After that, it is simply a level game again.
	chancePlies = 8
	// squeezePlies is the shortest that a squeeze lasts.
	squeezePlies = 8
)

// plot is the shape of a game's graph. Its fields are plies of the loser's moves, and depend on the kind.
type plot struct {
	kind Kind
	// key is the move on which the story turns, or 0 if there is none.
	key int
	// first and last are where the story begins and ends: the loser's peak, the two mistakes, or the ends of a slide.
	first, last int
	// blow is the move that took the last chance away, or 0.
	blow int
}

// findPlot reads the story off the loser's graph.
func (s story) findPlot() plot {
	p := s.firstPlotThatFits()
	p.blow = s.finalBlow()
	return p
}

func (s story) firstPlotThatFits() plot {
	switch {
	case !s.game.Over():
		return plot{kind: Open}
	case s.cutShort():
		return plot{kind: CutShort}
	}
	if p, found := s.lostAdvantage(ThrownWin, winning); found {
		return p
	}
	if p, found := s.lostAdvantage(LostLead, leading); found {
		return p
	}
	if len(s.losersMoves(1)) == 0 || s.graph[0] < review.Recovered && s.review.TurningPoint == 0 {
		return plot{kind: HardStart}
	}
	level := s.lastLevelMove()
	if p, found := s.wild(level); found {
		return p
	}
	if p, found := s.secondChance(level); found {
		return p
	}
	return s.decline(level)
}

// withHindsight returns the loser's graph, with each steep fall that the engine saw only
// after the winner's reply moved back to the loser's move that allowed it.
func (s story) withHindsight(graph []int) []int {
	for _, ply := range s.losersMoves(1) {
		if ply+1 < len(graph) && graph[ply]-graph[ply+1] >= mistakeFall {
			graph[ply] = graph[ply+1]
		}
	}
	return graph
}

// fall returns the points that the loser's graph falls with a move.
func (s story) fall(ply int) int { return s.graph[ply-1] - s.graph[ply] }

// losersMoves returns the plies of the loser's moves, from a ply on.
func (s story) losersMoves(from int) []int {
	var plies []int
	for _, m := range s.review.Moves {
		if m.Side.Rules() == s.loser && m.Ply >= from {
			plies = append(plies, m.Ply)
		}
	}
	return plies
}

// lastMoveFrom returns the last move that the loser made with at least these chances, or 0.
func (s story) lastMoveFrom(chances int) int {
	for _, ply := range slices.Backward(s.losersMoves(1)) {
		if s.graph[ply-1] >= chances {
			return ply
		}
	}
	return 0
}

// firstMoveBelow returns the loser's first move, from a ply on, that leaves less than these chances, or else their last move.
func (s story) firstMoveBelow(chances, from int) int {
	plies := s.losersMoves(from)
	for _, ply := range plies {
		if s.graph[ply] < chances {
			return ply
		}
	}
	return plies[len(plies)-1]
}

// steepestFirst returns the loser's moves between two plies, by how far the graph falls with each.
func (s story) steepestFirst(from, to int) []int {
	plies := slices.DeleteFunc(s.losersMoves(from), func(ply int) bool { return ply > to })
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(s.fall(b), s.fall(a)) })
	return plies
}

// lostAdvantage finds the last time that the loser stood so well, and the move that did most to end it.
func (s story) lostAdvantage(kind Kind, chances int) (plot, bool) {
	peak := s.lastMoveFrom(chances)
	if peak == 0 {
		return plot{}, false
	}
	p := plot{kind: kind, first: peak}
	p.key = s.steepestFirst(peak, s.firstMoveBelow(even, peak))[0]
	if s.fall(p.key) >= mistakeFall {
		return p, true
	}
	// The lead went in small slips, so the move that mattered may come later, or there may be none.
	end := s.firstMoveBelow(someChance, max(peak, s.lastLevelMove()))
	p.key = s.steepestFirst(peak, end)[0]
	if s.fall(p.key) < review.SteepFall && s.graph[end] < even {
		p.last = end
	}
	return p, s.fall(p.key) > 0
}

// mistakes returns the loser's moves, from a ply on, with which the graph falls by at least so much.
func (s story) mistakes(from, fall int) []int {
	return slices.DeleteFunc(s.losersMoves(from), func(ply int) bool { return s.fall(ply) < fall })
}

// lastLevelMove returns the last move that the loser made in a level game, or else their first.
// Chances that are only just fair count if they lasted, since the engine's figure wavers from move to move.
func (s story) lastLevelMove() int {
	plies := s.losersMoves(1)
	for _, ply := range slices.Backward(plies[1:]) {
		if chances := s.graph[ply-1]; chances >= levelGame || chances >= fairChance && s.graph[ply-3] >= fairChance {
			return ply
		}
	}
	return plies[0]
}

// finalBlow returns the move that took the loser from some chance to none, or 0 if the chances only ebbed away.
func (s story) finalBlow() int {
	ply := s.lastMoveFrom(lost)
	if ply == 0 || s.fall(ply) < mistakeFall || s.graph[ply] >= lost {
		return 0
	}
	return ply
}

// wild finds a game in which the loser was let off several blunders before the one that counted.
func (s story) wild(level int) (plot, bool) {
	const fewestLetOff = 3
	letOff := len(s.mistakes(1, blunderFall)) - len(s.mistakes(level, blunderFall))
	counted := s.mistakes(level, mistakeFall)
	if letOff < fewestLetOff || len(counted) == 0 {
		return plot{}, false
	}
	return plot{kind: Wild, key: counted[0]}, true
}

// secondChance finds a loser who was nearly lost, was given a level game, and soon lost it again.
func (s story) secondChance(level int) (plot, bool) {
	from := max(level-chancePlies, 0)
	low := slices.Min(s.graph[from:level])
	trough := from + slices.Index(s.graph[from:level], low)
	key := s.steepestFirst(trough+1, level)[0]
	return plot{kind: SecondChance, key: key, first: trough}, low <= someChance && s.graph[key-1] >= fairChance && s.fall(key) >= mistakeFall
}

// decline tells how the loser went from their last level game to a lost one.
func (s story) decline(level int) plot {
	slips, mistakes := s.mistakes(level, slipFall), s.mistakes(level, mistakeFall)
	// A mistake is the cause of the loss only if the game was still sound when it was made.
	isCause := len(mistakes) > 0 && s.graph[mistakes[0]-1] >= fairChance
	isBlunder := isCause && s.fall(mistakes[0]) >= blunderFall
	if len(slips) > 0 && slips[0] <= openingPlies && s.graph[slips[0]-1] >= review.Recovered && s.fall(slips[0]) < blunderFall {
		return plot{kind: BadOpening, key: slips[0]}
	}
	if isCause {
		// A second mistake is told only if it bears comparison with the first.
		key, worthTelling := mistakes[0], review.SteepFall
		if isBlunder {
			worthTelling = blunderFall
		}
		if later := s.steepestFirst(key+1, len(s.moves)); len(later) > 0 && s.fall(later[0]) >= worthTelling {
			return plot{kind: TwoMistakes, key: key, first: key, last: later[0]}
		}
		return plot{kind: OneBlunder, key: key}
	}
	return s.slide(level, max(s.lastMoveFrom(lost), level))
}

// slide is a squeeze between two of the loser's moves. It starts where the graph began to fall, and leaves a final blow to the sequel.
// One that is over too soon to be a squeeze, or that has a mistake in it, is told by its worst moves.
func (s story) slide(first, last int) plot {
	for first > 2 && s.graph[first-3] >= s.graph[first-1]+driftFall {
		first -= 2
	}
	squeeze := plot{kind: Squeeze, first: first, last: last}
	if start := s.lastMoveFrom(levelGame); start > 0 && start < first && s.fall(start) >= slipFall {
		squeeze.first = start
	}
	if last == s.finalBlow() && last-2 > squeeze.first {
		squeeze.last -= 2
	}
	hasMistake := s.fall(s.steepestFirst(squeeze.first, squeeze.last)[0]) >= mistakeFall
	if hasMistake {
		first = squeeze.first
	} else if last-first >= squeezePlies {
		return squeeze
	}
	switch steepest := s.steepestFirst(first, last); {
	case len(steepest) > 1 && s.fall(steepest[1]) >= review.SteepFall:
		return plot{kind: TwoMistakes, key: steepest[0], first: slices.Min(steepest[:2]), last: slices.Max(steepest[:2])}
	case hasMistake || s.fall(steepest[0]) >= blunderFall:
		return plot{kind: OneBlunder, key: steepest[0]}
	}
	return squeeze
}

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
	// Wild means that the winner, too, went wrong again and again.
	Wild Kind = "wild"
	// SecondChance means that the winner let the loser back in, briefly.
	SecondChance Kind = "second-chance"
	LostLead     Kind = "lost-lead"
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
	allButWon = 90
	winning   = 80
	leading   = 70
	even      = 50
	levelGame = 45
	behind    = 30
	lost      = 20
)

const (
	// blunderFall, mistakeFall and slipFall are falls in the graph, in points.
	blunderFall = 25
	mistakeFall = 12
	slipFall    = 8
	// openingPlies is the length of the opening.
	openingPlies = 22
	// chancePlies is the longest that a second chance lasts. After that, it is simply a level game again.
	chancePlies = 8
)

// plot is the shape of a game's graph. Its fields are plies of the loser's moves, and depend on the kind.
type plot struct {
	kind Kind
	// key is the move on which the story turns, or 0 if there is none.
	key int
	// first and last are where the story begins and ends: the loser's peak, the two mistakes, or the ends of a squeeze.
	first, last int
}

// findPlot reads the story off the loser's graph.
func (s story) findPlot() plot {
	switch {
	case !s.game.Over():
		return plot{kind: Open}
	case s.cutShort():
		return plot{kind: CutShort}
	}
	if p, found := s.lostAdvantage(ThrownWin, allButWon); found {
		return p
	}
	if p, found := s.wild(); found {
		return p
	}
	if p, found := s.lostAdvantage(ThrownWin, winning); found {
		return p
	}
	if p, found := s.secondChance(); found {
		return p
	}
	if p, found := s.lostAdvantage(LostLead, leading); found {
		return p
	}
	if s.graph[0] < review.Recovered && s.review.TurningPoint == 0 {
		return plot{kind: HardStart}
	}
	return s.decline()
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
	key := s.steepestFirst(peak, s.firstMoveBelow(even, peak))[0]
	return plot{kind: kind, key: key, first: peak}, s.fall(key) > 0
}

// wild finds a game in which the winner kept giving chances back, and the move with which the loser missed the last.
func (s story) wild() (plot, bool) {
	const fewestGifts = 4
	gifts, key := 0, 0
	for _, m := range s.review.Moves {
		switch isLosers := m.Side.Rules() == s.loser; {
		case !isLosers && -s.fall(m.Ply) >= mistakeFall:
			gifts++
		case isLosers && s.fall(m.Ply) >= mistakeFall && s.graph[m.Ply-1] > behind:
			key = m.Ply
		}
	}
	return plot{kind: Wild, key: key}, gifts >= fewestGifts && key > 0
}

// secondChance finds a loser who was behind, was given a level game or better, and soon lost it again.
func (s story) secondChance() (plot, bool) {
	last := s.lastMoveFrom(levelGame)
	for trough := last - 2; trough > 0 && trough >= last-chancePlies; trough -= 2 {
		if s.graph[trough] <= behind {
			key := s.steepestFirst(trough+1, last)[0]
			return plot{kind: SecondChance, key: key, first: trough}, s.graph[key-1] >= levelGame && s.fall(key) >= review.SteepFall
		}
	}
	return plot{}, false
}

// decline tells how a loser who was never clearly ahead went from a level game to a lost one.
func (s story) decline() plot {
	if len(s.losersMoves(1)) == 0 {
		return plot{kind: HardStart}
	}
	firstMove := s.losersMoves(1)[0]
	first := max(s.lastMoveFrom(levelGame), firstMove)
	slipped := max(s.lastMoveFrom(fairChance), firstMove)
	last := max(s.lastMoveFrom(lost), first)
	steepest := s.steepestFirst(first, last)
	early := s.steepestFirst(slipped, slipped+2)[0]
	switch key := steepest[0]; {
	case s.fall(slipped) >= blunderFall && s.graph[slipped] <= lost:
		return plot{kind: OneBlunder, key: slipped}
	case slipped <= openingPlies && last-slipped > chancePlies && s.fall(early) >= slipFall:
		return plot{kind: BadOpening, key: early}
	case s.twoStandOut(steepest):
		return plot{kind: TwoMistakes, key: key, first: min(key, steepest[1]), last: max(key, steepest[1])}
	case s.fall(key) >= blunderFall && s.graph[key-1] >= review.Recovered:
		return plot{kind: OneBlunder, key: key}
	}
	return plot{kind: Squeeze, first: first, last: last}
}

// twoStandOut reports whether the two steepest of some falls are blunders, or are mistakes that make up most of them all.
func (s story) twoStandOut(steepest []int) bool {
	if len(steepest) < 2 || s.fall(steepest[1]) < mistakeFall {
		return false
	}
	rest := 0
	for _, ply := range steepest[2:] {
		rest += max(s.fall(ply), 0)
	}
	return s.fall(steepest[1]) >= blunderFall || s.fall(steepest[0])+s.fall(steepest[1]) >= 2*rest
}

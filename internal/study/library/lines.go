package library

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/rules"
)

// People make their first moves in any order, and on either wing. So openings
// are told apart by their positions, and a mirror image counts as the same.
const (
	// A line is at least so many plies long, or it would say little more than which side one had.
	shortestLine = 6
	longestLine  = 12
	mostTroubles = 3
	// longestSetUp counts one side's own moves.
	longestSetUp = 5
)

// hasOpening reports whether a game began from the usual start, and went on long enough to show a line.
func (g *gist) hasOpening() bool { return g.field(startField) == "" && g.plies() >= shortestLine }

// layout is where the pieces stand, the same for a position and its mirror image.
type layout struct {
	blue, red rules.SquareSet
	plies     int
}

// layouts returns the layout after each of the first plies of a game from the usual start, with only the moves of some sides made.
func (g *gist) layouts(plies int, sides ...rules.Side) []layout {
	start := [2]rules.SquareSet{g.start.Pieces(rules.Blue), g.start.Pieces(rules.Red)}
	pieces, mirrored := start, start
	play := func(on *[2]rules.SquareSet, side rules.Side, m rules.Move) {
		on[side] ^= 1<<m.From | 1<<m.To
		on[side.Other()] &^= 1 << m.To
	}
	layouts := make([]layout, 0, plies)
	packed := g.field(movesField)
	for ply := range min(plies, g.plies()) {
		side := rules.Side(ply % 2)
		if !slices.Contains(sides, side) {
			continue
		}
		m := unpackMove(packed[2*ply:])
		play(&pieces, side, m)
		play(&mirrored, side, m.Mirror())
		least := pieces
		if slices.Compare(mirrored[:], pieces[:]) < 0 {
			least = mirrored
		}
		layouts = append(layouts, layout{least[rules.Blue], least[rules.Red], ply + 1})
	}
	return layouts
}

// firstMoves returns the moves that some sides made in the first plies of a game.
func (g *gist) firstMoves(plies int, sides ...rules.Side) []DrawnMove {
	var drawn []DrawnMove
	for ply, m := range g.moves()[:plies] {
		if before := g.positionAfter(ply); slices.Contains(sides, before.Turn()) {
			drawn = append(drawn, drawnMove(before, m))
		}
	}
	return drawn
}

// SetUp is the first moves that someone likes to make with a side, whatever the other side does.
type SetUp struct {
	Side record.Side `json:"side"`
	// Moves are as in the newest game that had them, and Pieces are those that they start from.
	Moves  []DrawnMove            `json:"moves"`
	Pieces map[string]record.Side `json:"pieces"`
	// Games counts those with this set-up, and Of all with that side.
	Games int `json:"games"`
	Of    int `json:"of"`
}

// usualSetUp returns the longest set-up that a side has in a third of some games, and in at least two.
// Failing that, it returns the commonest first move.
func usualSetUp(games []*gist, side rules.Side) (SetUp, bool) {
	type use struct {
		layout
		newest *gist
		games  int
	}
	var uses []*use
	byLayout := map[layout]*use{}
	for _, g := range games {
		for _, reached := range g.layouts(2*longestSetUp, side) {
			if byLayout[reached] == nil {
				byLayout[reached] = &use{layout: reached, newest: g}
				uses = append(uses, byLayout[reached])
			}
			byLayout[reached].games++
		}
	}
	uses = slices.DeleteFunc(uses, func(u *use) bool {
		isFirstMove := u.plies <= 2
		return !isFirstMove && (u.games < 2 || 3*u.games < len(games))
	})
	if len(uses) == 0 {
		return SetUp{}, false
	}
	usual := slices.MaxFunc(uses, func(a, b *use) int { return cmp.Or(a.plies-b.plies, a.games-b.games) })
	return SetUp{
		Side:   record.Side(side),
		Moves:  usual.newest.firstMoves(usual.plies, side),
		Pieces: piecesOf(rules.Start()),
		Games:  usual.games,
		Of:     len(games),
	}, true
}

// Trouble is an opening position from which the viewer lost more games than they won.
type Trouble struct {
	// Side is the viewer's.
	Side record.Side `json:"side"`
	insight.Score
	// Game is the latest loss, at that position, and Moves are those that led there.
	Game  Summary     `json:"game"`
	Moves []DrawnMove `json:"moves"`

	losses []*gist
}

// troublesIn returns the worst lines of a side in some finished games. No lost game is in two of them.
func troublesIn(games []*gist, side rules.Side) (worst []Trouble) {
	type line struct {
		insight.Score
		plies  int
		losses []*gist
	}
	var lines []*line
	byLayout := map[layout]*line{}
	for _, g := range games {
		if !g.hasOpening() {
			continue
		}
		won := g.wonBy(side)
		for _, reached := range g.layouts(longestLine, bothSides...)[shortestLine-1:] {
			l := byLayout[reached]
			if l == nil {
				l = &line{plies: reached.plies}
				byLayout[reached] = l
				lines = append(lines, l)
			}
			l.Count(won)
			if !won {
				l.losses = append(l.losses, g)
			}
		}
	}
	shown := map[*gist]bool{}
	for len(worst) < mostTroubles {
		lines = slices.DeleteFunc(lines, func(l *line) bool {
			return l.Deficit() <= 0 || slices.ContainsFunc(l.losses, func(g *gist) bool { return shown[g] })
		})
		if len(lines) == 0 {
			break
		}
		l := slices.MaxFunc(lines, func(a, b *line) int { return cmp.Or(a.Deficit()-b.Deficit(), a.Games-b.Games, a.plies-b.plies) })
		for _, g := range l.losses {
			shown[g] = true
		}
		latest := l.losses[0]
		worst = append(worst, Trouble{
			Side:   record.Side(side),
			Score:  l.Score,
			Game:   latest.summary(l.plies),
			Moves:  latest.firstMoves(l.plies, bothSides...),
			losses: l.losses,
		})
	}
	return worst
}

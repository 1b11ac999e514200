package library

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Moment is a board on which someone went wrong.
type Moment struct {
	// Game has the pieces as they stood before the mistake.
	Game Summary     `json:"game"`
	Side record.Side `json:"side"`
	// Ply is the mistake's, and Number its number in the game.
	Ply    int       `json:"ply"`
	Number int       `json:"number"`
	Played DrawnMove `json:"played"`
	Better DrawnMove `json:"better"`
}

// DrawnMove is a move as a picture and its caption need it.
type DrawnMove struct {
	From string `json:"from"`
	To   string `json:"to"`
	Text string `json:"text"`
}

func drawnMove(pos rules.Position, m rules.Move) DrawnMove {
	return DrawnMove{From: m.From.String(), To: m.To.String(), Text: notation.MoveText(pos, m)}
}

// Gallery is a habit, and the boards on which it showed.
type Gallery struct {
	insight.Finding
	// Boards has the costliest first, up to a limit.
	Boards []Moment `json:"boards"`
}

// Gallery returns one of the viewer's habits. It reports false if no review of theirs shows it.
func (x Index) Gallery(habit string, limit int) (Gallery, bool) {
	games := x.where((*gist).isReviewed).own()
	habits := x.habitsOf(Me, games)
	index := slices.IndexFunc(habits, func(f insight.Finding) bool { return f.Habit == habit })
	if index < 0 {
		return Gallery{}, false
	}
	return Gallery{habits[index], momentsIn(games, habits[index].Moments, limit)}, true
}

// LevelShown judges the viewer by the reviews of their imported games, as a single review does. It is 0 without any.
func (x Index) LevelShown() level.Level {
	imported := x.where(func(g *gist) bool { return g.isReviewed() && g.kind() == record.Imported })
	return insight.LevelShown(x.reviewsOf(Me, imported.own()))
}

// habitsOf returns every habit that someone's reviews show, given games in which they had a side.
func (x Index) habitsOf(key string, games []*gist) []insight.Finding {
	return insight.Habits(x.reviewsOf(key, games))
}

func (x Index) reviewsOf(key string, games []*gist) []insight.Game {
	reviews := make([]insight.Game, len(games))
	for i, g := range games {
		side, _ := x.sideOf(key, g)
		reviews[i] = insight.Game{Side: side, Digests: g.field(digestField)}
	}
	return reviews
}

// momentsIn sets up the boards of the first few moments, given the games that they were found in.
func momentsIn(games []*gist, found []insight.Moment, limit int) []Moment {
	moments := []Moment{}
	for _, each := range found[:max(min(limit, len(found)), 0)] {
		g := games[each.Game]
		if each.Ply < 1 || each.Ply > g.plies() {
			continue // The gist is damaged.
		}
		before := g.positionAfter(each.Ply - 1)
		moment := Moment{
			Game:   g.summary(each.Ply - 1),
			Side:   record.Side(before.Turn()),
			Ply:    each.Ply,
			Number: (each.Ply + 1 + int(g.start.Turn())) / 2,
			Played: drawnMove(before, g.moves()[each.Ply-1]),
			Better: drawnMove(before, each.Better),
		}
		// To a summary, no moves at all would mean the end of the game.
		moment.Game.Pieces = piecesOf(before)
		moments = append(moments, moment)
	}
	return moments
}

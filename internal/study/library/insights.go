package library

import (
	"slices"
	"strings"
	"time"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Insights reports on the viewer's finished games.
func (x Index) Insights() insight.Report { return x.report(x.own()) }

// own returns the finished games in which the viewer had one side, the latest first.
func (x Index) own() []*gist {
	return x.finished(func(gist *gist) bool {
		_, seated := x.viewer.Side(gist.seats())
		return seated
	})
}

var dateDots = strings.NewReplacer("-", ".", "/", ".")

// finished goes by the games' dates. One without counts as played on the day of its import,
// and its file as having the newest first, as Little Golem's have.
func (x Index) finished(wanted func(*gist) bool) []*gist {
	type dated struct {
		*gist
		date string
	}
	var games []dated
	var added int64
	var imported string
	for _, gist := range x.gists {
		if gist.isStudy() || gist.field(endingField) == "" || !wanted(gist) {
			continue
		}
		date := dateDots.Replace(gist.field(dateField))
		if gist.month() == "" {
			if imported == "" || gist.added != added {
				added, imported = gist.added, time.UnixMilli(gist.added).UTC().Format("2006.01.02")
			}
			date = imported
		}
		games = append(games, dated{gist, date})
	}
	latestFirst := func(a, b dated) int { return strings.Compare(b.date, a.date) }
	if !slices.IsSortedFunc(games, latestFirst) {
		slices.SortStableFunc(games, latestFirst)
	}
	gists := make([]*gist, len(games))
	for i, game := range games {
		gists[i] = game.gist
	}
	return gists
}

// month is like "2026-03", or empty if the date gives none.
func (g *gist) month() string {
	date := g.field(dateField)
	if len(date) < len("2026.03") || strings.Trim(date[:4]+date[5:7], "0123456789") != "" || !strings.ContainsAny(date[4:5], "./-") ||
		date[5:7] < "01" || date[5:7] > "12" {
		return ""
	}
	return date[:4] + "-" + date[5:7]
}

func (x Index) report(own []*gist) insight.Report {
	games := make([]insight.Game, len(own))
	for i, gist := range own {
		seats, ending := gist.seats(), gist.ending()
		side, _ := x.viewer.Side(seats)
		game := &games[i]
		*game = insight.Game{
			Side: side, Won: rules.Side(ending.Winner) == side, Month: gist.month(), Digests: gist.field(digestField),
			Opponent: x.viewer.keyOf(seats[side.Other()]),
			Against:  func() message.Message { return x.viewer.labelOf(gist.seats()[side.Other()]) },
		}
		if !game.Won {
			game.Resigned, game.Gate = ending.By == record.Resignation, insight.FindGate(gist.start, gist.moves(), side.Other())
		}
	}
	return insight.Of(games)
}

func (x Index) behindFigure(figure string) Found {
	own := x.own()
	hits, about := x.report(own).Behind(figure)
	found := Found{About: &about}
	for _, each := range hits {
		found.hits = append(found.hits, hit{own[each.Game], each.Ply})
	}
	return found
}

// Backlog is the work of reviewing the newest games.
type Backlog struct {
	// Available counts all the games that can be reviewed, and Wanted those that were asked for.
	Available int `json:"available"`
	Wanted    int `json:"wanted"`
	// Waiting has those of them that have no review, the newest first.
	Waiting []Unreviewed `json:"waiting"`
}

// Unreviewed is a game, and the number of its moves.
type Unreviewed struct {
	ID    string `json:"id"`
	Plies int    `json:"plies"`
}

// Backlog takes the viewer's own finished games that have moves, or anyone's if there are none.
func (x Index) Backlog(newest int) Backlog {
	games := x.own()
	if len(games) == 0 {
		games = x.finished(func(*gist) bool { return true })
	}
	games = slices.DeleteFunc(games, func(gist *gist) bool { return gist.plies() == 0 })
	backlog := Backlog{len(games), max(min(newest, len(games)), 0), []Unreviewed{}}
	for _, gist := range games[:backlog.Wanted] {
		if gist.field(digestField) == "" {
			backlog.Waiting = append(backlog.Waiting, Unreviewed{gist.field(idField), gist.plies()})
		}
	}
	return backlog
}

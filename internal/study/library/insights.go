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
func (c Catalog) Insights() insight.Report { return c.report(c.own()) }

// own returns the finished games in which the viewer had one side, the latest first.
func (c Catalog) own() []*card {
	return c.finished(func(card *card) bool {
		_, seated := c.viewer.Side(card.seats())
		return seated
	})
}

var dateDots = strings.NewReplacer("-", ".", "/", ".")

// finished goes by the games' dates. One without counts as played on the day of its import,
// and its file as having the newest first, as Little Golem's have.
func (c Catalog) finished(wanted func(*card) bool) []*card {
	type dated struct {
		*card
		date string
	}
	var games []dated
	var added int64
	var imported string
	for _, card := range c.cards {
		if card.isStudy() || card.field(endingField) == "" || !wanted(card) {
			continue
		}
		date := dateDots.Replace(card.field(dateField))
		if card.month() == "" {
			if imported == "" || card.added != added {
				added, imported = card.added, time.UnixMilli(card.added).UTC().Format("2006.01.02")
			}
			date = imported
		}
		games = append(games, dated{card, date})
	}
	latestFirst := func(a, b dated) int { return strings.Compare(b.date, a.date) }
	if !slices.IsSortedFunc(games, latestFirst) {
		slices.SortStableFunc(games, latestFirst)
	}
	cards := make([]*card, len(games))
	for i, game := range games {
		cards[i] = game.card
	}
	return cards
}

// month is like "2026-03", or empty if the date gives none.
func (c *card) month() string {
	date := c.field(dateField)
	if len(date) < len("2026.03") || strings.Trim(date[:4]+date[5:7], "0123456789") != "" || !strings.ContainsAny(date[4:5], "./-") ||
		date[5:7] < "01" || date[5:7] > "12" {
		return ""
	}
	return date[:4] + "-" + date[5:7]
}

func (c Catalog) report(own []*card) insight.Report {
	games := make([]insight.Game, len(own))
	for i, card := range own {
		seats, ending := card.seats(), card.ending()
		side, _ := c.viewer.Side(seats)
		game := &games[i]
		*game = insight.Game{
			Side: side, Won: rules.Side(ending.Winner) == side, Month: card.month(), Digests: card.field(digestField),
			Opponent: c.viewer.keyOf(seats[side.Other()]),
			Against:  func() message.Message { return c.viewer.labelOf(card.seats()[side.Other()]) },
		}
		if !game.Won {
			game.Resigned, game.Gate = ending.By == record.Resignation, insight.FindGate(card.start, card.moves(), side.Other())
		}
	}
	return insight.Of(games)
}

func (c Catalog) behindFigure(figure string) Found {
	own := c.own()
	hits, about := c.report(own).Behind(figure)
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
func (c Catalog) Backlog(newest int) Backlog {
	games := c.own()
	if len(games) == 0 {
		games = c.finished(func(*card) bool { return true })
	}
	games = slices.DeleteFunc(games, func(card *card) bool { return card.plies() == 0 })
	backlog := Backlog{len(games), max(min(newest, len(games)), 0), []Unreviewed{}}
	for _, card := range games[:backlog.Wanted] {
		if card.field(digestField) == "" {
			backlog.Waiting = append(backlog.Waiting, Unreviewed{card.field(idField), card.plies()})
		}
	}
	return backlog
}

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

// Overview is the viewer's report, with the boards and the faces that the page leads with.
type Overview struct {
	insight.Report
	// Examples has the costliest moment of each finding.
	Examples []Moment `json:"examples"`
	// Hardest is the report's rival.
	Hardest *Person `json:"hardest,omitempty"`
}

// Overview is like [Index.Insights].
func (x Index) Overview() Overview {
	own := x.own()
	overview := Overview{Report: x.report(own), Examples: []Moment{}}
	for _, finding := range overview.Findings {
		overview.Examples = append(overview.Examples, momentsIn(own, finding.Moments, 1)...)
	}
	if overview.Rival != nil {
		hardest, _ := x.person(overview.Rival.Key)
		overview.Hardest = &hardest
	}
	return overview
}

// own returns the finished games in which the viewer had one side, the latest first.
func (x Index) own() []*gist { return x.where(x.hasOneSide).finished() }

var dateDots = strings.NewReplacer("-", ".", "/", ".")

// finished returns the games that have ended, the latest first by their dates. A game without a date counts
// as played on the day when its series last grew, and its file as having the newest first, as Little Golem's have.
func (x Index) finished() []*gist {
	type dated struct {
		*gist
		date string
	}
	games := make([]dated, 0, len(x.gists))
	// Formatting a date is slow, and a whole series shares one.
	daysOfGrowth := map[int64]string{}
	for _, g := range x.gists {
		if !g.isFinished() {
			continue
		}
		if g.month() != "" {
			games = append(games, dated{g, dateDots.Replace(g.field(dateField))})
			continue
		}
		if daysOfGrowth[g.grown] == "" {
			daysOfGrowth[g.grown] = time.UnixMilli(g.grown).UTC().Format("2006.01.02")
		}
		games = append(games, dated{g, daysOfGrowth[g.grown]})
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

// month returns a month like "2026-03", or "" if the game's date gives none.
func (g *gist) month() string {
	date := g.field(dateField)
	if len(date) < len("2026.03") {
		return ""
	}
	year := date[:4]
	separator := date[4:5]
	month := date[5:7]
	allDigits := strings.Trim(year+month, "0123456789") == ""
	if !allDigits || !strings.ContainsAny(separator, "./-") || month < "01" || month > "12" {
		return ""
	}
	return year + "-" + month
}

func (x Index) report(own []*gist) insight.Report {
	games := make([]insight.Game, len(own))
	for i, g := range own {
		games[i] = fromViewersSide(&x, g)
	}
	return insight.Of(games)
}

// fromViewersSide takes a pointer, or the closure of every game would hold a copy of the index.
func fromViewersSide(x *Index, g *gist) insight.Game {
	seats := g.seats()
	ending := g.ending()
	side, _ := x.viewer.Side(seats)
	game := insight.Game{
		Side:     side,
		Won:      rules.Side(ending.Winner) == side,
		Opponent: x.keyOf(seats[side.Other()]),
		Against:  func() message.Message { return x.labelOf(g.seats()[side.Other()]) },
		Month:    g.month(),
		Digests:  g.field(digestField),
	}
	game.Nameless = game.Opponent == strangerPrefix
	if game.Month == "" {
		game.Series = g.rank.Series
	}
	if !game.Won {
		game.Resigned = ending.By == record.Resignation
		game.Gate = insight.FindGate(g.start, g.moves(), side.Other())
	}
	return game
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

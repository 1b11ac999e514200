package library

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/record"
)

// Rank is where a game stands among others whose order is known. Many files have no dates, so their
// order is all that tells an old game from a new one.
type Rank struct {
	// Series names the games that came in one file, or in files that overlap, by the time at which
	// the first of those files was imported. Zero stands for the time at which this game was added.
	Series int64 `json:"series,omitempty"`
	// Order rises down the file. It has a fraction for a game that was fitted in between two others.
	Order float64 `json:"order,omitempty"`
}

// sortGists puts the series that gained a game last at the top, with each series in its own order.
func sortGists(gists []*gist) {
	grown := map[int64]int64{}
	for _, g := range gists {
		grown[g.rank.Series] = max(grown[g.rank.Series], g.added)
	}
	for _, g := range gists {
		g.grown = grown[g.rank.Series]
	}
	slices.SortFunc(gists, func(a, b *gist) int {
		if a.rank.Series == b.rank.Series {
			return cmp.Compare(a.rank.Order, b.rank.Order)
		}
		return cmp.Or(cmp.Compare(b.grown, a.grown), cmp.Compare(b.rank.Series, a.rank.Series))
	})
}

// Arrange takes the IDs of a file's games, in the file's order, once they are stored. It returns
// the ranks that must change, by ID, for those games to stand in that order within one series.
// That series is the oldest among them, so that games which are not in the file keep their neighbours.
func (x Index) Arrange(ids []string) map[string]Rank {
	file := x.importedGames(ids)
	changed := map[string]Rank{}
	if len(file) == 0 {
		return changed
	}
	oldest := slices.MinFunc(file, func(a, b *gist) int { return cmp.Compare(a.rank.Series, b.rank.Series) })
	series := oldest.rank.Series

	// fit spreads some games evenly between two orders.
	fit := func(games []*gist, after, before float64) {
		step := (before - after) / float64(len(games)+1)
		for i, g := range games {
			changed[g.field(idField)] = Rank{series, after + step*float64(i+1)}
		}
	}
	// A game keeps its rank if that already follows the last one that was kept. Those between two such games are loose.
	var kept *gist
	var loose []*gist
	for _, g := range file {
		switch {
		case g.rank.Series != series || kept != nil && g.rank.Order <= kept.rank.Order:
			loose = append(loose, g)
			continue
		case kept == nil:
			fit(loose, g.rank.Order-float64(len(loose)+1), g.rank.Order)
		default:
			fit(loose, kept.rank.Order, g.rank.Order)
		}
		kept = g
		loose = nil
	}
	fit(loose, kept.rank.Order, kept.rank.Order+float64(len(loose)+1))
	return changed
}

// importedGames returns those of some games that were imported, each once, in the order of the IDs.
func (x Index) importedGames(ids []string) []*gist {
	byID := make(map[string]*gist, len(x.gists))
	for _, g := range x.gists {
		byID[g.field(idField)] = g
	}
	var games []*gist
	for _, id := range ids {
		if g := byID[id]; g != nil && g.kind() == record.Imported {
			games = append(games, g)
			delete(byID, id)
		}
	}
	return games
}

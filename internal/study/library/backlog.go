package library

import "slices"

// Backlog is the work of reviewing the newest of some games.
type Backlog struct {
	// Available counts all the games that can be reviewed, and Wanted those that were asked for.
	Available int `json:"available"`
	Wanted    int `json:"wanted"`
	// Left counts those of them that have no review, and Plies adds up their moves.
	Left  int `json:"left"`
	Plies int `json:"plies"`
	// Waiting has the games that are left, the newest first.
	Waiting []Unreviewed `json:"-"`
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
		games = x.finished()
	}
	return backlogOf(games, newest)
}

// Backlog takes the finished games of a list that have moves.
func (f Found) Backlog(newest int) Backlog {
	games := make([]*gist, len(f.hits))
	for i, found := range f.hits {
		games[i] = found.gist
	}
	return backlogOf(games, newest)
}

func backlogOf(games []*gist, newest int) Backlog {
	games = slices.DeleteFunc(games, func(g *gist) bool { return !g.canBeReviewed() })
	backlog := Backlog{Available: len(games), Wanted: max(min(newest, len(games)), 0), Waiting: []Unreviewed{}}
	for _, g := range games[:backlog.Wanted] {
		if !g.isReviewed() {
			backlog.Waiting = append(backlog.Waiting, Unreviewed{g.field(idField), g.plies()})
			backlog.Left++
			backlog.Plies += g.plies()
		}
	}
	return backlog
}

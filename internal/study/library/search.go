package library

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Query chooses games. Its zero value chooses all.
type Query struct {
	// Player is what was typed: part of either name, parts of both, or any words of the names, the event and
	// the comments. Letter case and accents do not matter.
	Player string `json:"player"`
	// Computers are the names that the page gives the computer's levels. The first is the matched opponent's.
	Computers []string `json:"computers,omitempty"`
	// Result is "blue" or "red" for that side's wins, "unfinished", or "". It is "won" or "lost"
	// for the results of the player who is named first, or without a name for the viewer's own,
	// and "own-won" or "own-lost" for the viewer's whoever is named.
	Result string `json:"result"`
	// Side is the viewer's, "blue" or "red".
	Side string `json:"side,omitempty"`
	// Kind keeps only rounds, imported games or studies.
	Kind record.Kind `json:"kind,omitempty"`
	// With is the key of a [Person] who had a side.
	With string `json:"with,omitempty"`
	// Figure asks for the games behind a figure of the insights, and Line for those behind a move of the explorer.
	Figure string `json:"figure,omitempty"`
	Line   *Line  `json:"line,omitempty"`
}

// hit is a game, and how many of its moves lead to the position for which it was found.
type hit struct {
	*gist
	ply int
}

// Found is the games that a query chose.
type Found struct {
	hits []hit
	// About names the query's figure or line.
	About *message.Message
}

// Len counts the games.
func (f Found) Len() int { return len(f.hits) }

// Unreviewed counts the games that could have a review, and have none.
func (f Found) Unreviewed() (count int) {
	for _, game := range f.hits {
		if game.canBeReviewed() && !game.isReviewed() {
			count++
		}
	}
	return count
}

// IDs returns the ID of every game.
func (f Found) IDs() []string {
	ids := make([]string, len(f.hits))
	for i, found := range f.hits {
		ids[i] = found.field(idField)
	}
	return ids
}

// First describes the games from the top, up to a limit.
func (f Found) First(limit int) []Summary {
	games := make([]Summary, max(min(limit, len(f.hits)), 0))
	for i := range games {
		games[i] = f.hits[i].summary(f.hits[i].ply)
	}
	return games
}

// Find returns the games that a query chooses, the newest first.
func (x Index) Find(query Query) (found Found) {
	switch {
	case query.Figure != "":
		found = x.behindFigure(query.Figure)
	case query.Line != nil:
		found = x.behindLine(*query.Line)
	default:
		found.hits = make([]hit, len(x.gists))
		for i, gist := range x.gists {
			found.hits[i].gist = gist
		}
	}
	if query.With != "" {
		found.About = x.aboutGamesWith(query.With)
	}
	text := newTextSearch(query.Player, query.Computers)
	found.hits = slices.DeleteFunc(found.hits, func(game hit) bool { return !x.fits(game.gist, text, query) })
	return found
}

func (x Index) aboutGamesWith(key string) *message.Message {
	person, found := x.person(key)
	if !found {
		return new(message.New("insights.figure-gone", nil))
	}
	return new(message.New("games.found.with", message.Values{"name": person.Label}))
}

// fits reports whether a game passes the filters of a query, and has its text.
func (x Index) fits(g *gist, text textSearch, query Query) bool {
	if query.Kind != "" && g.kind() != query.Kind {
		return false
	}
	if query.With != "" {
		if _, seated := x.sideOf(query.With, g); !seated {
			return false
		}
	}
	// plays tells on which sides the player sits whose result is asked for.
	var plays [2]bool
	if text.whole != "" {
		names := x.searchedNames(g, text)
		plays = text.namedSides(names)
		if plays == [2]bool{} && !text.hasEveryWord(g, names) {
			return false
		}
	}
	if query.Result == "" && query.Side == "" {
		return true
	}
	side, seated := x.viewer.Side(g.seats())
	if query.Side != "" && (!seated || query.Side != strings.ToLower(side.String())) {
		return false
	}
	wantedResult, viewersOwn := strings.CutPrefix(query.Result, "own-")
	if viewersOwn || plays == [2]bool{} {
		plays = [2]bool{}
		plays[side] = seated
	}
	return !g.isStudy() && fitsResult(wantedResult, g.field(resultField), plays[rules.Blue], plays[rules.Red])
}

func fitsResult(wanted, result string, playsBlue, playsRed bool) bool {
	blueWon := result == notation.BlueWon.String()
	redWon := result == notation.RedWon.String()
	switch wanted {
	case "blue":
		return blueWon
	case "red":
		return redWon
	case "unfinished":
		return !blueWon && !redWon
	case "won":
		return blueWon && playsBlue || redWon && playsRed
	case "lost":
		return blueWon && playsRed || redWon && playsBlue
	}
	return true
}

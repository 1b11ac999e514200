package library

import (
	"cmp"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Query chooses games. Its zero value chooses all.
type Query struct {
	// Player is part of either name, or parts of both, in any letter case, with or without accents.
	Player string `json:"player"`
	// Result is "blue" or "red" for that side's wins, "unfinished", or "". It is "won" or "lost"
	// for the results of the player who is named first, or without a name for the viewer's own,
	// and "own-won" or "own-lost" for the viewer's whoever is named.
	Result string `json:"result"`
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
	if query.Player == "" && query.Result == "" {
		return found
	}
	names := newNameSearch(query.Player)
	found.hits = slices.DeleteFunc(found.hits, func(game hit) bool { return !x.fits(game.gist, names, query.Result) })
	return found
}

// fits reports whether a game has the players and the result of a query.
func (x Index) fits(g *gist, names nameSearch, wantedResult string) bool {
	players := x.viewer.names(g)
	blueName := cmp.Or(players[rules.Blue], g.field(blueField))
	redName := cmp.Or(players[rules.Red], g.field(redField))
	playsBlue := names.fits(blueName, redName)
	playsRed := names.fits(redName, blueName)
	if !playsBlue && !playsRed {
		return false
	}
	if g.isStudy() {
		return wantedResult == ""
	}
	wantedResult, viewersOwn := strings.CutPrefix(wantedResult, "own-")
	if viewersOwn || names.whole == "" {
		side, seated := x.viewer.Side(g.seats())
		playsBlue = seated && side == rules.Blue
		playsRed = seated && side == rules.Red
	}
	return fitsResult(wantedResult, g.field(resultField), playsBlue, playsRed)
}

// nameSearch is a typed text: one name, or two with a space, a comma or "v" between them.
type nameSearch struct {
	whole string
	// pairs has each way in which the text may be two names.
	pairs [][2]string
	// folded remembers names, since most players are in many games.
	folded map[string]string
}

func newNameSearch(text string) nameSearch {
	const mostWords = 16
	s := nameSearch{whole: strings.Join(strings.Fields(fold(text)), " "), folded: map[string]string{}}
	words := strings.Fields(strings.ReplaceAll(s.whole, ",", " , "))
	for i := 1; i < min(len(words), mostWords); i++ {
		first := strings.Join(words[:i], " ")
		if slices.Contains([]string{",", "-", "v", "v.", "vs", "vs."}, words[i]) {
			s.pairs = [][2]string{{first, strings.Join(words[i+1:], " ")}}
			break
		}
		s.pairs = append(s.pairs, [2]string{first, strings.Join(words[i:], " ")})
	}
	return s
}

// fits reports whether the text means this player, against this opponent.
func (s nameSearch) fits(player, opponent string) bool {
	return s.in(player, s.whole) || slices.ContainsFunc(s.pairs, func(pair [2]string) bool {
		return s.in(player, pair[0]) && s.in(opponent, pair[1]) && !s.in(opponent, s.whole)
	})
}

func (s nameSearch) in(name, part string) bool {
	folded, known := s.folded[name]
	if !known {
		folded = fold(name)
		s.folded[name] = folded
	}
	return strings.Contains(folded, part)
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

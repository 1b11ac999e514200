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

// hit is a game, and how many of its moves lead to the place for which it was found.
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

// IDs names them all.
func (f Found) IDs() []string {
	ids := make([]string, len(f.hits))
	for i, found := range f.hits {
		ids[i] = found.field(idField)
	}
	return ids
}

// First describes the first few.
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
	wanted := newNameSearch(query.Player)
	result, viewers := strings.CutPrefix(query.Result, "own-")
	found.hits = slices.DeleteFunc(found.hits, func(game hit) bool {
		names := x.viewer.names(game.gist)
		blueName, redName := cmp.Or(names[0], game.field(blueField)), cmp.Or(names[1], game.field(redField))
		blue, red := wanted.fits(blueName, redName), wanted.fits(redName, blueName)
		if !blue && !red || query.Result != "" && game.isStudy() {
			return true
		}
		if viewers || wanted.whole == "" {
			side, own := x.viewer.Side(game.seats())
			blue, red = own && side == rules.Blue, own && side == rules.Red
		}
		return !fitsResult(result, game.field(resultField), blue, red)
	})
	return found
}

// nameSearch is a typed text: one name, or two with a space, a comma or "v" between them.
type nameSearch struct {
	whole string
	pairs [][2]string
	// folded remembers names, since most players are in many games.
	folded map[string]string
}

func newNameSearch(text string) nameSearch {
	const mostWords = 16
	s := nameSearch{whole: strings.Join(strings.Fields(fold(text)), " "), folded: map[string]string{}}
	words := strings.Fields(strings.ReplaceAll(s.whole, ",", " , "))
	for i := 1; i < min(len(words), mostWords); i++ {
		first, rest := strings.Join(words[:i], " "), words[i:]
		if slices.Contains([]string{",", "-", "v", "v.", "vs", "vs."}, rest[0]) {
			s.pairs, rest = nil, rest[1:]
			i = len(words)
		}
		s.pairs = append(s.pairs, [2]string{first, strings.Join(rest, " ")})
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
	blueWon, redWon := result == notation.BlueWon.String(), result == notation.RedWon.String()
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

package library

import (
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// A card is one line of tab-separated fields with all that the list and the
// openings need, so that neither parses PGN. It is only derived: one of another
// version is made again from its record.
const (
	cardVersion = "1"
	cardFields  = 12
	// longestField keeps one game's endless name from slowing every search.
	longestField = 200
	// firstSquare is the character that stands for a1 in a card's moves.
	firstSquare = '0'
)

// Summary is what a list shows of a game.
type Summary struct {
	ID    string `json:"id"`
	Blue  string `json:"blue"`
	Red   string `json:"red"`
	Event string `json:"event"`
	Date  string `json:"date"`
	// Result is "1-0", "0-1" or "*".
	Result string `json:"result"`
	// Ending is "far-row", "captured-all", "resignation" or "".
	Ending string `json:"ending"`
	// Moves counts a move of each side as one.
	Moves int `json:"moves"`
}

type card struct {
	Summary
	added int64
	order int
	start rules.Position
	moves string // two characters each
}

// Summarize describes a game, apart from its ID.
func Summarize(game notation.Game) Summary {
	summary := Summary{
		Blue:   known(game.Tag("White")),
		Red:    known(game.Tag("Black")),
		Event:  known(game.Tag("Event")),
		Date:   strings.TrimRight(known(game.Tag("Date")), "?."),
		Result: game.Result.String(),
		Moves:  (len(game.Steps) + 1) / 2,
	}
	end, _ := game.End()
	switch outcome, over := end.Outcome(); {
	case over && outcome.By == rules.CapturedAll:
		summary.Ending = "captured-all"
	case over:
		summary.Ending = "far-row"
	case game.Resigned:
		summary.Ending = "resignation"
	}
	return summary
}

// known drops the "?" with which PGN says nothing.
func known(value string) string {
	if strings.Trim(value, "?.") == "" {
		return ""
	}
	if len(value) > longestField {
		return strings.ToValidUTF8(value[:longestField], "") + "…"
	}
	return value
}

func packMoves(game notation.Game) string {
	packed := make([]byte, 0, 2*len(game.Steps))
	for _, m := range game.Moves() {
		packed = append(packed, firstSquare+byte(m.From), firstSquare+byte(m.To))
	}
	return string(packed)
}

func (c *card) move(ply int) rules.Move {
	return rules.Move{From: rules.Square(c.moves[2*ply] - firstSquare), To: rules.Square(c.moves[2*ply+1] - firstSquare)}
}

func writeCard(id string, game notation.Game, record Record) string {
	start, s := "", Summarize(game)
	if game.Start != rules.Start() {
		start = notation.FEN(game.Start)
	}
	return strings.Join([]string{
		cardVersion, id, strconv.FormatInt(record.Added, 10), strconv.Itoa(record.Order),
		s.Blue, s.Red, s.Event, s.Date, s.Result, s.Ending, start, packMoves(game),
	}, "\t")
}

func (c *card) read(line string) bool {
	var f [cardFields]string
	for i := range cardFields - 1 {
		var found bool
		if f[i], line, found = strings.Cut(line, "\t"); !found {
			return false
		}
	}
	c.Summary = Summary{f[1], f[4], f[5], f[6], f[7], f[8], f[9], (len(line)/2 + 1) / 2}
	c.start, c.moves = rules.Start(), line
	var addedErr, orderErr, startErr error
	c.added, addedErr = strconv.ParseInt(f[2], 10, 64)
	c.order, orderErr = strconv.Atoi(f[3])
	if f[10] != "" {
		c.start, startErr = notation.ParseFEN(f[10])
	}
	return f[0] == cardVersion && len(line)%2 == 0 && addedErr == nil && orderErr == nil && startErr == nil
}

package library

import (
	"math"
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

// The fields of a card.
const (
	versionField = iota
	idField
	addedField
	orderField
	blueField
	redField
	eventField
	dateField
	resultField
	endingField
	startField // empty for the usual start
	movesField // two characters a move
)

// card stays one string, which makes 10,000 of them quick to load in WebAssembly.
type card struct {
	line   string
	starts [movesField + 1]uint16
	added  int64
	order  int
	start  rules.Position
}

func (c *card) field(index int) string {
	if index == movesField {
		return c.line[c.starts[index]:]
	}
	return c.line[c.starts[index] : c.starts[index+1]-1]
}

func (c *card) summary() Summary {
	return Summary{
		ID: c.field(idField), Blue: c.field(blueField), Red: c.field(redField),
		Event: c.field(eventField), Date: c.field(dateField),
		Result: c.field(resultField), Ending: c.field(endingField), Moves: (len(c.field(movesField)) + 2) / 4,
	}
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

func unpackMove(packed string) rules.Move {
	return rules.Move{From: rules.Square(packed[0] - firstSquare), To: rules.Square(packed[1] - firstSquare)}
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
	c.line = line
	field := 0
	for i := 0; field < movesField; i++ {
		if i == len(line) || i == math.MaxUint16 {
			return false
		}
		if line[i] == '\t' {
			field++
			c.starts[field] = uint16(i + 1)
		}
	}
	var addedErr, orderErr, startErr error
	c.added, addedErr = strconv.ParseInt(c.field(addedField), 10, 64)
	c.order, orderErr = strconv.Atoi(c.field(orderField))
	if c.start = rules.Start(); c.field(startField) != "" {
		c.start, startErr = notation.ParseFEN(c.field(startField))
	}
	return c.field(versionField) == cardVersion && len(c.field(movesField))%2 == 0 &&
		addedErr == nil && orderErr == nil && startErr == nil
}

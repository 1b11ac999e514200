package library

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/insight"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// A gist is one line of tab-separated fields with all that the list, the openings, the insights
// and matching need, so that none parses PGN. It is only derived: one of another
// version is made again from its game.
const (
	gistVersion = "3"
	// firstSquare is the character that stands for a1 in a gist's moves.
	firstSquare = '0'
)

// The fields of a gist.
const (
	versionField = iota
	idField
	addedField
	orderField
	kindField
	roundField
	siteField
	familyField
	blueField // as in its PGN, or a study's name
	redField
	blueLevelField // 0 for a person
	redLevelField
	matchedField // the strength of a matched computer, or 0
	playersField
	eventField
	dateField
	resultField
	endingField
	digestField // of its review, if it has one
	startField  // empty for the usual start
	movesField  // two characters a move
)

// gist stays one string, which makes 10,000 of them quick to load in WebAssembly.
type gist struct {
	line   string
	starts [movesField + 1]uint16
	added  int64
	order  int
	start  rules.Position
}

func (g *gist) field(index int) string {
	if index == movesField {
		return g.line[g.starts[index]:]
	}
	return g.line[g.starts[index] : g.starts[index+1]-1]
}

func (g *gist) isStudy() bool { return record.Kind(g.field(kindField)) == record.Study }

func (g *gist) plies() int { return len(g.field(movesField)) / 2 }

func (g *gist) moves() []rules.Move {
	packed, moves := g.field(movesField), make([]rules.Move, g.plies())
	for i := range moves {
		moves[i] = unpackMove(packed[2*i:])
	}
	return moves
}

func (g *gist) ending() (ending record.Ending) {
	if ending.By = record.Cause(g.field(endingField)); ending.By != "" && g.field(resultField) == notation.RedWon.String() {
		ending.Winner = record.Side(rules.Red)
	}
	return ending
}

// seats has Blue's first. A study's are empty.
func (g *gist) seats() (seats [2]record.Seat) {
	switch record.Kind(g.field(kindField)) {
	case record.Study:
		return seats
	case record.Imported:
		return [2]record.Seat{{Who: record.Stranger, Name: g.field(blueField)}, {Who: record.Stranger, Name: g.field(redField)}}
	}
	seated, _ := g.players()
	matched, _ := strconv.Atoi(g.field(matchedField))
	for side := range seats {
		seats[side] = record.Seat{Who: record.Local, Player: seated[side]}
		if strength, _ := strconv.Atoi(g.field(blueLevelField + side)); strength > 0 {
			seats[side] = record.Seat{Who: record.Computer, Level: level.Level(strength), Matched: level.Elo(matched)}
		}
	}
	return seats
}

func packMoves(moves []rules.Move) string {
	packed := make([]byte, 0, 2*len(moves))
	for _, m := range moves {
		packed = append(packed, firstSquare+byte(m.From), firstSquare+byte(m.To))
	}
	return string(packed)
}

// unpackMove keeps even a damaged gist's move on the board.
func unpackMove(packed string) rules.Move {
	return rules.Move{From: rules.Square(packed[0]-firstSquare) % 64, To: rules.Square(packed[1]-firstSquare) % 64}
}

func writeGist(s Stored, game record.Game, written notation.Game) string {
	start, tag := "", func(name string) string { return record.Known(written.Tag(name)) }
	if written.Start != rules.Start() {
		start = notation.FEN(written.Start)
	}
	digests := ""
	if s.Review != nil {
		if r, err := review.Read(s.Review, written); err == nil {
			digests = insight.Digests(r)
		}
	}
	return strings.Join([]string{
		gistVersion, s.ID, strconv.FormatInt(s.Added, 10), strconv.Itoa(s.Order),
		string(s.Kind), s.Round, record.Known(written.SiteID()), family(written),
		cmp.Or(record.Known(s.Name), tag("White")), tag("Black"),
		strconv.Itoa(int(s.Seats[rules.Blue].Level)), strconv.Itoa(int(s.Seats[rules.Red].Level)),
		strconv.Itoa(int(max(s.Seats[rules.Blue].Matched, s.Seats[rules.Red].Matched))), s.playersText(),
		tag("Event"), strings.TrimRight(tag("Date"), "?."), s.Result().String(), record.Known(string(s.Ending.By)),
		digests, start, packMoves(game.Played()),
	}, "\t")
}

func (g *gist) read(line string) bool {
	g.line = line
	field := 0
	for i := 0; field < movesField; i++ {
		if i == len(line) || i == math.MaxUint16 {
			return false
		}
		if line[i] == '\t' {
			field++
			g.starts[field] = uint16(i + 1)
		}
	}
	var addedErr, orderErr, startErr error
	g.added, addedErr = strconv.ParseInt(g.field(addedField), 10, 64)
	g.order, orderErr = strconv.Atoi(g.field(orderField))
	if g.start = rules.Start(); g.field(startField) != "" {
		g.start, startErr = notation.ParseFEN(g.field(startField))
	}
	return g.field(versionField) == gistVersion && len(g.field(movesField))%2 == 0 &&
		addedErr == nil && orderErr == nil && startErr == nil
}

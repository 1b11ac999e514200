package library

import (
	"cmp"
	"errors"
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

const (
	// gistVersion rises with any change to what a gist holds. The page then makes every gist again from its game.
	gistVersion = "7"
	// firstSquare is the character that stands for a1 in a gist's moves.
	firstSquare = '0'
	// noTournament is the event that Little Golem gives a game outside any tournament.
	noTournament = "Tournament null"
)

// The fields of a gist.
const (
	versionField = iota
	idField
	addedField
	seriesField
	orderField
	kindField
	roundField
	originField
	familyField
	blueField // a stranger's name, or a study's
	redField
	blueLevelField // 0 for a person
	redLevelField
	matchedField // the strength of a matched computer, or 0
	playersField
	helpedField // a letter for each side that had help
	eventField
	dateField
	resultField
	endingField
	digestField // of its review, if it has one
	startField  // empty for the usual start
	movesField  // two characters a move
	notesField  // the folded words of its event and comments, for searching; last, since it alone may be long
	fieldCount
)

// gist is one line of tab-separated fields with all that the list, the explorer, the insights and
// matching need of a game, so that none of them parses PGN. It stays one string, which makes
// 10,000 gists quick to load in WebAssembly.
type gist struct {
	line string
	// starts has the offset of each field in the line.
	starts [fieldCount]uint16
	added  int64
	rank   Rank
	start  rules.Position
	// grown is when the game's series last gained a game. The index works it out.
	grown int64
}

func writeGist(s Stored, game record.Game, written notation.Game) string {
	blue := s.Seats[rules.Blue]
	red := s.Seats[rules.Red]
	fields := [fieldCount]string{
		versionField:   gistVersion,
		idField:        s.ID,
		addedField:     strconv.FormatInt(s.Added, 10),
		seriesField:    strconv.FormatInt(cmp.Or(s.Series, s.Added), 10),
		orderField:     strconv.FormatFloat(s.Order, 'g', -1, 64),
		kindField:      string(s.Kind),
		roundField:     s.Round,
		originField:    origin(written, s.PGN),
		familyField:    family(written),
		blueField:      TidyName(cmp.Or(s.Name, blue.Name)),
		redField:       TidyName(red.Name),
		blueLevelField: strconv.Itoa(int(blue.Level)),
		redLevelField:  strconv.Itoa(int(red.Level)),
		matchedField:   strconv.Itoa(int(max(blue.Matched, red.Matched))),
		playersField:   s.playersText(),
		helpedField:    helpedText(s.Seats),
		dateField:      strings.TrimRight(record.Known(written.Tag("Date")), "?."),
		resultField:    s.Result().String(),
		endingField:    record.Known(string(s.Ending.By)),
		movesField:     packMoves(game.Played()),
		notesField:     wordsOfComments(written.Line),
	}
	if s.Kind == record.Played {
		// A round is searched for by the names that its PGN gives the sides, such as "Computer, level 3".
		fields[blueField] = written.Tag("White")
		fields[redField] = written.Tag("Black")
	}
	if event := record.Known(written.Tag("Event")); event != noTournament {
		fields[eventField] = event
		fields[notesField] = strings.TrimSpace(fold(event) + " " + fields[notesField])
	}
	if written.Start != rules.Start() {
		fields[startField] = notation.FEN(written.Start)
	}
	if s.Review != nil {
		if r, err := review.Read(s.Review, written); err == nil {
			fields[digestField] = insight.Digests(r)
		}
	}
	return strings.Join(fields[:], "\t")
}

// read reports false for a line that is damaged or of another version.
func (g *gist) read(line string) bool {
	g.line = line
	field := 0
	for i := 0; field < notesField; i++ {
		if i == len(line) || i == math.MaxUint16 {
			return false
		}
		if line[i] == '\t' {
			field++
			g.starts[field] = uint16(i + 1)
		}
	}
	if g.field(versionField) != gistVersion || len(g.field(movesField))%2 != 0 {
		return false
	}
	var addedErr, seriesErr, orderErr, startErr error
	g.added, addedErr = strconv.ParseInt(g.field(addedField), 10, 64)
	g.rank.Series, seriesErr = strconv.ParseInt(g.field(seriesField), 10, 64)
	g.rank.Order, orderErr = strconv.ParseFloat(g.field(orderField), 64)
	g.start = rules.Start()
	if fen := g.field(startField); fen != "" {
		g.start, startErr = notation.ParseFEN(fen)
	}
	return errors.Join(addedErr, seriesErr, orderErr, startErr) == nil
}

func (g *gist) field(index int) string {
	if index == notesField {
		return g.line[g.starts[index]:]
	}
	return g.line[g.starts[index] : g.starts[index+1]-1]
}

func (g *gist) kind() record.Kind { return record.Kind(g.field(kindField)) }

func (g *gist) isStudy() bool { return g.kind() == record.Study }

func (g *gist) plies() int { return len(g.field(movesField)) / 2 }

func (g *gist) moves() []rules.Move {
	packed := g.field(movesField)
	moves := make([]rules.Move, g.plies())
	for i := range moves {
		moves[i] = unpackMove(packed[2*i:])
	}
	return moves
}

// positionAfter returns the position after so many of the game's moves. It passes over the illegal moves of a damaged gist.
func (g *gist) positionAfter(plies int) rules.Position {
	pos := g.start
	for _, m := range g.moves()[:min(plies, g.plies())] {
		if next, err := pos.Play(m); err == nil {
			pos = next
		}
	}
	return pos
}

func (g *gist) isFinished() bool { return !g.isStudy() && g.field(endingField) != "" }

// canBeReviewed reports whether the game has ended, and has moves.
func (g *gist) canBeReviewed() bool { return g.isFinished() && g.plies() > 0 }

func (g *gist) isReviewed() bool { return g.field(digestField) != "" }

func (g *gist) ending() record.Ending {
	ending := record.Ending{By: record.Cause(g.field(endingField))}
	if ending.By != "" && g.field(resultField) == notation.RedWon.String() {
		ending.Winner = record.Side(rules.Red)
	}
	return ending
}

// seats returns Blue's seat and Red's. A study's are empty.
func (g *gist) seats() (seats [2]record.Seat) {
	if g.isStudy() {
		return seats
	}
	seated, _ := g.players()
	matched, _ := strconv.Atoi(g.field(matchedField))
	for side := range seats {
		strength, _ := strconv.Atoi(g.field(blueLevelField + side))
		switch {
		case strength > 0:
			seats[side] = record.Seat{Who: record.Computer, Level: level.Level(strength), Matched: level.Elo(matched)}
		case g.kind() == record.Imported:
			seats[side] = record.Seat{Who: record.Stranger, Name: g.field(blueField + side)}
		default:
			seats[side] = record.Seat{Who: record.Local, Player: seated[side]}
		}
	}
	return seats
}

// sideLetters name Blue and Red in a gist.
var sideLetters = [2]string{"b", "r"}

func helpedText(seats [2]record.Seat) (text string) {
	for side, seat := range seats {
		if len(seat.Help) > 0 {
			text += sideLetters[side]
		}
	}
	return text
}

func (g *gist) hadHelp(side rules.Side) bool {
	return strings.Contains(g.field(helpedField), sideLetters[side])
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

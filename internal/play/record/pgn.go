package record

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// How a round that was played here is spelt in a file, in every language.
const (
	computerEvent = "Against the computer"
	friendsEvent  = "Two players"
	personName    = "You"
	computerName  = "Computer, level "
	matchedName   = "Computer, matched at "
)

// studyTag names a study. unplayedTag says that the moves are all analysis,
// since PGN has no place for a variation in a game of no moves.
const studyTag = "StudyName"

var unplayedTag = notation.Tag{Name: "PlyCount", Value: "0"}

// Read returns the record of a game from a file. It has no ID yet.
func Read(game notation.Game) Game {
	g := Game{
		Facts: Facts{Kind: Imported, Terms: readTerms(game)},
		Play:  Play{Tags: game.Tags, FirstNumber: game.FirstNumber, Line: game.Line},
	}
	if len(game.Steps) > 0 && slices.Contains(game.Tags, unplayedTag) {
		g.Unplayed = true
		g.Tags = without(g.Tags, unplayedTag.Name)
	}
	g.Ending = readEnding(game, g.Unplayed)
	if name := game.Tag(studyTag); name != "" && len(game.Tags) == 1 {
		g.Kind = Study
		g.Name = name
		g.Tags = nil
	} else if seats, ours := readSeats(game); ours {
		g.Kind = Played
		g.Seats = seats
		g.Tags = without(g.Tags, "Event", "White", "Black")
		g.Terms.Handicap = handicapOf(game.Start)
	} else {
		g.Seats = [2]Seat{{Who: Stranger, Name: Known(game.Tag("White"))}, {Who: Stranger, Name: Known(game.Tag("Black"))}}
	}
	return g
}

func readEnding(game notation.Game, unplayed bool) Ending {
	end, _ := game.End()
	ending := Ending{Winner: Side(game.Result - notation.BlueWon), By: Unstated}
	switch {
	case game.Result == notation.Unfinished || end.Over() && unplayed:
		return Ending{}
	case end.Over():
		return EndingAt(end)
	case game.Resigned:
		ending.By = Resignation
	case strings.EqualFold(game.Tag(terminationTag), timeForfeit):
		ending.By = Time
	}
	return ending
}

// readSeats knows a round that was played here by the tags that Notation gives one.
func readSeats(game notation.Game) (seats [2]Seat, ours bool) {
	written := [2]string{game.Tag("White"), game.Tag("Black")}
	seats = [2]Seat{readSeat(written[rules.Blue]), readSeat(written[rules.Red])}
	event, names := Facts{Seats: seats}.titles()
	return seats, game.Tag("Time") != "" && game.Tag("Event") == event && names == written
}

// readSeat takes any name that is not one of the computer's for a person's.
func readSeat(name string) Seat {
	number, _ := strconv.Atoi(strings.TrimPrefix(name, computerName))
	if l := level.Level(number); l >= level.Min && l <= level.Max {
		return Seat{Who: Computer, Level: l}
	}
	number, _ = strconv.Atoi(strings.TrimPrefix(name, matchedName))
	if strength := level.Elo(number); strength == strength.Clamp() {
		return Seat{Who: Computer, Level: strength.Level(), Matched: strength}
	}
	return Seat{Who: Local}
}

// titles returns the event and the two names under which a round is written.
func (f Facts) titles() (event string, names [2]string) {
	human, against := f.Human()
	if !against {
		return friendsEvent, [2]string{rules.Blue.String(), rules.Red.String()}
	}
	names[human] = personName
	names[human.Other()] = computerName + strconv.Itoa(int(f.Seats[human.Other()].Level))
	if matched := f.Seats[human.Other()].Matched; matched > 0 {
		names[human.Other()] = matchedName + strconv.Itoa(int(matched))
	}
	return computerEvent, names
}

// Notation returns the game as it is written to a file.
func (g Game) Notation() notation.Game {
	game := notation.Game{
		Tags: g.Tags, Start: g.Terms.Start, FirstNumber: g.FirstNumber, Line: g.Line,
		Result: g.Result(), Resigned: g.Ending.By == Resignation,
	}
	switch {
	case g.Kind == Played:
		event, names := g.titles()
		game.Tags = slices.Concat([]notation.Tag{{Name: "Event", Value: event}}, without(g.Tags, "Event", "White", "Black"),
			[]notation.Tag{{Name: "White", Value: names[rules.Blue]}, {Name: "Black", Value: names[rules.Red]}})
		game.Tags = g.withClockTags(game.Tags)
	case g.Kind == Study && g.Name != "":
		game.Tags = []notation.Tag{{Name: studyTag, Value: g.Name}}
	}
	if g.Unplayed {
		game.Tags = append(without(game.Tags, unplayedTag.Name), unplayedTag)
	}
	return game
}

// Result returns the ending as PGN has it.
func (f Facts) Result() notation.Result {
	if !f.Over() {
		return notation.Unfinished
	}
	return notation.WinFor(rules.Side(f.Ending.Winner))
}

func without(tags []notation.Tag, names ...string) []notation.Tag {
	return slices.DeleteFunc(slices.Clone(tags), func(tag notation.Tag) bool { return slices.Contains(names, tag.Name) })
}

// Known returns a tag's value as one short line, or "" if it shows nothing but the "?" with which PGN says nothing.
func Known(value string) string {
	// This keeps one game's endless name from slowing every search.
	const longest = 200
	if strings.TrimFunc(value, saysNothing) == "" {
		return ""
	}
	if len(value) > longest {
		value = strings.ToValidUTF8(value[:longest], "") + "…"
	}
	return strings.Join(strings.Fields(value), " ")
}

func saysNothing(r rune) bool {
	const blankBraille = '\u2800'
	invisible := unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	return r == '?' || r == '.' || r == blankBraille || unicode.IsSpace(r) || invisible
}

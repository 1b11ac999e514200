package notation

import (
	"encoding/json"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// abstractPlay is that site's JSON: a record, a list of them, or several in a row.
// It is the only JSON that is read, so it also refuses any other.
type abstractPlay struct{}

type abstractPlayRecord struct {
	Header abstractPlayHeader
	// Moves has a list for each turn. A move is a string, an object or null.
	Moves [][]json.RawMessage
}

type abstractPlayHeader struct {
	Game struct {
		Name     string
		Variants []string
	}
	Site struct {
		Name   string
		GameID json.RawMessage // The ID is a string or a number.
	}
	Event, Round string
	Started      string `json:"date-start"`
	Players      []struct {
		Name   string
		Result float64 // The higher result wins.
	}
}

func (abstractPlay) starts(text string) bool {
	if rest, ok := strings.CutPrefix(text, "["); ok {
		return hasAnyPrefix(skipSpace(rest), "{", "[", `"`, "]")
	}
	rest, ok := strings.CutPrefix(text, "{")
	if !ok || !strings.HasPrefix(skipSpace(rest), `"`) {
		return false
	}
	_, rest, _ = strings.Cut(sampleOf(skipSpace(rest)[1:]), `"`)
	return strings.HasPrefix(skipSpace(rest), ":")
}

func (f abstractPlay) cut(games *index, from int) (int, error) {
	text := games.text[from:]
	decoder := json.NewDecoder(strings.NewReader(text))
	listed := text[0] == '['
	if listed {
		_, _ = decoder.Token()
	}
	for first := true; first || listed && decoder.More(); first = false {
		start := len(games.text) - len(strings.TrimLeft(text[decoder.InputOffset():], ", \t\n"))
		var record struct {
			Header struct{ Game struct{ Name string } }
		}
		_ = decoder.Decode(&record) // If the record is damaged, the decoder stays where it was.
		end := from + int(decoder.InputOffset())
		damaged := end <= start
		if first && record.Header.Game.Name == "" && (!damaged || !strings.Contains(sampleOf(text), `"header"`)) {
			return 0, errOtherJSON
		}
		if damaged {
			return len(games.text), games.add(f, start, len(games.text))
		}
		if err := games.add(f, start, end); err != nil {
			return 0, err
		}
	}
	if listed {
		_, _ = decoder.Token()
	}
	return from + int(decoder.InputOffset()), nil
}

func (abstractPlay) read(text string, line int) (Game, *GameError) {
	var record abstractPlayRecord
	if !json.Valid([]byte(text)) {
		return Game{}, faultAt(line, errDamagedJSON)
	}
	if json.Unmarshal([]byte(text), &record) != nil || record.Header.Game.Name == "" || record.Moves == nil {
		return Game{}, faultAt(line, errOtherJSON)
	}
	if name := record.Header.gameName(); !isOneOf(name, "breakthrough") {
		return Game{}, faultAt(line, errOtherGame.about(name))
	}
	game := Game{Start: rules.Start(), Tags: record.Header.tags()}
	main := lineBuilder{cursor: startOf(&game)}
	claims := claims{tag: record.Header.result()}
	for _, turn := range record.Moves {
		for _, entry := range turn {
			before, after, _ := strings.Cut(text, string(entry))
			text = after
			line += strings.Count(before, "\n")
			if fault := playAbstractPlayMove(&game, &main, &claims, entry, line); fault != nil {
				return Game{}, fault
			}
			line += strings.Count(string(entry), "\n")
		}
	}
	claims.settle(&game, &main)
	return game, nil
}

func playAbstractPlayMove(game *Game, main *lineBuilder, claims *claims, entry json.RawMessage, line int) *GameError {
	var step struct{ Move string }
	if json.Unmarshal(entry, &step.Move) != nil && (json.Unmarshal(entry, &step) != nil || step.Move == "") {
		step.Move = string(entry)
	}
	switch step.Move {
	case "", "draw", "abandoned":
	case "resign": // The word stands in the next free place, whoever resigned.
		claims.resignation = claims.tag
	case "timeout":
		game.addTag("Termination", "Time forfeit")
	default:
		m, err := ParseMove(step.Move)
		if err == nil {
			err = main.addMove(fullSpelling(m), 0)
		}
		if err != nil {
			return main.fault(line, step.Move, err)
		}
	}
	return nil
}

// gameName is that of the variant, such as Bombardment, if there is one.
func (h abstractPlayHeader) gameName() string {
	name := plain(h.Game.Name)
	if isOneOf(name, "breakthrough") && len(h.Game.Variants) > 0 {
		return h.Game.Variants[0]
	}
	return name
}

func (h abstractPlayHeader) tags() []Tag {
	var game Game
	day, _, _ := strings.Cut(h.Started, "T")
	game.addTag("Event", h.Event)
	game.addTag("Site", h.address())
	game.addTag("Date", strings.ReplaceAll(day, "-", "."))
	game.addTag("Round", h.Round)
	if len(h.Players) == 2 {
		game.addTag("White", h.Players[0].Name)
		game.addTag("Black", h.Players[1].Name)
	}
	return game.Tags
}

// address is the game's page. Its ID comes alone, or joined by # to the game's name.
func (h abstractPlayHeader) address() string {
	for part := range strings.SplitSeq(strings.Trim(string(h.Site.GameID), `"`), "#") {
		if h.Site.Name == "Abstract Play" && part != "" && part != "null" && !strings.HasPrefix(part, "breakthrough") {
			return "https://play.abstractplay.com/move/breakthrough/1/" + part
		}
	}
	return h.Site.Name
}

func (h abstractPlayHeader) result() Result {
	switch {
	case len(h.Players) != 2 || h.Players[0].Result == h.Players[1].Result:
		return Unfinished
	case h.Players[0].Result > h.Players[1].Result:
		return BlueWon
	}
	return RedWon
}

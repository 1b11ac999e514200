package round

import (
	"encoding/json"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// saveVersion rises with any change that an earlier release would misread or
// lose. Every version keeps a reader, and a fixture in testdata.
const saveVersion = 1

// The saved types are apart from the session's so that renaming a field there
// cannot change the format.
type (
	savedSession struct {
		Version  int           `json:"version"`
		Round    savedRound    `json:"round"`
		Dropped  *savedRound   `json:"dropped,omitempty"`
		Settings savedSettings `json:"settings"`
		Tally    savedTally    `json:"tally"`
		Unfiled  []savedRound  `json:"unfiled,omitempty"`
		Filed    int           `json:"filed,omitempty"`
	}
	savedRound struct {
		ID      string `json:"id"`
		Started int64  `json:"started"`
		savedPlayers
		Start    string `json:"start"`
		Moves    string `json:"moves"`
		Undone   string `json:"undone,omitempty"`
		Resigned bool   `json:"resigned,omitempty"`
		Begun    bool   `json:"begun,omitempty"`
		Helped   bool   `json:"helped,omitempty"`
		Mixed    bool   `json:"opponentChanged,omitempty"`
		Settled  bool   `json:"settled,omitempty"`
	}
	savedPlayers struct {
		Computer bool        `json:"computer"`
		Level    level.Level `json:"level"`
		Human    string      `json:"human"`
	}
	savedSettings struct {
		savedPlayers
		Bottom    string `json:"bottom"`
		Sound     bool   `json:"sound"`
		Warnings  bool   `json:"warnings"`
		FairMatch bool   `json:"fairMatch"`
	}
	savedTally struct {
		Blue     int          `json:"blue"`
		Red      int          `json:"red"`
		Helped   int          `json:"helped,omitempty"`
		Computer []savedScore `json:"computer,omitempty"`
	}
	savedScore struct {
		Level  level.Level `json:"level"`
		Wins   int         `json:"wins"`
		Helped int         `json:"helped"`
		Losses int         `json:"losses"`
		Run    int         `json:"run"`
	}
)

var savedSides = [...]string{rules.Blue: "blue", rules.Red: "red"}

// Save returns the session as JSON that [Load] reads.
func (s *Session) Save() ([]byte, error) {
	saved := savedSession{
		Version: saveVersion,
		Round:   saveRound(s.round),
		Settings: savedSettings{
			savedPlayers: savePlayers(s.settings.Players),
			Bottom:       savedSides[s.settings.Bottom],
			Sound:        s.settings.Sound,
			Warnings:     s.settings.Warnings,
			FairMatch:    s.settings.FairMatch,
		},
		Tally: saveTally(s.tally),
		Filed: s.outbox.filed,
	}
	if s.dropped != nil {
		saved.Dropped = new(saveRound(s.dropped))
	}
	for _, r := range s.outbox.rounds {
		saved.Unfiled = append(saved.Unfiled, saveRound(r))
	}
	return json.Marshal(saved)
}

func saveRound(r *Round) savedRound {
	return savedRound{
		ID:           r.id,
		Started:      r.started,
		savedPlayers: savePlayers(r.players),
		Start:        notation.FEN(r.positions[0]),
		Moves:        saveMoves(r.line[:r.played]),
		Undone:       saveMoves(r.line[r.played:]),
		Resigned:     r.resigned,
		Begun:        r.begun,
		Helped:       r.helped,
		Mixed:        r.mixed,
		Settled:      r.settled,
	}
}

func saveMoves(moves []rules.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

func savePlayers(p Players) savedPlayers {
	return savedPlayers{p.Computer, p.Level, savedSides[p.Human]}
}

func saveTally(t Tally) savedTally {
	saved := savedTally{Blue: t.TwoPlayers[rules.Blue], Red: t.TwoPlayers[rules.Red], Helped: t.TwoPlayersHelped}
	for l, score := range t.Computer {
		if score != (Score{}) {
			saved.Computer = append(saved.Computer, savedScore{level.Level(l), score.Wins, score.Helped, score.Losses, score.Run})
		}
	}
	return saved
}

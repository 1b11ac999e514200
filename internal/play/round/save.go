package round

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// saveVersion rises with any change that an earlier release would misread or
// lose. Every version keeps a reader, and a fixture in testdata.
const saveVersion = 2

type savedSession struct {
	Version  int      `json:"version"`
	Round    Saved    `json:"round"`
	Dropped  *Saved   `json:"dropped,omitempty"`
	Settings Settings `json:"settings"`
	Away     []place  `json:"away,omitempty"`
	Unfiled  []Saved  `json:"unfiled,omitempty"`
	Filed    int      `json:"filed,omitempty"`
	Log      log.Head `json:"log"`
	// Stopwatch names the one that was running.
	Stopwatch string `json:"stopwatch,omitempty"`
}

// Saved is a round as it is saved, and as it passes to and from My games.
type Saved struct {
	record.Facts
	Start string `json:"start"`
	// Moves and Undone are like "a2b3 h7g6".
	Moves  string `json:"moves"`
	Undone string `json:"undone,omitempty"`
	// Times has the milliseconds that each of those moves left its player.
	Times []int64 `json:"times,omitempty"`
	flags
}

// Save returns the session as JSON that [Load] reads.
func (s *Session) Save() ([]byte, error) {
	saved := savedSession{Version: saveVersion, Round: s.round.Save(), Settings: s.settings, Away: s.away, Filed: s.outbox.filed, Log: s.log}
	saved.Stopwatch, saved.Round.Spent = s.watchID, s.spent()
	if s.dropped != nil {
		saved.Dropped = new(s.dropped.Save())
	}
	saved.Unfiled, _ = s.Unfiled()
	return json.Marshal(saved)
}

// Save returns the round as it is saved.
func (r *Round) Save() Saved {
	saved := SaveGame(r.Game)
	saved.Undone, saved.Times, saved.flags = saveMoves(r.undone), r.times, r.flags
	return saved
}

// SaveGame returns the moves of a record as a round.
func SaveGame(game record.Game) Saved {
	game.Replaced = nil
	return Saved{Facts: game.Facts, Start: notation.FEN(game.Terms.Start), Moves: saveMoves(game.Played())}
}

func saveMoves(moves []rules.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

// Load reads a save of any version, replaying every move in it through the
// rules. Its error is [NewerSave] or wraps [DamagedSave].
func Load(save []byte) (*Session, error) {
	var saved savedSession
	// A field of the wrong type does not stop the version from being read.
	err := json.Unmarshal(save, &saved)
	switch {
	case saved.Version > saveVersion:
		return nil, NewerSave
	case saved.Version == 1:
		saved, err = upgradeVersion1(save)
	case saved.Version < 1:
		err = errors.New("no version")
	}
	var session *Session
	if err == nil {
		session, err = saved.load()
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s", DamagedSave, err.Error())
	}
	return session, nil
}

func (saved savedSession) load() (*Session, error) {
	if !saved.Log.Sound() {
		return nil, errors.New("unsound log")
	}
	s := &Session{settings: saved.Settings, away: saved.Away, outbox: outbox{filed: saved.Filed}, log: saved.Log, fromVersion1: saved.Version == 1}
	s.watchID = saved.Stopwatch
	var err error
	if s.round, err = saved.Round.Load(); err != nil {
		return nil, err
	}
	if saved.Dropped != nil {
		if s.dropped, err = saved.Dropped.Load(); err != nil {
			return nil, err
		}
	}
	for _, unfiled := range saved.Unfiled {
		r, err := unfiled.Load()
		if err != nil {
			return nil, err
		}
		s.outbox.add(r)
	}
	if !s.round.Over() {
		s.round.seat(s.settings.Players, host{s.round.owner(), level.Default.Elo()})
	}
	return s, s.settings.check()
}

// Load replays a saved round through the rules.
func (saved Saved) Load() (*Round, error) {
	start, err := notation.ParseFEN(saved.Start)
	if err != nil {
		return nil, err
	}
	r := &Round{Game: record.Game{Facts: saved.Facts}, positions: []rules.Position{start}, times: saved.Times, flags: saved.flags}
	r.Terms.Start, r.Ending = start, record.EndingAt(start)
	if err := r.replay(saved.Moves); err != nil {
		return nil, err
	}
	played, ending := len(r.Steps), r.Ending
	if err := r.replay(saved.Undone); err != nil {
		return nil, err
	}
	r.rewind(played)
	if r.Ending = ending; saved.Ending.By == record.Resignation || saved.Ending.By == record.Time {
		if r.Over() {
			return nil, rules.RoundOver
		}
		r.Ending = saved.Ending
	}
	if r.ID == "" || r.Kind != record.Played || r.Spent < 0 {
		return nil, errors.New("not a round")
	}
	if strength := r.Strength(); strength != 0 && strength != strength.Clamp() {
		return nil, UnknownLevel
	}
	return r, Settings{Players: r.Players(defaultSettings().Players), Terms: r.Terms}.check()
}

func (r *Round) replay(moves string) error {
	for word := range strings.FieldsSeq(moves) {
		m, err := notation.ParseMove(word)
		if err == nil {
			err = r.play(m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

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
const saveVersion = 3

type savedSession struct {
	Version  int            `json:"version"`
	Player   string         `json:"player"`
	Settings DeviceSettings `json:"settings"`
	Tables   []savedTable   `json:"tables"`
	ForTwo   savedTable     `json:"forTwo"`
	Unfiled  []Saved        `json:"unfiled,omitempty"`
	Filed    int            `json:"filed,omitempty"`
	Log      log.Head       `json:"log"`
	// Stopwatch names the one that was running.
	Stopwatch string `json:"stopwatch,omitempty"`
}

type savedTable struct {
	Player   string        `json:"player,omitempty"`
	Settings TableSettings `json:"settings"`
	Round    Saved         `json:"round"`
	Dropped  *Saved        `json:"dropped,omitempty"`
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
func (s *Session) Save() ([]byte, error) { return json.Marshal(s.saved()) }

func (s *Session) saved() savedSession {
	saved := savedSession{
		Version: saveVersion, Player: s.player, Settings: s.device, ForTwo: s.saveTable(s.forTwo),
		Filed: s.outbox.filed, Log: s.log, Stopwatch: s.watchID,
	}
	for _, t := range s.tables {
		saved.Tables = append(saved.Tables, s.saveTable(t))
	}
	saved.Unfiled, _ = s.Unfiled()
	return saved
}

func (s *Session) saveTable(t *table) savedTable {
	saved := savedTable{Player: t.player, Settings: t.settings, Round: t.round.Save()}
	if t == s.table() {
		saved.Round.Spent = s.spent()
	}
	if t.dropped != nil {
		saved.Dropped = new(t.dropped.Save())
	}
	return saved
}

// Save returns the round as it is saved.
func (r *Round) Save() Saved {
	saved := SaveGame(r.Game)
	saved.Undone = spellMoves(r.undone)
	saved.Times = r.times
	saved.flags = r.flags
	return saved
}

// SaveGame returns the moves of a record as a round.
func SaveGame(game record.Game) Saved {
	game.Replaced = nil
	return Saved{Facts: game.Facts, Start: notation.FEN(game.Terms.Start), Moves: spellMoves(game.Played())}
}

func spellMoves(moves []rules.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

// Load reads a save of any version, replaying every move in it through the
// rules. Its error is [NewerSave] or wraps [DamagedSave].
//
// Version 1 gave a device no name, so the caller supplies one.
func Load(save []byte, deviceOfVersion1 string) (*Session, error) {
	var saved savedSession
	// A field of the wrong type does not stop the version from being read.
	err := json.Unmarshal(save, &saved)
	switch {
	case saved.Version > saveVersion:
		return nil, NewerSave
	case saved.Version == 2:
		saved, err = upgradeVersion2(save)
	case saved.Version == 1:
		saved, err = upgradeVersion1(save, deviceOfVersion1)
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
	s := &Session{player: saved.Player, device: saved.Settings, outbox: outbox{filed: saved.Filed}, log: saved.Log, watchID: saved.Stopwatch}
	for _, each := range append(saved.Tables, saved.ForTwo) {
		t, err := each.load()
		if err != nil {
			return nil, err
		}
		if t.isForTwo() {
			s.forTwo = t
		} else {
			s.tables = append(s.tables, t)
		}
	}
	if s.forTwo == nil || s.tableOf(s.player) == nil {
		return nil, errors.New("a table is missing")
	}
	for _, unfiled := range saved.Unfiled {
		r, err := unfiled.Load()
		if err != nil {
			return nil, err
		}
		s.outbox.add(r)
	}
	return s, nil
}

func (saved savedTable) load() (*table, error) {
	err := saved.Settings.check()
	if err != nil {
		return nil, err
	}
	t := &table{player: saved.Player, settings: saved.Settings}
	t.round, err = saved.Round.Load()
	if err == nil && saved.Dropped != nil {
		t.dropped, err = saved.Dropped.Load()
	}
	return t, err
}

// Load replays a saved round through the rules.
func (saved Saved) Load() (*Round, error) {
	start, err := notation.ParseFEN(saved.Start)
	if err != nil {
		return nil, err
	}
	r := &Round{Game: record.Game{Facts: saved.Facts}, positions: []rules.Position{start}, times: saved.Times, flags: saved.flags}
	r.Terms.Start = start
	r.Ending = record.EndingAt(start)
	if err := r.replay(saved.Moves); err != nil {
		return nil, err
	}
	// The moves that were undone are checked by playing them too.
	played := len(r.Steps)
	if err := r.replay(saved.Undone); err != nil {
		return nil, err
	}
	r.rewind(played)
	r.Ending = record.EndingAt(r.Position())
	if saved.Ending.By == record.Resignation || saved.Ending.By == record.Time {
		if r.Over() {
			return nil, rules.RoundOver
		}
		r.Ending = saved.Ending
	}
	return r, r.check()
}

func (r *Round) replay(moves string) error {
	for word := range strings.FieldsSeq(moves) {
		m, err := notation.ParseMove(word)
		if err != nil {
			return err
		}
		if err := r.play(m); err != nil {
			return err
		}
	}
	return nil
}

func (r *Round) check() error {
	if r.ID == "" || r.Kind != record.Played || r.Spent < 0 || len(r.players()) == 0 {
		return errors.New("not a round")
	}
	computer := r.computerSeat()
	if r.AgainstComputer() && (computer.Level < level.Min || computer.Level > level.Max || r.Strength() != r.Strength().Clamp()) {
		return UnknownLevel
	}
	return checkTerms(r.Terms)
}

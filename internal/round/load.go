package round

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Load reads a save, replaying every move in it through the rules. Its error
// is [NewerSave] or wraps [DamagedSave].
func Load(save []byte) (*Session, error) {
	var saved savedSession
	// A field of the wrong type does not stop the version from being read.
	err := json.Unmarshal(save, &saved)
	if saved.Version > saveVersion {
		return nil, NewerSave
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
	if saved.Version < 1 {
		return nil, errors.New("it has no version")
	}
	s := &Session{outbox: outbox{filed: saved.Filed}}
	var err error
	if s.settings, err = saved.Settings.load(); err != nil {
		return nil, err
	}
	if s.tally, err = saved.Tally.load(); err != nil {
		return nil, err
	}
	if s.round, err = saved.Round.load(); err != nil {
		return nil, err
	}
	if saved.Dropped != nil {
		if s.dropped, err = saved.Dropped.load(); err != nil {
			return nil, err
		}
	}
	for _, unfiled := range saved.Unfiled {
		r, err := unfiled.load()
		if err != nil {
			return nil, err
		}
		s.outbox.add(r)
	}
	if !s.round.Over() {
		s.round.seat(s.settings.Players)
	}
	return s, nil
}

func (saved savedRound) load() (*Round, error) {
	if saved.ID == "" {
		return nil, errors.New("a round has no id")
	}
	players, err := saved.savedPlayers.load()
	if err != nil {
		return nil, err
	}
	start, err := notation.ParseFEN(saved.Start)
	if err != nil {
		return nil, err
	}
	r := &Round{
		id: saved.ID, started: saved.Started, players: players, positions: []rules.Position{start},
		begun: saved.Begun, helped: saved.Helped, mixed: saved.Mixed, settled: saved.Settled,
	}
	if err := r.replay(saved.Moves); err != nil {
		return nil, err
	}
	played := r.played
	if err := r.replay(saved.Undone); err != nil {
		return nil, err
	}
	r.played = played
	if saved.Resigned && r.Over() {
		return nil, errors.New("a round was resigned after its end")
	}
	r.resigned = saved.Resigned
	return r, nil
}

func (r *Round) replay(moves string) error {
	for word := range strings.FieldsSeq(moves) {
		m, err := notation.ParseMove(word)
		if err == nil {
			err = r.play(m)
		}
		if err != nil {
			return fmt.Errorf("move %d: %w", r.played+1, err)
		}
	}
	return nil
}

func (saved savedPlayers) load() (Players, error) {
	human, err := loadSide(saved.Human)
	players := Players{saved.Computer, saved.Level, human}
	return players, errors.Join(err, players.check())
}

func (saved savedSettings) load() (Settings, error) {
	players, err := saved.savedPlayers.load()
	if err != nil {
		return Settings{}, err
	}
	bottom, err := loadSide(saved.Bottom)
	return Settings{players, bottom, saved.Sound, saved.Warnings, saved.FairMatch}, err
}

func (saved savedTally) load() (Tally, error) {
	tally := Tally{TwoPlayers: [2]int{rules.Blue: saved.Blue, rules.Red: saved.Red}, TwoPlayersHelped: saved.Helped}
	least := min(saved.Blue, saved.Red, saved.Helped, saved.Blue+saved.Red-saved.Helped)
	for _, score := range saved.Computer {
		if err := (Players{Level: score.Level}).check(); err != nil {
			return Tally{}, err
		}
		tally.Computer[score.Level] = Score{score.Wins, score.Helped, score.Losses, score.Run}
		least = min(least, score.Helped, score.Wins-score.Helped, score.Losses, score.Run)
	}
	if least < 0 {
		return Tally{}, errors.New("the tally does not add up")
	}
	return tally, nil
}

func loadSide(name string) (rules.Side, error) {
	side := slices.Index(savedSides[:], name)
	if side < 0 {
		return 0, errors.New("a side is neither blue nor red")
	}
	return rules.Side(side), nil
}

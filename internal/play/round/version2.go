package round

import (
	"encoding/json"
	"errors"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
)

// sessionVersion2 had one board. The players who were away kept a round of either kind, and a copy of all the settings.
type sessionVersion2 struct {
	Round    roundVersion2   `json:"round"`
	Dropped  *roundVersion2  `json:"dropped"`
	Settings Settings        `json:"settings"`
	Away     []awayVersion2  `json:"away"`
	Unfiled  []roundVersion2 `json:"unfiled"`
	Filed    int             `json:"filed"`

	Log log.HeadVersion2 `json:"log"`
}

type awayVersion2 struct {
	Player   string        `json:"player"`
	Settings Settings      `json:"settings"`
	Round    roundVersion2 `json:"round"`
}

type roundVersion2 struct {
	Saved
	// Settled was set while an ending stood in the log, even if its last moves had been undone.
	Settled bool `json:"settled"`
}

func upgradeVersion2(save []byte) (savedSession, error) {
	var old sessionVersion2
	if err := json.Unmarshal(save, &old); err != nil {
		return savedSession{}, err
	}
	return old.upgrade()
}

func (old sessionVersion2) upgrade() (savedSession, error) {
	device := old.Log.Source
	s := &Session{device: old.Settings.DeviceSettings, outbox: outbox{filed: old.Filed}}
	s.log, s.player = old.Log.Upgrade()
	for _, unfiled := range old.Unfiled {
		r, err := unfiled.load(device)
		if err != nil {
			return savedSession{}, err
		}
		s.outbox.add(r)
	}
	round, err := old.Round.load(device)
	err = errors.Join(err, old.Settings.check())
	if err != nil {
		return savedSession{}, err
	}

	s.tables = []*table{s.newTable(s.player, old.Settings.forOnePlayer())}
	s.forTwo = s.newTable("", old.Settings.forTwoPlayers(device))
	// The round decides which table is shown, since the settings could change after its end.
	s.device.Computer = round.AgainstComputer()
	s.table().round = round
	if old.Dropped != nil {
		dropped, err := old.Dropped.load(device)
		if err != nil {
			return savedSession{}, err
		}
		if dropped.AgainstComputer() {
			s.tables[0].dropped = dropped
		} else {
			s.forTwo.dropped = dropped
		}
	}
	for _, away := range old.Away {
		s.upgradeAway(away, device)
	}
	return s.saved(), nil
}

func (s *Session) upgradeAway(away awayVersion2, device string) {
	player := record.PlayerID(device, away.Player)
	if away.Settings.check() != nil || s.tableOf(player) != nil {
		return
	}
	t := s.newTable(player, away.Settings.forOnePlayer())
	s.tables = append(s.tables, t)
	r, err := away.Round.load(device)
	switch {
	case err != nil:
		// The round was left empty when someone else took it up.
	case r.AgainstComputer():
		t.round = r
	case r.isUnderWay():
		s.outbox.add(r)
	}
}

// forOnePlayer returns the share of version 2's settings that goes to a player's table.
func (s Settings) forOnePlayer() TableSettings {
	settings := s.TableSettings
	settings.Pair = [2]string{}
	if !s.Computer {
		settings.Terms = record.Terms{}
		settings.Bottom = settings.Human
	}
	return settings
}

// forTwoPlayers returns the share of version 2's settings that goes to the table for two.
func (s Settings) forTwoPlayers(device string) TableSettings {
	settings := defaultTableSettings()
	if !s.Computer {
		settings = s.TableSettings
		settings.Matchup = defaultTableSettings().Matchup
	}
	if s.hasPair() {
		settings.Pair = [2]string{record.PlayerID(device, s.Pair[0]), record.PlayerID(device, s.Pair[1])}
	}
	return settings
}

func (old roundVersion2) load(device string) (*Round, error) {
	old.UpgradeSeats(device)
	// Version 2 took a round as not begun again once all its moves were undone.
	old.Begun = old.Begun || old.Undone != ""
	r, err := old.Load()
	if err != nil || !old.Settled || r.Over() {
		return r, err
	}
	// The player had stepped back from a finished round, which now makes a new one.
	r = r.retake(r.ID + "-2")
	r.Started = old.Started
	r.AddHelp(r.Person(), record.Undo)
	return r, nil
}

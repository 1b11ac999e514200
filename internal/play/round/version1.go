package round

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
)

type sessionVersion1 struct {
	Round    roundVersion1   `json:"round"`
	Dropped  *roundVersion1  `json:"dropped"`
	Settings Settings        `json:"settings"`
	Tally    log.Tally       `json:"tally"`
	Unfiled  []roundVersion1 `json:"unfiled"`
	Filed    int             `json:"filed"`
}

// roundVersion1 shares Saved's id, started, opponentChanged, start, moves, undone, begun and settled.
type roundVersion1 struct {
	Saved
	Players
	Resigned bool `json:"resigned"`
	Helped   bool `json:"helped"`
}

// upgradeVersion1 opens the log with the tally as its balance.
func upgradeVersion1(save []byte) (savedSession, error) {
	var old sessionVersion1
	err := json.Unmarshal(save, &old)
	if !old.Tally.Sound() {
		err = errors.New("unsound tally")
	}
	var marks []string
	upgrade := func(r roundVersion1) Saved {
		saved, roundErr := r.upgrade()
		marks, err = append(marks, r.ID), errors.Join(err, roundErr)
		return saved
	}
	saved := savedSession{Version: 1, Round: upgrade(old.Round), Settings: old.Settings, Filed: old.Filed}
	if old.Dropped != nil {
		saved.Dropped = new(upgrade(*old.Dropped))
	}
	for _, r := range old.Unfiled {
		saved.Unfiled = append(saved.Unfiled, upgrade(r))
	}
	saved.Log.Source = newID()
	saved.Log.Adopt(log.Balance{Tally: &old.Tally, Marks: append(marks, saved.Log.Source)}.Event())
	return saved, err
}

func (old roundVersion1) upgrade() (Saved, error) {
	old.Kind = record.Played
	r, err := old.Load()
	if err = errors.Join(err, old.check()); err != nil {
		return Saved{}, err
	}
	r.Begun = false
	r.seat(old.Players, host{})
	if old.Helped {
		r.AddHelp(r.Person(), record.SomeHelp)
	}
	if old.Resigned {
		r.Ending = record.Ending{Winner: record.Side(r.Person().Other()), By: record.Resignation}
	}
	// Version 1 never told My games that an ending was taken back.
	whole := Saved{Facts: old.Facts, Start: old.Start, Moves: strings.TrimSpace(old.Moves + " " + old.Undone)}
	end, err := whole.Load()
	r.flags = flags{Begun: old.Begun, InBalance: old.Settled, Settled: old.Settled && err == nil && (old.Resigned || end.Over())}
	return r.Save(), err
}

// roundIDs names the rounds that the session holds.
func (s *Session) roundIDs() []string {
	ids := []string{s.round.ID}
	if s.dropped != nil {
		ids = append(ids, s.dropped.ID)
	}
	for _, r := range s.outbox.rounds {
		ids = append(ids, r.ID)
	}
	return ids
}

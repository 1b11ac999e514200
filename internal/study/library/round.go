package library

import (
	"cmp"
	"time"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

// RoundEntry returns the entry of a round that was played here, finished or not,
// dated in the player's time zone.
func RoundEntry(game record.Game, zone *time.Location, added int64) (Entry, error) {
	started := time.UnixMilli(game.Started).In(zone)
	game.Tags = []notation.Tag{{Name: "Date", Value: started.Format("2006.01.02")}, {Name: "Time", Value: started.Format(time.TimeOnly)}}
	return Stored{Added: added, Round: game.ID}.Entry(game)
}

// Resume returns a stored round as one to play on.
func Resume(s Stored) (record.Game, error) {
	game, err := s.Open()
	if err == nil && (game.Kind != record.Played || game.Over()) {
		err = message.New("library.cannot-resume", nil)
	}
	game.ID, game.Started = cmp.Or(s.Round, game.ID), cmp.Or(game.Started, s.Added)
	return game, err
}

// marks name a round that version 1 stored, in ways that another of its backups would too.
func marks(s Stored, game record.Game) []string {
	if game.Kind != record.Played || s.Changed != 0 {
		return nil
	}
	began := notation.Game{Tags: game.Tags}
	names := []string{began.Tag("Date") + " " + began.Tag("Time")}
	if s.Round != "" {
		names = append(names, s.Round)
	}
	return names
}

package page

import (
	"encoding/json"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// addLog serves the head of the log. The page carries its events to the store.
func addLog(table bridge.Table, session *round.Session) {
	change(table, session, "log.mergePuzzles", func(s *round.Session, progress string) error {
		balance, err := log.PuzzleBalance([]byte(progress))
		if err == nil {
			s.Log().Adopt(balance)
		}
		return err
	})
	change(table, session, "log.note", func(s *round.Session, event log.Event) error {
		s.Note(event)
		return nil
	})
	change(table, session, "log.markSource", func(s *round.Session, marks []string) error {
		s.MarkSource(marks)
		return nil
	})
	change(table, session, "log.stored", func(s *round.Session, args storedArgs) error {
		s.Log().Stored(args.IDs, args.Count)
		return nil
	})
	change(table, session, "log.recount", func(s *round.Session, stored []json.RawMessage) error {
		s.Log().Recount(log.Read(stored))
		return nil
	})
	bridge.Handle(table, "log.pending", func(bridge.None) ([]log.Event, error) {
		return append([]log.Event{}, session.Log().Pending...), nil
	})
}

type storedArgs struct {
	IDs []string `json:"ids"`
	// Count is how many events the store now has.
	Count int `json:"count"`
}

// logView tells the page when the log needs its attention.
type logView struct {
	Events  int  `json:"events"`
	Pending int  `json:"pending"`
	Stale   bool `json:"stale"`
	// Reset is set if the tally has been reset.
	Reset bool `json:"reset,omitempty"`
}

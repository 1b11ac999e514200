package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// addLog serves the head of the log. The page carries its events to the store.
func addLog(requests bridge.Requests, session *round.Session) {
	change(requests, session, "log.note", func(s *round.Session, deeds []log.Deed) error {
		for _, deed := range deeds {
			s.Note(deed)
		}
		return nil
	})
	change(requests, session, "log.award", func(s *round.Session, awards []log.Award) error {
		for _, award := range awards {
			// A game may name someone whose events were lost, and a badge must not make a player of them.
			if s.Log().Ledger.Knows(award.Player) {
				s.Log().NoteOnce(award.Event, award.Player, log.Deed{Badge: &award.Badge}, round.Now())
			}
		}
		return nil
	})
	change(requests, session, "log.version1Puzzles", func(s *round.Session, progress string) error {
		return s.NoteVersion1Puzzles([]byte(progress))
	})
	change(requests, session, "log.version1Games", infallible((*round.Session).NoteVersion1Games))
	change(requests, session, "log.stored", func(s *round.Session, receipt log.Receipt) error {
		s.Log().Stored(receipt)
		return nil
	})
	change(requests, session, "log.recounted", infallible((*round.Session).Recounted))
	bridge.Handle(requests, "log.pending", func(bridge.None) ([]*log.Event, error) {
		return append([]*log.Event{}, session.Log().Pending...), nil
	})
}

// logView tells the page when the log needs its attention.
type logView struct {
	// Device is the name that this device has in the log.
	Device string `json:"device"`
	// Events counts all events, and Pending those of them that are not stored yet.
	Events   int    `json:"events"`
	Pending  int    `json:"pending"`
	Stale    bool   `json:"stale"`
	Revision string `json:"revision,omitempty"`
	// Reset is set if the current player's tally has been reset.
	Reset bool `json:"reset,omitempty"`
}

func viewLog(s *round.Session) logView {
	head := s.Log()
	return logView{
		Device: head.Source, Events: head.Ledger.Events, Pending: len(head.Pending),
		Stale: head.Stale, Revision: head.Ledger.Revision, Reset: s.Account().Reset != "",
	}
}

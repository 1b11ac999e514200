package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// addRestore serves the session's share of restoring a backup. The worker reads the file.
func addRestore(requests bridge.Requests, session *round.Session) {
	bridge.Handle(requests, "restore.situation", func(arriving []round.Player) (situation, error) {
		return situation{session.HasHistory(), session.Newcomers(arriving), session.OpenRounds()}, nil
	})
	change(requests, session, "restore.welcome", (*round.Session).Welcome)
	change(requests, session, "restore.session", restoreSession)
	bridge.Handle(requests, "restore.recognise", func(player round.Player) (string, error) { return session.Recognise(player), nil })
}

// situation is what a backup meets on this device.
type situation struct {
	HasHistory bool             `json:"hasHistory"`
	Newcomers  []round.Newcomer `json:"newcomers"`
	OpenRounds []string         `json:"openRounds"`
}

// restoreArgs are those of [round.Restored].
type restoreArgs struct {
	Save   string     `json:"save"`
	Ledger log.Ledger `json:"ledger"`
	Ended  []string   `json:"ended"`
	Whole  bool       `json:"whole"`
}

func restoreSession(s *round.Session, args restoreArgs) error {
	theirs, err := round.Load([]byte(args.Save), round.NewID())
	if err != nil {
		return err
	}
	s.Restore(round.Restored{Session: theirs, Ledger: args.Ledger, Ended: args.Ended, Whole: args.Whole})
	return nil
}

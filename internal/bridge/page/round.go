package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// update is the reply to every change: what to draw and what to store.
type update struct {
	Snapshot snapshot `json:"snapshot"`
	Save     string   `json:"save"`
}

// addRound serves the round at the top of the page.
func addRound(table bridge.Table, session *round.Session) {
	change(table, session, "round.load", load)
	change(table, session, "round.merge", merge)
	change(table, session, "round.play", func(s *round.Session, args moveArgs) error {
		return refuse(args.Move, s.Play(args.FEN.Position, args.Move.Rules()))
	})
	change(table, session, "round.playComputer", func(s *round.Session, args moveArgs) error {
		return refuse(args.Move, s.PlayComputer(args.FEN.Position, args.Move.Rules()))
	})
	change(table, session, "round.playFrom", playFrom)
	change(table, session, "round.resume", resume)
	change(table, session, "round.configure", (*round.Session).Configure)
	change(table, session, "round.resign", (*round.Session).ResignAs)
	change(table, session, "round.help", (*round.Session).Help)
	change(table, session, "round.studied", func(s *round.Session, id string) error { s.Studied(id); return nil })
	change(table, session, "round.show", infallible((*round.Session).Show))
	change(table, session, "round.filed", infallible((*round.Session).Filed))
	for name, action := range map[string]func(*round.Session) error{
		"round.new":          func(s *round.Session) error { s.NewRound(); return nil },
		"round.rematch":      func(s *round.Session) error { s.Rematch(); return nil },
		"round.endsChapter":  func(s *round.Session) error { s.Round().EndsChapter = true; return nil },
		"round.restore":      (*round.Session).Restore,
		"round.undo":         (*round.Session).Undo,
		"round.redo":         (*round.Session).Redo,
		"round.pause":        func(s *round.Session) error { s.Pause(); return nil },
		"round.unpause":      func(s *round.Session) error { s.Unpause(); return nil },
		"round.think":        func(s *round.Session) error { s.Think(); return nil },
		"round.checkFlag":    func(s *round.Session) error { s.CheckFlag(); return nil },
		"round.resetTally":   func(s *round.Session) error { s.ResetTally(); return nil },
		"round.restoreTally": (*round.Session).RestoreTally,
	} {
		change(table, session, name, func(s *round.Session, _ bridge.None) error { return action(s) })
	}
	bridge.Handle(table, "round.records", func(bridge.None) (records, error) {
		waiting, receipt := session.Unfiled()
		return records{session.Round().Save(), waiting, receipt}, nil
	})
}

// records are the session's rounds, as My games takes them.
type records struct {
	Current round.Saved `json:"current"`
	// Unfiled wait to be stored, oldest first. Once they are, pass Receipt to round.filed.
	Unfiled []round.Saved `json:"unfiled"`
	Receipt int           `json:"receipt"`
}

func change[Args any](table bridge.Table, s *round.Session, name string, apply func(*round.Session, Args) error) {
	bridge.Handle(table, name, func(args Args) (update, error) { return updateAfter(s, apply(s, args)) })
}

func updateAfter(s *round.Session, refusal error) (update, error) {
	if refusal != nil {
		return update{}, refusal
	}
	save, err := s.Save()
	return update{takeSnapshot(s), string(save)}, err
}

func infallible(apply func(*round.Session, int)) func(*round.Session, int) error {
	return func(s *round.Session, n int) error {
		apply(s, n)
		return nil
	}
}

func refuse(m bridge.Move, reason error) error {
	if reason == nil {
		return nil
	}
	return bridge.RefuseMove(m, reason)
}

type loadArgs struct {
	// Save is null on a first visit.
	Save *string `json:"save"`
}

func load(s *round.Session, args loadArgs) error {
	if args.Save == nil {
		*s = *round.NewSession()
		return nil
	}
	loaded, err := round.Load([]byte(*args.Save))
	if err == nil {
		loaded.Succeed(s)
		*s = *loaded
	}
	return err
}

type mergeArgs struct {
	Save string `json:"save"`
	// Marks come from the games of a version 1 backup.
	Marks []string `json:"marks,omitempty"`
}

func merge(s *round.Session, args mergeArgs) error {
	other, err := round.Load([]byte(args.Save))
	if err == nil {
		s.Merge(other, args.Marks)
	}
	return err
}

func resume(s *round.Session, saved round.Saved) error {
	r, err := saved.Load()
	if err != nil {
		return err
	}
	return s.Resume(r)
}

type playFromArgs struct {
	FEN      bridge.FEN `json:"fen"`
	Computer bool       `json:"computer"`
	// Human is the side to move unless given.
	Human *bridge.Side `json:"human,omitempty"`
}

func playFrom(s *round.Session, args playFromArgs) error {
	players := s.Settings().Players
	players.Computer = args.Computer
	if args.Human != nil {
		players.Human = *args.Human
	} else if args.Computer {
		players.Human = bridge.Side(args.FEN.Turn())
	}
	return s.PlayFrom(args.FEN.Position, players)
}

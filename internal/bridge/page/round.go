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
func addRound(requests bridge.Requests, session *round.Session) {
	change(requests, session, "round.load", load)
	change(requests, session, "round.play", func(s *round.Session, args moveArgs) error {
		return refuse(args.Move, s.Play(args.FEN.Position, args.Move.Rules()))
	})
	change(requests, session, "round.playComputer", func(s *round.Session, args moveArgs) error {
		return refuse(args.Move, s.PlayComputer(args.FEN.Position, args.Move.Rules()))
	})
	change(requests, session, "round.playFrom", playFrom)
	change(requests, session, "round.playAgainst", (*round.Session).PlayAgainst)
	change(requests, session, "round.resume", resume)
	change(requests, session, "round.configure", (*round.Session).Configure)
	change(requests, session, "round.start", start)
	change(requests, session, "round.resign", (*round.Session).Resign)
	change(requests, session, "round.help", (*round.Session).Help)
	change(requests, session, "round.studied", infallible((*round.Session).Studied))
	change(requests, session, "round.show", infallible((*round.Session).Show))
	change(requests, session, "round.filed", infallible((*round.Session).Filed))
	attempt(requests, session, "round.bringBack", (*round.Session).BringBack)
	attempt(requests, session, "round.undo", (*round.Session).Undo)
	attempt(requests, session, "round.redo", (*round.Session).Redo)
	attempt(requests, session, "round.restoreTally", (*round.Session).RestoreTally)
	act(requests, session, "round.resetTally", (*round.Session).ResetTally)
	act(requests, session, "round.new", (*round.Session).NewRound)
	act(requests, session, "round.rematch", (*round.Session).Rematch)
	act(requests, session, "round.moveOn", (*round.Session).MoveOn)
	act(requests, session, "round.pause", (*round.Session).Pause)
	act(requests, session, "round.unpause", (*round.Session).Unpause)
	act(requests, session, "round.think", (*round.Session).Think)
	act(requests, session, "round.checkFlag", func(s *round.Session) { s.CheckFlag() })
	bridge.Handle(requests, "round.records", func(bridge.None) (records, error) {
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

// change adds a request that changes the session, and answers with an update.
func change[Args any](requests bridge.Requests, s *round.Session, name string, apply func(*round.Session, Args) error) {
	bridge.Handle(requests, name, func(args Args) (update, error) { return updateAfter(s, apply(s, args)) })
}

// attempt adds a change that has no arguments.
func attempt(requests bridge.Requests, s *round.Session, name string, apply func(*round.Session) error) {
	change(requests, s, name, func(s *round.Session, _ bridge.None) error { return apply(s) })
}

// act adds a change that has no arguments and cannot be refused.
func act(requests bridge.Requests, s *round.Session, name string, apply func(*round.Session)) {
	attempt(requests, s, name, func(s *round.Session) error {
		apply(s)
		return nil
	})
}

func updateAfter(s *round.Session, refusal error) (update, error) {
	if refusal != nil {
		return update{}, refusal
	}
	save, err := s.Save()
	return update{takeSnapshot(s), string(save)}, err
}

func infallible[Args any](apply func(*round.Session, Args)) func(*round.Session, Args) error {
	return func(s *round.Session, args Args) error {
		apply(s, args)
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
	loaded, err := round.Load([]byte(*args.Save), round.NewID())
	if err == nil {
		loaded.Succeed(s)
		*s = *loaded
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

type startArgs struct {
	Settings round.Settings `json:"settings"`
	// From is the position to start from, if it is not the usual one.
	From *bridge.FEN `json:"from,omitempty"`
}

func start(s *round.Session, args startArgs) error {
	if args.From == nil {
		return s.Start(args.Settings, nil)
	}
	return s.Start(args.Settings, &args.From.Position)
}

type playFromArgs struct {
	FEN      bridge.FEN `json:"fen"`
	Computer bool       `json:"computer"`
	// Human is the side to move unless given.
	Human *bridge.Side `json:"human,omitempty"`
}

func playFrom(s *round.Session, args playFromArgs) error {
	human := bridge.Side(args.FEN.Turn())
	if args.Human != nil {
		human = *args.Human
	}
	return s.PlayFrom(args.FEN.Position, args.Computer, human)
}

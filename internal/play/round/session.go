package round

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// Session is everything that a page must know before a move is drawn. A method
// that returns an error has changed nothing.
type Session struct {
	round    *Round
	dropped  *Round // the round that the current one replaced
	settings Settings
	away     []place // of the players who are not using the device
	outbox   outbox
	log      log.Head
	watchID  string // of the stopwatch that runs, in whichever tab

	// Not saved:
	behind       int // how many moves before the latest the player is looking
	fromVersion1 bool
	watch        stopwatch
}

// NewSession returns the session of a first visit.
func NewSession() *Session {
	settings := defaultSettings()
	return &Session{round: newRound(rules.Start(), settings.Players, host{}), settings: settings, log: log.Head{Source: newID()}}
}

// Round returns the current round.
func (s *Session) Round() *Round { return s.round }

// Play makes a person's move. It is refused as [Stale] unless play still stands
// at the position in which it was chosen. One that comes too late loses on time.
func (s *Session) Play(at rules.Position, m rules.Move) error {
	switch {
	case at != s.round.Position():
		return Stale
	case s.round.ComputerToMove():
		return ComputersTurn
	case s.CheckFlag():
		return nil
	}
	if err := s.playTimed(m); err != nil {
		return err
	}
	s.round.Begun, s.round.undone, s.behind, s.dropped = true, nil, 0, nil
	s.beginTurn(false)
	s.settle(at.Turn())
	return nil
}

// PlayComputer makes the computer's move, unless it has become [Stale].
func (s *Session) PlayComputer(at rules.Position, m rules.Move) error {
	if at != s.round.Position() || !s.round.ComputerToMove() {
		return Stale
	}
	if err := s.playTimed(m); err != nil {
		return err
	}
	if s.round.undone = nil; s.behind > 0 {
		s.behind++
	}
	s.beginTurn(false)
	s.settle(s.round.Person())
	return nil
}

// CanResign reports whether there is a round to give up.
func (s *Session) CanResign() bool { return !s.round.Over() && len(s.round.Steps) > 0 }

// Resign gives up the round for [Round.Person].
func (s *Session) Resign() error { return s.ResignAs(record.Side(s.round.Person())) }

// ResignAs gives up the round for a side that a person plays, whoever has the turn.
func (s *Session) ResignAs(side record.Side) error {
	loser := rules.Side(side)
	r := s.round
	if r.Over() {
		return rules.RoundOver
	} else if !s.CanResign() {
		return NothingToResign
	}
	if human, against := r.Human(); against && loser != human {
		return NotYourSide
	}
	if s.Pause(); r.Over() {
		return nil // the flag fell first
	}
	r.Ending = record.Ending{Winner: record.Side(loser.Other()), By: record.Resignation}
	r.Begun, s.behind, s.dropped = true, 0, nil
	s.settle(loser)
	return nil
}

// Help notes that the player was shown a hint or a warning.
func (s *Session) Help(help record.Help) error {
	if s.settings.FairMatch {
		return NoHelp
	}
	if !s.round.Over() {
		s.round.AddHelp(s.round.Person(), help)
	}
	return nil
}

// NewRound starts again, on the terms of the settings.
func (s *Session) NewRound() {
	s.noteLeaving()
	terms := s.settings.Terms
	s.replace(newRound(record.HandicapStart(terms.Handicap), s.settings.Players, s.host()).under(terms))
}

// PlayFrom starts a round from any position that is not yet won.
func (s *Session) PlayFrom(start rules.Position, players Players) error {
	if start.Over() {
		return rules.RoundOver
	}
	if err := players.check(); err != nil {
		return err
	}
	s.adopt(players)
	s.replace(newRound(start, players, s.host()).under(s.settings.Terms))
	return nil
}

// Resume takes up an unfinished round of My games, with its history and opponent.
func (s *Session) Resume(r *Round) error {
	switch {
	case r.ID == s.round.ID && r.Changed <= s.round.Changed:
		return nil
	case r.Over():
		return rules.RoundOver
	}
	r.Begun, r.Logged = true, true
	s.takeUp(r)
	s.replace(r)
	return nil
}

func (s *Session) replace(next *Round) {
	s.Pause()
	old := s.round
	if old.Begun && !old.Settled {
		s.outbox.add(old)
	}
	// A player's own moves outrank a position that was only set up.
	if old.Begun || len(old.undone) > 0 || old.SetUp() && s.dropped == nil {
		s.dropped = old
	}
	if s.dropped != nil && s.dropped.ID == next.ID {
		s.dropped = nil
	}
	if left := s.leftRound(next.ID); left != nil {
		*left = Saved{}
	}
	s.round, s.behind = next, 0
}

// CanRestore reports whether a dropped round can be brought back, which it can
// until the player moves in the new one.
func (s *Session) CanRestore() bool { return s.dropped != nil }

// Restore brings back the dropped round, with its opponent.
func (s *Session) Restore() error {
	if !s.CanRestore() {
		return NothingToRestore
	}
	s.stopClock()
	s.round, s.dropped, s.behind = s.dropped, nil, 0
	s.takeUp(s.round)
	return nil
}

func (s *Session) adopt(players Players) {
	if players.Computer && !players.sameMatch(s.settings.Players) {
		s.settings.Bottom = players.Human
	}
	s.settings.Terms, s.settings.Players = s.termsFor(players), players
}

// takeUp goes back to an earlier round's players. If those are two named people, their odds come back too.
func (s *Session) takeUp(r *Round) {
	players := r.Players(s.settings.Players)
	returning := !players.Computer && players.paired() && (s.settings.Computer || players.Pair != s.settings.Pair)
	if s.adopt(players); !returning {
		return
	}
	s.settings.Terms = record.Terms{Handicap: r.Terms.Handicap, Clock: r.Terms.Clock, RedClock: r.Terms.RedClock}
	if side := slices.Index(players.Pair[:], s.log.Current()); side >= 0 {
		s.settings.Bottom = record.Side(side)
	}
}

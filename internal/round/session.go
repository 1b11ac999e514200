package round

import "github.com/breakthrough/breakthrough/rules"

// Session is everything that one player's device remembers about play. A method
// that returns an error has changed nothing.
type Session struct {
	round    *Round
	dropped  *Round // the round that the current one replaced
	settings Settings
	tally    Tally
	outbox   outbox

	// Not saved:
	behind      int    // how many moves before the latest the player is looking
	formerTally *Tally // the tally that was just reset
}

// NewSession returns the session of a first visit.
func NewSession() *Session {
	settings := defaultSettings()
	return &Session{round: newRound(rules.Start(), settings.Players), settings: settings}
}

// Round returns the current round.
func (s *Session) Round() *Round { return s.round }

// Play makes a person's move. It is refused as [Stale] unless play still stands
// at the position in which it was chosen.
func (s *Session) Play(at rules.Position, m rules.Move) error {
	switch {
	case at != s.round.Position():
		return Stale
	case s.round.ComputerToMove():
		return ComputersTurn
	}
	if err := s.round.play(m); err != nil {
		return err
	}
	s.round.begun, s.behind, s.dropped = true, 0, nil
	s.settle()
	return nil
}

// PlayComputer makes the computer's move, unless it has become [Stale].
func (s *Session) PlayComputer(at rules.Position, m rules.Move) error {
	if at != s.round.Position() || !s.round.ComputerToMove() {
		return Stale
	}
	if err := s.round.play(m); err != nil {
		return err
	}
	if s.behind > 0 {
		s.behind++
	}
	s.settle()
	return nil
}

// Resign gives up the round for the person who plays the computer, or else for the side to move.
func (s *Session) Resign() error {
	if s.round.Over() {
		return rules.RoundOver
	}
	s.round.resigned, s.round.begun, s.behind, s.dropped = true, true, 0, nil
	s.settle()
	return nil
}

// Help notes that the player was shown a hint or a warning.
func (s *Session) Help() error {
	if s.settings.FairMatch {
		return NoHelp
	}
	s.round.helped = s.round.helped || !s.round.Over()
	return nil
}

// settle records the round's result if it has just ended.
func (s *Session) settle() {
	r := s.round
	winner, over := r.Winner()
	if !over {
		return
	}
	if !r.settled && !r.mixed && !r.SetUp() {
		s.tally.add(r.players, winner, r.helped)
		s.formerTally = nil
	}
	r.settled = true
	s.outbox.add(r)
}

// NewRound starts again from the usual position.
func (s *Session) NewRound() { s.replace(rules.Start()) }

// PlayFrom starts a round from any position that is not yet won.
func (s *Session) PlayFrom(start rules.Position, players Players) error {
	if start.Over() {
		return rules.RoundOver
	}
	if err := players.check(); err != nil {
		return err
	}
	s.adopt(players)
	s.replace(start)
	return nil
}

func (s *Session) replace(start rules.Position) {
	old := s.round
	// An undone ending is not filed over the finished round.
	if old.begun && !old.settled {
		s.outbox.add(old)
	}
	// A player's own moves outrank a position that was only set up.
	if old.begun || old.SetUp() && s.dropped == nil {
		s.dropped = old
	}
	s.round, s.behind = newRound(start, s.settings.Players), 0
}

// CanRestore reports whether a dropped round can be brought back, which it can
// until the player moves in the new one.
func (s *Session) CanRestore() bool { return s.dropped != nil }

// Restore brings back the dropped round, with its opponent.
func (s *Session) Restore() error {
	if !s.CanRestore() {
		return NothingToRestore
	}
	s.round, s.dropped, s.behind = s.dropped, nil, 0
	s.adopt(s.round.players)
	return nil
}

func (s *Session) adopt(players Players) {
	if players.Computer && !players.sameMatch(s.settings.Players) {
		s.settings.Bottom = players.Human
	}
	s.settings.Players = players
}

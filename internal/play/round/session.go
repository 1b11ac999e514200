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
	// player is the ID of whoever is using the device.
	player string
	device DeviceSettings
	tables []*table
	forTwo *table
	outbox outbox
	log    log.Head
	// watchID names the stopwatch that runs, in whichever tab.
	watchID string

	// The rest is not saved.
	watch stopwatch
	// behind is how many moves before the latest the player is looking.
	behind int
}

// NewSession returns the session of a first visit.
func NewSession() *Session {
	source := NewID()
	s := &Session{player: record.PlayerID(source, ""), device: defaultDeviceSettings(), log: log.Head{Source: source}}
	s.tables = []*table{s.newTable(s.player, defaultTableSettings())}
	s.forTwo = s.newTable("", defaultTableSettings())
	return s
}

// Round returns the round that is shown.
func (s *Session) Round() *Round { return s.table().round }

// Log returns the head of the log.
func (s *Session) Log() *log.Head { return &s.log }

// Play makes a person's move. It is refused as [Stale] unless play still stands
// at the position in which it was chosen. One that comes too late loses on time.
func (s *Session) Play(at rules.Position, m rules.Move) error {
	r := s.Round()
	switch {
	case at != r.Position():
		return Stale
	case r.ComputerToMove():
		return ComputersTurn
	case s.CheckFlag():
		return nil
	}
	if err := s.playTimed(m); err != nil {
		return err
	}
	if s.endsAsBefore() {
		s.returnToEnding()
		return nil
	}
	s.begin()
	s.finishMove()
	return nil
}

// PlayComputer makes the computer's move, unless it has become [Stale].
func (s *Session) PlayComputer(at rules.Position, m rules.Move) error {
	r := s.Round()
	if at != r.Position() || !r.ComputerToMove() {
		return Stale
	}
	if err := s.playTimed(m); err != nil {
		return err
	}
	// A player who is looking back goes on seeing the same position.
	if s.behind > 0 {
		s.behind++
	}
	s.finishMove()
	return nil
}

// begin follows a person's move or resignation, with which they accept the round that is on the table.
func (s *Session) begin() {
	s.Round().Begun = true
	s.table().dropped = nil
	s.behind = 0
}

func (s *Session) finishMove() {
	s.Round().undone = nil
	s.beginTurn(false)
	s.changed()
}

// changed follows any change to the moves or the ending. A round that has ended goes to the log and to My games.
func (s *Session) changed() {
	r := s.Round()
	r.touch()
	if r.Over() {
		s.outbox.add(r)
		s.noteEnding(r)
	}
}

// CanResign reports whether there is a round to give up.
func (s *Session) CanResign() bool { return !s.Round().Over() && len(s.Round().Steps) > 0 }

// Resign gives up the round for a side that a person plays, whoever has the turn.
func (s *Session) Resign(loser record.Side) error {
	r := s.Round()
	switch {
	case r.Over():
		return rules.RoundOver
	case !s.CanResign():
		return NothingToResign
	case r.Seats[loser].Who == record.Computer:
		return NotYourSide
	case s.CheckFlag():
		return nil
	}
	s.stopClock()
	s.begin()
	r.Ending = record.Ending{Winner: record.Side(rules.Side(loser).Other()), By: record.Resignation}
	s.changed()
	return nil
}

// Help notes that the player was shown a hint or a warning.
func (s *Session) Help(help record.Help) error {
	if s.table().settings.FairMatch {
		return NoHelp
	}
	if r := s.Round(); !r.Over() {
		r.AddHelp(r.Person(), help)
	}
	return nil
}

// undoTarget returns how many moves an undo would leave: it goes back to the
// last time that a person had the move. Undoing a resignation takes back no move.
func (s *Session) undoTarget() (int, error) {
	r := s.Round()
	if s.table().settings.FairMatch {
		return 0, NoHelp
	}
	if r.Ending.By == record.Resignation {
		return len(r.Steps), nil
	}
	for plies := len(r.Steps) - 1; plies >= 0; plies-- {
		if !r.isComputersTurnAfter(plies) {
			return plies, nil
		}
	}
	return 0, NothingToUndo
}

// CanUndo reports whether Undo would succeed.
func (s *Session) CanUndo() bool {
	_, err := s.undoTarget()
	return err == nil
}

// Undo takes back one move, or against the computer goes back to the player's previous turn.
// After the end it does so in a new round, and the finished one stays as it is.
func (s *Session) Undo() error {
	plies, err := s.undoTarget()
	if err != nil {
		return err
	}
	if s.CheckFlag() {
		return nil
	}
	wasPaused := s.Paused()
	s.stopClock()
	t := s.table()
	if t.round.Over() {
		// A win on the board is kept at hand, since Redo may lead back to it.
		if t.round.Position().Over() {
			t.dropped = t.round
		}
		t.round = t.round.retake(NewID())
	}
	r := t.round
	if plies < len(r.Steps) {
		r.Spent = 0
	}
	r.rewind(plies)
	r.AddHelp(r.Person(), record.Undo)
	s.behind = 0
	s.changed()
	if !wasPaused {
		s.startClock()
	}
	return nil
}

// CanRedo reports whether Redo would succeed.
func (s *Session) CanRedo() bool {
	return !s.table().settings.FairMatch && !s.Round().Over() && len(s.Round().undone) > 0
}

// Redo plays again what one Undo took back.
func (s *Session) Redo() error {
	if !s.CanRedo() {
		return NothingToRedo
	}
	if s.CheckFlag() {
		return nil
	}
	wasPaused := s.Paused()
	r := s.Round()
	for {
		if err := r.play(r.undone[0]); err != nil {
			return err
		}
		r.undone = r.undone[1:]
		// The computer's reply comes back with the move that it answered.
		if len(r.undone) == 0 || !r.ComputerToMove() {
			break
		}
	}
	if s.endsAsBefore() {
		s.returnToEnding()
		return nil
	}
	s.behind = 0
	s.beginTurn(wasPaused)
	s.changed()
	return nil
}

// endsAsBefore reports whether the round has come back to the very end that Undo left.
func (s *Session) endsAsBefore() bool {
	t := s.table()
	if t.dropped == nil || !t.round.Over() {
		return false
	}
	return t.round.Terms == t.dropped.Terms && slices.Equal(t.round.Moves(), t.dropped.Moves())
}

// returnToEnding shows the finished round again, so that it is not won a second time.
func (s *Session) returnToEnding() {
	s.stopClock()
	s.behind = 0
	t := s.table()
	t.round = t.dropped
	t.dropped = nil
}

// Show looks at the position after so many moves, without changing the round.
func (s *Session) Show(plies int) {
	played := len(s.Round().Steps)
	s.behind = played - min(max(plies, 0), played)
}

// Shown returns how many moves lead to the position that the player is looking at.
func (s *Session) Shown() int { return len(s.Round().Steps) - s.behind }

package round

import "github.com/breakthrough/breakthrough/internal/play/record"

// undoTarget returns how many moves an undo would leave: it goes back to the
// last time that a person had the move. Undoing a resignation takes back no move.
func (s *Session) undoTarget() (int, error) {
	r := s.round
	if s.settings.FairMatch {
		return 0, NoHelp
	}
	if r.Ending.By == record.Resignation {
		return len(r.Steps), nil
	}
	for plies := len(r.Steps) - 1; plies >= 0; plies-- {
		if !s.settings.isComputer(r.positions[plies].Turn()) {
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
func (s *Session) Undo() error {
	plies, err := s.undoTarget()
	if err != nil {
		return err
	}
	if s.CheckFlag() {
		return nil
	}
	r, paused := s.round, s.Paused()
	offTheBoard := r.Ending.By == record.Resignation || r.Ending.By == record.Time
	if s.stopClock(); plies < len(r.Steps) {
		r.Spent = 0
	}
	r.rewind(plies)
	s.behind = 0
	// Two people may have chosen the next round's seats already, and must not get each other's moves.
	if pair := r.pair(); pair != [2]string{} {
		s.settings.Pair = pair
	}
	// The opponent may have been changed while the round was over.
	r.seat(s.settings.Players, s.host())
	// Stepping back through a round that was won on the board takes nothing back yet.
	if offTheBoard || !r.Settled {
		r.AddHelp(r.Person(), record.Undo)
		s.settle(r.Person())
	}
	r.Begun = plies > 1 || plies == 1 && !s.settings.isComputer(r.Terms.Start.Turn())
	if s.seat(); !paused {
		s.startClock()
	}
	return nil
}

// CanRedo reports whether Redo would succeed.
func (s *Session) CanRedo() bool {
	return !s.settings.FairMatch && !s.round.Over() && len(s.round.undone) > 0
}

// Redo plays again what one Undo took back.
func (s *Session) Redo() error {
	if !s.CanRedo() {
		return NothingToRedo
	} else if s.CheckFlag() {
		return nil
	}
	r, paused := s.round, s.Paused()
	for again := true; again; again = len(r.undone) > 0 && r.ComputerToMove() {
		if err := r.play(r.undone[0]); err != nil {
			return err
		}
		r.undone = r.undone[1:]
	}
	r.Begun, s.behind = true, 0
	if s.beginTurn(paused); !r.Settled {
		s.settle(r.Person())
	}
	return nil
}

// Show looks at the position after so many moves, without changing the round.
func (s *Session) Show(plies int) {
	played := len(s.round.Steps)
	s.behind = played - min(max(plies, 0), played)
}

// Shown returns how many moves lead to the position that the player is looking at.
func (s *Session) Shown() int { return len(s.round.Steps) - s.behind }

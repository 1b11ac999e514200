package round

// undoTarget returns how many moves an undo would leave: it goes back to the
// last time that a person had the move. Undoing a resignation takes back no move.
func (s *Session) undoTarget() (int, error) {
	r := s.round
	if s.settings.FairMatch {
		return 0, NoHelp
	}
	if r.resigned {
		return r.played, nil
	}
	for plies := r.played - 1; plies >= 0; plies-- {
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
	r := s.round
	r.played, r.resigned, r.helped, s.behind = plies, false, true, 0
	// The opponent may have been changed while the round was over.
	r.seat(s.settings.Players)
	return nil
}

// CanRedo reports whether Redo would succeed.
func (s *Session) CanRedo() bool {
	return !s.settings.FairMatch && !s.round.resigned && s.round.played < len(s.round.line)
}

// Redo plays again what one Undo took back.
func (s *Session) Redo() error {
	if !s.CanRedo() {
		return NothingToRedo
	}
	r := s.round
	r.played++
	if r.played < len(r.line) && r.ComputerToMove() {
		r.played++
	}
	s.behind = 0
	s.settle()
	return nil
}

// Show looks at the position after so many moves, without changing the round.
func (s *Session) Show(plies int) {
	s.behind = s.round.played - min(max(plies, 0), s.round.played)
}

// Shown returns how many moves lead to the position that the player is looking at.
func (s *Session) Shown() int { return s.round.played - s.behind }

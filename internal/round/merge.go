package round

// Merge joins the session of a backup to this one, and loses nothing of either.
// Merging the same backup again changes no count.
//
// A round in progress here stays, with its opponent, and one from the backup is
// then filed as abandoned. Otherwise the backup's round takes over.
func (s *Session) Merge(backup *Session) {
	s.tally.merge(backup.tally)
	s.formerTally = nil
	for _, r := range backup.outbox.rounds {
		s.outbox.add(r.asAnother())
	}
	restored := backup.round.asAnother()
	if s.round.Over() || !s.round.begun && !s.round.SetUp() {
		s.round, s.settings, s.behind = restored, backup.settings, 0
		return
	}
	players, bottom := s.settings.Players, s.settings.Bottom
	s.settings = backup.settings
	s.settings.Players, s.settings.Bottom = players, bottom
	if restored.begun && !restored.settled && backup.round.id != s.round.id {
		s.outbox.add(restored)
	}
}

// asAnother copies a round under a new ID, so that a backup's old state of it is
// never filed over what has been played since.
func (r *Round) asAnother() *Round {
	copied := r.clone()
	copied.id = newRound(r.positions[0], r.players).id
	return copied
}

// merge keeps the higher of each count, since the two may share a past.
func (t *Tally) merge(other Tally) {
	for side, wins := range other.TwoPlayers {
		t.TwoPlayers[side] = max(t.TwoPlayers[side], wins)
	}
	t.TwoPlayersHelped = max(t.TwoPlayersHelped, other.TwoPlayersHelped)
	for l, theirs := range other.Computer {
		ours := &t.Computer[l]
		if theirs.Wins+theirs.Losses > ours.Wins+ours.Losses {
			ours.Run = theirs.Run
		}
		if theirs.Wins > ours.Wins {
			ours.Wins, ours.Helped = theirs.Wins, theirs.Helped
		}
		ours.Losses = max(ours.Losses, theirs.Losses)
	}
}

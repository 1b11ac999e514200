package round

import "github.com/breakthrough/breakthrough/internal/play/log"

// Merge joins another session to this one: a backup's, or one that an earlier
// release has saved. It loses nothing of either, and can be repeated.
//
// A round in progress here stays, with its opponent, and the other is then filed
// as abandoned. Otherwise the other round takes over, if it is the current player's. Marks name the rounds that
// were stored beside a session of version 1: see [log.Balance].
func (s *Session) Merge(other *Session, marks []string) {
	for _, event := range other.log.Pending {
		if other.fromVersion1 && event.Balance != nil {
			balance := *event.Balance
			balance.Marks = append(other.roundIDs(), marks...)
			event = balance.Event()
		}
		s.log.Adopt(event)
	}
	samePlayer := s.meet(other)
	for _, r := range other.outbox.rounds {
		s.outbox.add(r)
	}
	ours, theirs := s.round, other.round
	// Its later self may have ended here.
	theirs.Logged = true
	same := ours.ID == theirs.ID
	if same && theirs.Changed > ours.Changed || !same && samePlayer && (ours.Over() || !ours.Begun && !ours.SetUp()) {
		s.stopClock()
		s.round, s.settings, s.behind = theirs, other.settings, 0
		if s.dropped == nil || s.dropped.ID == theirs.ID {
			s.dropped = other.dropped
		}
		return
	}
	ours.Logged = ours.Logged || same
	if players, bottom := s.settings.Players, s.settings.Bottom; samePlayer {
		s.settings = other.settings
		s.settings.Players, s.settings.Bottom = players, bottom
	}
	if theirs.Begun && !theirs.Settled && !same {
		s.outbox.add(theirs)
	}
}

// MarkSource notes rounds that version 1 stored on this device, so that a backup
// that it made of them does not add to the tally.
func (s *Session) MarkSource(marks []string) {
	if len(marks) > 0 {
		s.log.Adopt(log.Balance{Marks: append([]string{s.log.Source}, marks...)}.Event())
	}
}

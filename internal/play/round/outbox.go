package round

// outboxLimit keeps the save small where nothing can take rounds from the outbox.
const outboxLimit = 100

// outbox holds finished and abandoned rounds until a longer-lived store has
// them. It is saved with the session, so a tab closed in between loses none.
type outbox struct {
	rounds []*Round
	// filed counts the rounds that have left the outbox.
	filed int
}

func (o *outbox) add(r *Round) {
	if len(r.Steps) == 0 {
		return
	}
	o.rounds = append(o.rounds, new(*r))
	o.remove(len(o.rounds) - outboxLimit)
}

func (o *outbox) remove(count int) {
	count = min(max(count, 0), len(o.rounds))
	o.rounds = o.rounds[count:]
	o.filed += count
}

// Unfiled returns the finished and abandoned rounds that wait to be stored,
// oldest first, and a receipt for them. A round that was taken up again comes
// again with the same ID.
func (s *Session) Unfiled() (rounds []Saved, receipt int) {
	rounds = make([]Saved, len(s.outbox.rounds))
	for i, r := range s.outbox.rounds {
		rounds[i] = r.Save()
	}
	return rounds, s.outbox.filed + len(s.outbox.rounds)
}

// Waiting counts the rounds that wait to be stored.
func (s *Session) Waiting() int { return len(s.outbox.rounds) }

// Filed forgets the rounds that came with a receipt. Repeating it does no harm.
func (s *Session) Filed(receipt int) { s.outbox.remove(receipt - s.outbox.filed) }

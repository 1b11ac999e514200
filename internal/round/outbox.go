package round

import "slices"

// outboxLimit keeps the save small where nothing can take rounds from the outbox.
const outboxLimit = 100

// outbox holds finished and abandoned rounds until a longer-lived store has
// them. It is saved with the session, so a tab closed in between loses none.
type outbox struct {
	rounds []*Round
	filed  int // how many rounds have left it
}

func (o *outbox) add(r *Round) {
	if r.played == 0 {
		return
	}
	o.rounds = append(o.rounds, r.clone())
	o.remove(len(o.rounds) - outboxLimit)
}

func (o *outbox) remove(count int) {
	count = min(max(count, 0), len(o.rounds))
	o.rounds = slices.Delete(o.rounds, 0, count)
	o.filed += count
}

// Unfiled returns the finished and abandoned rounds that wait to be stored,
// oldest first, and a receipt for them. A round that was taken up again comes
// again with the same ID, and replaces its earlier self.
func (s *Session) Unfiled() (rounds []*Round, receipt int) {
	return slices.Clone(s.outbox.rounds), s.outbox.filed + len(s.outbox.rounds)
}

// Filed forgets the rounds that came with a receipt. Repeating it does no harm.
func (s *Session) Filed(receipt int) { s.outbox.remove(receipt - s.outbox.filed) }

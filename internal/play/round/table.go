package round

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// table is a place to play: one player's against the computer, or the device's for two players.
type table struct {
	// player is the ID of the player whose table it is. The table for two has none.
	player   string
	settings TableSettings
	round    *Round
	// dropped is the round that the current one replaced, until a person moves in the new one.
	dropped *Round
}

func (t *table) isForTwo() bool { return t.player == "" }

func (s *Session) newTable(player string, settings TableSettings) *table {
	t := &table{player: player, settings: settings, round: newRound(settings.start(), settings.Terms)}
	s.seat(t)
	return t
}

// table returns the table that is shown.
func (s *Session) table() *table {
	if s.device.Computer {
		return s.tableOf(s.player)
	}
	return s.forTwo
}

// tableOf returns a person's table, or nil if they have not sat down on this device.
func (s *Session) tableOf(player string) *table {
	for _, id := range append([]string{player}, s.log.Ledger.Account(player).IDs...) {
		for _, t := range s.tables {
			if t.player == id {
				return t
			}
		}
	}
	return nil
}

// allTables returns every player's table, and then the one for two.
func (s *Session) allTables() []*table {
	return append(slices.Clip(s.tables), s.forTwo)
}

// show chooses the table that is shown. The round that it leaves waits, with its clock paused.
func (s *Session) show(player string, computer bool) {
	s.Pause()
	if s.tableOf(player) == nil {
		s.tables = append(s.tables, s.newTable(player, defaultTableSettings()))
	}
	s.player = s.tableOf(player).player
	s.device.Computer = computer
	s.behind = 0
	s.seat(s.table())
}

// seat fills the seats of a table's round from its settings, unless they are fixed.
func (s *Session) seat(t *table) {
	r := t.round
	if r.Begun || r.Over() || r.isRetaken() {
		return
	}
	for _, side := range [...]rules.Side{rules.Blue, rules.Red} {
		help := r.Seats[side].Help
		r.Seats[side] = s.seatFor(t, side)
		r.Seats[side].Help = help
	}
}

func (s *Session) seatFor(t *table, side rules.Side) record.Seat {
	settings := t.settings
	switch {
	case t.isForTwo() && settings.hasPair():
		return record.Seat{Who: record.Local, Player: settings.Pair[side]}
	case t.isForTwo():
		// Two people who have not said who they are play in the current player's name.
		return record.Seat{Who: record.Local, Player: s.player}
	case record.Side(side) == settings.Human:
		return record.Seat{Who: record.Local, Player: t.player}
	case settings.Match:
		strength := s.log.Ledger.Account(t.player).Rating.Match()
		return record.Seat{Who: record.Computer, Level: strength.Level(), Matched: strength}
	}
	return record.Seat{Who: record.Computer, Level: settings.Level}
}

// NewRound starts again, on the terms of the table that is shown.
func (s *Session) NewRound() { s.startRound(s.table(), s.table().settings.start()) }

// Rematch starts a new round, in which two players who are known by name change colours.
// Each keeps their place at the board, and their odds.
func (s *Session) Rematch() {
	t := s.table()
	if t.isForTwo() && t.settings.hasPair() {
		t.settings.Pair = [2]string{t.settings.Pair[1], t.settings.Pair[0]}
		t.settings.Terms = t.settings.Terms.Swapped()
		t.settings.Bottom = record.Side(rules.Side(t.settings.Bottom).Other())
	}
	s.MoveOn()
}

// MoveOn starts a new round for someone who means to. A finished one is in My games, and is not offered back.
func (s *Session) MoveOn() {
	s.NewRound()
	t := s.table()
	if t.dropped != nil && t.dropped.Over() {
		t.dropped = nil
	}
}

// PlayFrom starts an unrated round from any position that is not yet won: between two players, or
// against the computer with the player on a side. The opponent is that of the table's settings.
func (s *Session) PlayFrom(start rules.Position, computer bool, human record.Side) error {
	if start.Over() {
		return rules.RoundOver
	}
	s.show(s.player, computer)
	t := s.table()
	if computer && human != t.settings.Human {
		t.settings.changeSide(human)
	}
	s.startRound(t, start)
	return nil
}

func (s *Session) startRound(t *table, start rules.Position) {
	s.replace(t, newRound(start, t.settings.Terms))
	s.seat(t)
}

// replace puts another round on a table. An unfinished one that it replaces goes to My games.
func (s *Session) replace(t *table, next *Round) {
	if t == s.table() {
		s.Pause()
		s.behind = 0
	}
	old := t.round
	if old.isUnderWay() {
		s.outbox.add(old)
		s.noteLeft(old)
	}
	// A player's own moves outrank a position that was only set up or retaken.
	if old.Begun || (old.SetUp() || old.isRetaken()) && t.dropped == nil {
		t.dropped = old
	}
	if t.dropped != nil && t.dropped.ID == next.ID {
		t.dropped = nil
	}
	t.round = next
}

// CanBringBack reports whether a dropped round can be brought back, which it can
// until the player moves in the new one.
func (s *Session) CanBringBack() bool { return s.table().dropped != nil }

// BringBack puts the dropped round on the table again, with its opponent and its terms.
func (s *Session) BringBack() error {
	t := s.table()
	if t.dropped == nil {
		return NothingToRestore
	}
	s.returnToRound(t, t.dropped)
	t.dropped = nil
	return nil
}

// Resume takes up an unfinished round of My games at its own table, and shows that table.
func (s *Session) Resume(r *Round) error {
	copies := s.copiesOf(r.ID)
	if r.Over() || slices.ContainsFunc(copies, (*Round).Over) {
		return rules.RoundOver
	}
	r.Begun = true
	for _, own := range copies {
		// The table needs a copy of its own, since the one that stands may be the outbox's.
		r = new(*merge(own, r))
	}
	if r.AgainstComputer() {
		s.show(r.players()[0], true)
	} else {
		s.show(s.player, false)
	}
	t := s.table()
	if t.round.ID == r.ID {
		t.round = r
	} else {
		s.returnToRound(t, r)
	}
	return nil
}

// returnToRound goes back to an earlier round, and makes its opponent and its terms the table's.
func (s *Session) returnToRound(t *table, r *Round) {
	s.replace(t, r)
	t.settings.follow(r)
	s.noteResumed(r)
}

// copiesOf returns every copy of a round that the session holds.
func (s *Session) copiesOf(id string) []*Round {
	held := append([]*Round{}, s.outbox.rounds...)
	for _, t := range s.allTables() {
		held = append(held, t.round, t.dropped)
	}
	var copies []*Round
	for _, r := range held {
		if r != nil && r.ID == id {
			copies = append(copies, r)
		}
	}
	return copies
}

// merge returns the one of two copies of a round that stands, with the help that either had.
func merge(kept, arriving *Round) *Round {
	if record.Merge(&kept.Game, &arriving.Game) {
		return arriving
	}
	return kept
}

// Studied notes that an unfinished round has been analysed, which is help if it is played on.
func (s *Session) Studied(id string) {
	for _, r := range s.copiesOf(id) {
		if !r.Over() {
			r.AddHelp(r.Person(), record.Hint)
		}
	}
}

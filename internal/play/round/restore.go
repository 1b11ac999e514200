package round

import (
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/log"
)

// HasHistory reports whether anyone has done anything on this device, as far as the session knows.
func (s *Session) HasHistory() bool {
	return s.log.Ledger.Events > 0 || s.hasPlayed()
}

func (s *Session) hasPlayed() bool {
	isPlayed := func(t *table) bool { return t.round.Begun || t.dropped != nil }
	return s.outbox.filed+len(s.outbox.rounds) > 0 || slices.ContainsFunc(s.allTables(), isPlayed)
}

// Newcomer is a player of a backup whom this device does not know.
type Newcomer struct {
	Player
	// Is has the ID of the player of this device whom they are. It is empty for a new player.
	Is string `json:"is,omitempty"`
}

// Newcomers returns those of a backup's players about whom the user must be asked, each with a suggestion:
// the player of the same name, or else a new one, and for a lone nameless player the current one.
func (s *Session) Newcomers(arriving []Player) []Newcomer {
	arriving = slices.DeleteFunc(slices.Clone(arriving), func(player Player) bool { return player.Removed })
	newcomers := []Newcomer{}
	free := s.present()
	for _, player := range arriving {
		here := s.Recognise(player)
		if here == "" {
			newcomers = append(newcomers, Newcomer{Player: player})
		}
		// Someone whom the backup has under one ID is not also another of its players.
		free = slices.DeleteFunc(free, func(known Player) bool { return s.log.Ledger.SamePerson(known.ID, here) })
	}
	for i, newcomer := range newcomers {
		for _, known := range free {
			if newcomer.Name != "" && strings.EqualFold(newcomer.Name, known.Name) {
				newcomers[i].Is = known.ID
			}
		}
		if newcomer.Name == "" && len(arriving) == 1 {
			newcomers[i].Is = s.player
		}
	}
	return newcomers
}

// Recognise returns an ID by which this device knows a backup's player, or "".
func (s *Session) Recognise(player Player) string {
	for _, id := range append([]string{player.ID}, player.IDs...) {
		if s.knows(id) {
			return id
		}
	}
	return ""
}

// Welcome notes who the newcomers are. It comes before the backup's events are stored.
func (s *Session) Welcome(newcomers []Newcomer) error {
	for _, newcomer := range newcomers {
		if newcomer.Is != "" && !s.canChoose(newcomer.Is) {
			return UnknownPlayer
		}
	}
	s.Introduce()
	for _, newcomer := range newcomers {
		if newcomer.Is == "" {
			continue
		}
		if err := s.JoinPlayers(newcomer.Player, newcomer.Is); err != nil {
			return err
		}
	}
	return nil
}

// OpenRounds returns the IDs of the unfinished rounds that are on the tables, or can be brought back to them.
func (s *Session) OpenRounds() []string {
	ids := []string{}
	for _, t := range s.allTables() {
		for _, r := range []*Round{t.round, t.dropped} {
			if r != nil && !r.Over() {
				ids = append(ids, r.ID)
			}
		}
	}
	return ids
}

// Restored is what a session takes from a backup whose events and games have been stored.
type Restored struct {
	// Session is the backup's.
	Session *Session
	// Ledger is that of the log with the backup's events.
	Ledger log.Ledger
	// Ended names those of both sessions' open rounds that have been finished, on whichever device.
	Ended []string
	// Whole is set on a device with no history, which becomes like the one that made the backup.
	Whole bool
}

// Restore joins a backup's session to this one. It loses nothing of either, and can be repeated.
//
// Whoever has a table here keeps it as it is, and their round in the backup goes to My games.
// Anyone else brings their table along.
func (s *Session) Restore(backup Restored) {
	s.Pause()
	s.log.Recounted(backup.Ledger)
	theirs := backup.Session
	// Someone may have begun a round in another tab while the events were stored.
	if backup.Whole && !s.hasPlayed() {
		s.becomeLike(theirs)
	} else {
		s.Introduce()
		for _, t := range theirs.allTables() {
			s.mergeTable(t, backup.Ended)
		}
	}
	for _, r := range theirs.outbox.rounds {
		s.outbox.add(r)
	}
	for _, t := range s.allTables() {
		s.clearEnded(t, backup.Ended)
	}
	s.settleSeats()
	s.behind = 0
}

// becomeLike takes over all of another session but its log. The language stays, since it is the one that this device's user reads.
func (s *Session) becomeLike(other *Session) {
	language := s.device.Looks.Language
	s.device = other.device
	s.device.Looks.Language = language
	s.player = other.player
	s.tables = other.tables
	s.forTwo = other.forTwo
}

func (s *Session) mergeTable(theirs *table, ended []string) {
	if !theirs.isForTwo() && s.tableOf(theirs.player) == nil && s.copiesOf(theirs.round.ID) == nil {
		s.tables = append(s.tables, theirs)
		return
	}
	arriving := theirs.round
	for _, t := range s.allTables() {
		if t.round.ID == arriving.ID {
			t.round = s.mergeRounds(t.round, arriving)
			return
		}
		if t.dropped != nil && t.dropped.ID == arriving.ID {
			t.dropped = s.mergeRounds(t.dropped, arriving)
		}
	}
	if arriving.isUnderWay() && !slices.Contains(ended, arriving.ID) {
		s.outbox.add(arriving)
	}
}

// mergeRounds returns the one that stands of two copies of a table's round. Moves that only the other has go to My games.
func (s *Session) mergeRounds(kept, arriving *Round) *Round {
	standing := merge(kept, arriving)
	other := arriving
	if standing == arriving {
		other = kept
	}
	if !other.Over() && !strings.HasPrefix(spellMoves(append(standing.Moves(), standing.undone...)), spellMoves(other.Moves())) {
		s.outbox.add(other)
	}
	return standing
}

// clearEnded takes from a table any unfinished copy of a round that has been finished, since playing on would end it twice.
func (s *Session) clearEnded(t *table, ended []string) {
	isStale := func(r *Round) bool { return r != nil && !r.Over() && slices.Contains(ended, r.ID) }
	if isStale(t.round) {
		s.outbox.add(t.round)
		t.round = newRound(t.settings.start(), t.settings.Terms)
		s.seat(t)
	}
	if isStale(t.dropped) {
		t.dropped = nil
	}
}

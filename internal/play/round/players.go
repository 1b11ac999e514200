package round

import (
	"slices"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
)

// Player is a person who plays on this device.
type Player struct {
	// ID is the one under which they play here.
	ID string `json:"id"`
	// IDs has all of theirs, if they have come together from several devices.
	IDs     []string `json:"ids,omitempty"`
	Name    string   `json:"name,omitempty"`
	Face    string   `json:"face,omitempty"`
	Removed bool     `json:"removed,omitempty"`
}

// Current returns the ID of whoever is using the device.
func (s *Session) Current() string { return s.player }

// Players returns everyone, in the order in which they came. No two who can be chosen have the same name.
func (s *Session) Players() []Player {
	var players []Player
	namesakes := map[string]int{}
	for _, account := range s.accounts() {
		player := Player{ID: account.IDs[0], Name: account.Name, Face: account.Face, Removed: account.Removed}
		if len(account.IDs) > 1 {
			player.IDs = account.IDs
			player.ID = s.idHere(account)
		}
		if player.Name != "" && !player.Removed {
			name := strings.ToLower(player.Name)
			namesakes[name]++
			if namesakes[name] > 1 {
				player.Name += " " + strconv.Itoa(namesakes[name])
			}
		}
		players = append(players, player)
	}
	return players
}

// accounts returns the ledger's, and the current player's even if they have done nothing yet.
func (s *Session) accounts() []log.Account {
	if s.log.Ledger.Knows(s.player) {
		return s.log.Ledger.Accounts
	}
	return append([]log.Account{s.Account()}, s.log.Ledger.Accounts...)
}

// idHere returns the one of a person's IDs that this device uses.
func (s *Session) idHere(account log.Account) string {
	if slices.Contains(account.IDs, s.player) {
		return s.player
	}
	for _, t := range s.tables {
		if slices.Contains(account.IDs, t.player) {
			return t.player
		}
	}
	return account.IDs[0]
}

// knows reports whether an ID is that of someone on this device.
func (s *Session) knows(id string) bool { return id == s.player || s.log.Ledger.Knows(id) }

// canChoose reports whether an ID is that of a player who has not been removed.
func (s *Session) canChoose(id string) bool { return s.knows(id) && !s.log.Ledger.Account(id).Removed }

// present returns the players who can be chosen.
func (s *Session) present() []Player {
	return slices.DeleteFunc(s.Players(), func(player Player) bool { return player.Removed })
}

// Introduce puts the current player into the log, if they are not there yet. Whatever is
// stored under their ID can then be found again, even if the session is lost.
func (s *Session) Introduce() {
	if !s.log.Ledger.Knows(s.player) {
		s.noteProfile(s.player, log.Profile{})
	}
}

func (s *Session) noteProfile(id string, profile log.Profile) {
	s.log.Note(id, log.Deed{Profile: &profile}, Now())
}

// AddPlayer returns the ID of a new player of this device.
func (s *Session) AddPlayer(name, face string) (string, error) {
	name, err := s.log.Ledger.CheckName(name, "")
	if err != nil {
		return "", err
	}
	s.Introduce()
	id := record.PlayerID(s.log.Source, NewID())
	s.noteProfile(id, log.Profile{Name: name, Face: face})
	return id, nil
}

// EditPlayer changes a player's name and face.
func (s *Session) EditPlayer(id, name, face string) error {
	if !s.canChoose(id) {
		return UnknownPlayer
	}
	name, err := s.log.Ledger.CheckName(name, id)
	if err != nil {
		return err
	}
	s.noteProfile(id, log.Profile{Name: name, Face: face})
	return nil
}

// SwitchPlayer hands the device over. The table for two stays on show, if it is.
func (s *Session) SwitchPlayer(id string) error {
	if !s.canChoose(id) {
		return UnknownPlayer
	}
	if !s.log.Ledger.SamePerson(s.player, id) {
		s.Introduce()
		s.show(id, s.device.Computer)
	}
	return nil
}

// RemovePlayer hides a player. If they were using the device, another takes over.
func (s *Session) RemovePlayer(id string) error {
	switch {
	case !s.canChoose(id):
		return UnknownPlayer
	case len(s.present()) == 1:
		return LastPlayer
	}
	s.noteProfile(id, log.Profile{Removed: true})
	s.settleSeats()
	return nil
}

// RestorePlayer brings back a player who was removed, with all that was theirs.
func (s *Session) RestorePlayer(id string) error {
	if !s.log.Ledger.Knows(id) {
		return UnknownPlayer
	}
	s.noteProfile(id, log.Profile{})
	return nil
}

// settleSeats follows a change to who the players are. Nobody who has been removed stays at the board.
func (s *Session) settleSeats() {
	if present := s.present(); !s.canChoose(s.player) && len(present) > 0 {
		s.show(present[0].ID, s.device.Computer)
	}
	pair := s.forTwo.settings.Pair
	ledger := &s.log.Ledger
	if s.forTwo.settings.hasPair() && (ledger.Account(pair[0]).Removed || ledger.Account(pair[1]).Removed || ledger.SamePerson(pair[0], pair[1])) {
		// Their round waits in My games, under its own names.
		s.forTwo.settings.Pair = [2]string{}
		s.startRound(s.forTwo, s.forTwo.settings.start())
		s.forTwo.dropped = nil
	}
}

// suggestPair seats the device's players at an empty table for two, if they are just two and have names.
func (s *Session) suggestPair() {
	t := s.table()
	present := s.present()
	if !t.isForTwo() || t.settings.hasPair() || t.round.Begun || len(present) != 2 || present[0].Name == "" || present[1].Name == "" {
		return
	}
	if present[1].ID == s.player {
		slices.Reverse(present)
	}
	t.settings.Pair = [2]string{present[0].ID, present[1].ID}
	s.seat(t)
}

// JoinPlayers says that a player, who may be about to come with a backup, is the same
// person as one of this device. That one keeps their name. [Session.PartPlayers] takes it back.
func (s *Session) JoinPlayers(joined Player, to string) error {
	if !s.canChoose(to) || joined.ID == "" {
		return UnknownPlayer
	}
	if s.log.Ledger.SamePerson(to, joined.ID) {
		return nil
	}
	// One person has one table, so the round on the other goes to My games.
	spare := s.tableOf(joined.ID)
	if s.log.Ledger.SamePerson(s.player, joined.ID) {
		spare = s.tableOf(to)
	}
	if spare != nil && spare.round.isUnderWay() {
		s.outbox.add(spare.round)
	}
	s.Introduce()
	profile := s.log.Ledger.Account(to).Profile
	s.log.Note(to, log.Deed{Link: &log.Link{From: joined.ID, To: to, Name: joined.Name}}, Now())
	s.noteProfile(to, profile)
	return nil
}

// Joins returns the links by which others have been joined to a player, and that can be taken back.
func (s *Session) Joins(id string) []log.Link {
	joins := []log.Link{}
	for _, link := range s.log.Ledger.Links {
		if !link.Certain && s.log.Ledger.SamePerson(id, link.To) {
			joins = append(joins, link)
		}
	}
	return joins
}

// PartPlayers takes back one of a player's [Session.Joins]. Each person gets back what they did under their own ID.
func (s *Session) PartPlayers(link log.Link) error {
	if !slices.Contains(s.Joins(link.To), link) {
		return UnknownPlayer
	}
	link.Undone = true
	s.log.Note(link.To, log.Deed{Link: &link}, Now())
	return nil
}

// Recounted takes the ledger of the stored log.
func (s *Session) Recounted(ledger log.Ledger) {
	s.log.Recounted(ledger)
	if present := s.present(); !s.log.Ledger.Knows(s.player) && len(present) > 1 {
		// The log has outlived an earlier session, and whoever is here now is most likely its first player.
		// That is only a guess, so the link is one that can be taken back.
		s.log.Note(s.player, log.Deed{Link: &log.Link{From: s.player, To: present[1].ID}}, Now())
	}
	s.settleSeats()
}

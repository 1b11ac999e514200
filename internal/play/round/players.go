package round

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// place is how a player left the board, kept until they are back.
type place struct {
	Player   string   `json:"player"`
	Settings Settings `json:"settings"`
	// Round is replayed only then. It is empty if someone else has taken it up.
	Round Saved `json:"round,omitzero"`
}

// AddPlayer returns the ID of a new player of this device.
func (s *Session) AddPlayer(name, face string) (string, error) {
	return s.log.AddPlayer(name, face, now())
}

// EditPlayer changes a player's name and face.
func (s *Session) EditPlayer(id, name, face string) error {
	return s.log.EditPlayer(id, name, face, now())
}

// RemovePlayer hides a player. If they were using the device, another takes over.
func (s *Session) RemovePlayer(id string) error {
	if other := s.log.Ledger().Other(id); id == s.log.Current() && other != "" {
		if err := s.SwitchPlayer(other); err != nil {
			return err
		}
	}
	if err := s.log.SetRemoved(id, true, now()); err != nil {
		return err
	}
	if pair := s.settings.Pair; pair[0] == id || pair[1] == id {
		// Their round waits in My games, under its own names.
		if s.settings.Pair = [2]string{}; !s.settings.Computer {
			s.NewRound()
			s.dropped = nil
		}
	}
	return nil
}

// RestorePlayer brings back a player who was removed, with all that was theirs.
func (s *Session) RestorePlayer(id string) error { return s.log.SetRemoved(id, false, now()) }

// onlyPair returns the device's players if they are two and have names, the current one first.
func (s *Session) onlyPair() [2]string {
	present := slices.DeleteFunc(s.log.Ledger().Players(), func(p log.Profile) bool { return p.Removed })
	if len(present) != 2 || present[0].Name == "" || present[1].Name == "" {
		return [2]string{}
	}
	return [2]string{s.log.Current(), s.log.Ledger().Other(s.log.Current())}
}

// SwitchPlayer hands the device over. Each player finds their round and their opponent as
// they left them, but a round for two stays on the board if it is not one player's own.
func (s *Session) SwitchPlayer(id string) error {
	if id == s.log.Current() {
		return nil
	}
	from, err := s.log.Choose(id, now())
	if err != nil {
		return err
	}
	if r := s.round; r.Strength() == 0 && (r.pair() != [2]string{} || !r.Begun && len(r.undone) == 0) {
		if s.dropped = nil; !r.Over() {
			s.seat()
		}
		return nil
	}
	s.Pause()
	back := s.takePlace(id)
	s.takePlace(from)
	left := place{from, s.settings, s.round.Save()}
	s.settings = back.Settings.on(s.settings)
	if r, err := back.Round.Load(); err == nil {
		s.replace(r)
		if !r.Over() {
			s.settings.Players = r.Players(s.settings.Players)
		}
	} else {
		s.NewRound()
	}
	s.away, s.dropped = append(s.away, left), nil
	return nil
}

// on returns a player's settings with those that belong to the device.
func (s Settings) on(device Settings) Settings {
	s.Sound, s.Looks, s.FaceToFace, s.Pair = device.Sound, device.Looks, device.FaceToFace, device.Pair
	return s
}

func (s *Session) takePlace(id string) place {
	taken := place{Settings: defaultSettings()}
	var rest []place
	for _, p := range s.away {
		if p.Player != id {
			rest = append(rest, p)
		} else if p.Settings.check() == nil {
			taken = p
		}
	}
	s.away = rest
	return taken
}

func (s *Session) hasPlace(id string) bool {
	for _, p := range s.away {
		if p.Player == id {
			return true
		}
	}
	return id == s.log.Current()
}

func (s *Session) leftRound(id string) *Saved {
	for i := range s.away {
		if s.away[i].Round.ID == id {
			return &s.away[i].Round
		}
	}
	return nil
}

// Studied notes that a round which was put aside has been analysed, which is help if it is taken up again.
func (s *Session) Studied(id string) {
	var facts *record.Facts
	if s.dropped != nil && s.dropped.ID == id {
		facts = &s.dropped.Facts
	} else if left := s.leftRound(id); left != nil {
		facts = &left.Facts
	}
	if facts != nil && !facts.Over() {
		person, _ := facts.Human()
		facts.AddHelp(person, record.Hint)
	}
}

// Rematch starts a new round, in which two players who are known by name change colours.
// Each keeps their place at the board, and their odds.
func (s *Session) Rematch() {
	if set := &s.settings; !set.Computer && set.paired() && set.Pair == s.round.pair() {
		set.Pair, set.Terms = [2]string{set.Pair[1], set.Pair[0]}, set.Terms.Swapped()
		set.Bottom = record.Side(rules.Side(set.Bottom).Other())
	}
	s.NewRound()
	// It is in My games, and nobody who asks for a rematch has dropped it by mistake.
	if s.dropped != nil && s.dropped.Over() {
		s.dropped = nil
	}
}

// meet takes in the players of another session, and reports whether its round is for the current player.
func (s *Session) meet(other *Session) bool {
	s.log.Meet(&other.log, now())
	first := other.log.Ledger().First
	for _, r := range append([]*Round{other.round, cmp.Or(other.dropped, other.round)}, other.outbox.rounds...) {
		r.Claim(first)
	}
	player := cmp.Or(other.log.Current(), s.log.Ledger().First)
	for _, p := range append(other.away, place{player, other.settings, other.round.Save()}) {
		if p.Round.Claim(first); !s.hasPlace(p.Player) && p.Round.ID != s.round.ID && s.leftRound(p.Round.ID) == nil {
			p.Round.Logged = true
			s.away = append(s.away, p)
		}
	}
	return player == s.log.Current()
}

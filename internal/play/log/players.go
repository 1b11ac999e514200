package log

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/breakthrough/breakthrough/internal/words/message"
)

// longestName is in characters.
const longestName = 20

// The reasons that a change to the players is refused.
var (
	NoName        error = message.New("players.no-name", nil)
	LongName      error = message.New("players.long-name", message.Values{"most": longestName})
	NameTaken     error = message.New("players.name-taken", nil)
	UnknownPlayer error = message.New("players.unknown", nil)
	LastPlayer    error = message.New("players.last", nil)
)

// Profile says how a player appears. Of one player's profiles, the latest stands.
type Profile struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
	// Face names one of the page's pictures.
	Face string `json:"face,omitempty"`
	// Removed hides the player. Nothing of theirs is deleted.
	Removed bool `json:"removed,omitempty"`
}

// Players returns all who have an ID, in the order in which they came.
func (l Ledger) Players() (players []Profile) {
	for _, account := range l.Accounts {
		if account.ID != "" {
			players = append(players, account.Profile)
		}
	}
	return players
}

// Has reports whether a player is there to be chosen.
func (l Ledger) Has(id string) bool { return id != "" && l.indexOf(id) >= 0 && !l.Account(id).Removed }

// Other returns a player who is there besides this one, or "".
func (l Ledger) Other(id string) string {
	for _, player := range l.Players() {
		if player.ID != id && !player.Removed {
			return player.ID
		}
	}
	return ""
}

// Current returns the ID of whoever is using the device. A backup may have removed the one who was.
func (h *Head) Current() string {
	l := h.Ledger()
	id := cmp.Or(h.Player, l.First)
	if l.Account(id).Removed {
		return cmp.Or(l.Other(id), id)
	}
	return id
}

// Choose makes another player the current one, and returns the ID of the one who was.
func (h *Head) Choose(id string, now int64) (before string, err error) {
	if !h.Ledger().Has(id) {
		return "", UnknownPlayer
	}
	// A restore that was cut short may have left the first player without one.
	h.identifyFirst(h.Source, h.Ledger().Unclaimed, now)
	before, h.Player = h.Current(), id
	return before, nil
}

// AddPlayer returns the ID of a new player.
func (h *Head) AddPlayer(name, face string, now int64) (string, error) {
	name, err := h.checkName(name, "")
	if err != nil {
		return "", err
	}
	h.identifyFirst(h.Source, h.Ledger().Unclaimed, now)
	id := h.idFor(name)
	h.Note(Event{Profile: &Profile{ID: id, Name: name, Face: face}}, now)
	return id, nil
}

// EditPlayer changes a name and a face. The ID of the first player may be "".
func (h *Head) EditPlayer(id, name, face string, now int64) error {
	id = cmp.Or(id, h.Ledger().First)
	if id != "" && !h.Ledger().Has(id) {
		return UnknownPlayer
	}
	name, err := h.checkName(name, id)
	if err != nil {
		return err
	}
	if id == "" {
		id = h.idFor(name)
		h.identifyFirst(id, h.Ledger().Unclaimed, now)
	}
	h.Note(Event{Profile: &Profile{ID: id, Name: name, Face: face}}, now)
	return nil
}

// SetRemoved removes a player, or brings one back.
func (h *Head) SetRemoved(id string, removed bool, now int64) error {
	l := h.Ledger()
	profile := l.Account(id).Profile
	switch {
	case removed && l.Other(id) == "":
		return LastPlayer
	case id == "" || l.indexOf(id) < 0:
		return UnknownPlayer
	case profile.Removed != removed:
		profile.Removed = removed
		h.Note(Event{Profile: &profile}, now)
	}
	return nil
}

// Meet keeps the players of another device apart from this one's, once its events are in the log.
// A device on which nobody has done anything becomes like the other.
func (h *Head) Meet(other *Head, now int64) {
	ours, theirs := h.Ledger(), other.Ledger()
	if theirs.First == "" {
		return
	}
	var foreign, own []string
	for _, source := range theirs.Unclaimed {
		if ours.Heirs[source] == "" {
			foreign = append(foreign, source)
		}
	}
	for _, source := range ours.Unclaimed {
		if !slices.Contains(theirs.Unclaimed, source) && theirs.Heirs[source] == "" {
			own = append(own, source)
		}
	}
	if ours.First == "" && own == nil && theirs.Heirs[h.Source] == "" {
		foreign, h.Player = append(foreign, h.Source), other.Current()
	}
	if foreign != nil {
		h.NoteFor(theirs.First, Event{Inherit: foreign}, now)
	}
	h.identifyFirst(cmp.Or(theirs.Heirs[h.Source], h.Source), own, now)
}

// identifyFirst gives the first player an ID, unless they have one.
func (h *Head) identifyFirst(id string, sources []string, now int64) {
	if h.Ledger().First == "" {
		h.NoteFor(id, Event{Inherit: append([]string{h.Source}, sources...)}, now)
	}
}

// idFor goes by the name, so that someone who takes the same name on two devices is one player.
func (h *Head) idFor(name string) string {
	hash := fnv.New64a()
	for seed := strings.ToLower(name); ; seed = h.Source {
		hash.Write([]byte(seed))
		if id := strconv.FormatUint(hash.Sum64(), 36); h.Ledger().indexOf(id) < 0 {
			return id
		}
	}
}

func (h *Head) checkName(name, id string) (string, error) {
	// Controls, and the marks that would turn the text around a name about.
	unseen := func(r rune) bool {
		return r <= ' ' || r >= 0x7f && r <= 0xa0 || r == 0x200b || r >= 0x2028 && r <= 0x202e || r >= 0x2066 && r <= 0x2069
	}
	name = strings.TrimSpace(strings.Join(strings.FieldsFunc(name, unseen), " "))
	switch {
	case name == "":
		return "", NoName
	case utf8.RuneCountInString(name) > longestName:
		return "", LongName
	case name == h.Ledger().Account(id).Name:
		return name, nil
	}
	for _, player := range h.Ledger().Players() {
		if player.ID != id && !player.Removed && strings.EqualFold(player.Name, name) {
			return "", NameTaken
		}
	}
	return name, nil
}

package log

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
)

// Version 2 differs in two ways that matter here.
//
// It made a player's ID from their name, and gave a device's first player none at all. Such an
// ID means something only on its own device, so [record.PlayerID] puts the device before it. Whoever
// version 2 showed as one person is then kept together by links.
//
// It also let a finished round be played on, so that one round may have several endings.

type version2Deed struct {
	// Inherit gave the event's player all that had happened on these sources under no ID.
	Inherit []string `json:"inherit,omitempty"`
	// EndedUncounted stood for a round with the result [Uncounted].
	EndedUncounted bool `json:"uncounted,omitempty"`
}

type version2Round struct {
	// Again makes this event overrule the round's earlier ones.
	Again    bool `json:"again,omitempty"`
	Resigned bool `json:"resigned,omitempty"`
	// GivenUp stood for [Deed.Left].
	GivenUp bool `json:"left,omitempty"`
	// overruled is the result that the event had before [Settled] withdrew it.
	overruled Result
}

type version2Profile struct {
	// Subject was the player whom a profile was about.
	Subject string `json:"id,omitempty"`
}

// Withdrawn is the result of an ending that version 2 let a player take back.
const Withdrawn Result = "withdrawn"

// WasWon reports whether the player beat the computer, even if they then played the round on to another end.
func (r *Round) WasWon() bool { return cmp.Or(r.overruled, r.Result) == Won }

// WasPlayedOut is false for an event that only took an ending back.
func (r *Round) WasPlayedOut() bool { return cmp.Or(r.overruled, r.Result) != Withdrawn }

// Settled returns each of some events once, the oldest first. Of a round's several endings
// only the latest keeps its result. The first is the rated one, unless it was a resignation.
func Settled(events []*Event) []*Event {
	events = inOrder(events)
	latest := map[string]*Round{}
	rated := map[string]*Round{}
	for i, event := range events {
		if event.Round == nil || !event.Round.Again {
			continue
		}
		// The caller's events stay as they are.
		round := new(*event.Round)
		events[i] = new(*event)
		events[i].Round = round
		if earlier := latest[round.ID]; earlier != nil {
			earlier.overruled = earlier.Result
			earlier.Result = Withdrawn
		}
		latest[round.ID] = round
		first := rated[round.ID]
		switch {
		case first == nil || first.Rated == 0:
			rated[round.ID] = round
		case first.Resigned:
			first.Rated = 0
			rated[round.ID] = round
		default:
			round.Rated = 0
		}
	}
	return events
}

// Upgrade rewrites the log of one device in today's form, and returns it with the links that it needs.
// The result is the same wherever it is made. Events that have today's form already are left alone.
func Upgrade(events []*Event, device string) []*Event {
	return upgrade(events, device, map[string]string{})
}

func upgrade(events []*Event, device string, heirs map[string]string) []*Event {
	u := upgrader{device: device, heirs: heirs, hasActed: map[string]bool{}, linked: map[string]bool{}, names: map[string]string{}}
	var old []*Event
	for _, event := range events {
		if event.IsUpgraded() {
			u.events = append(u.events, event)
		} else {
			event.Order = event.Time
			old = append(old, event)
		}
	}
	old = inOrder(old)
	for _, event := range old {
		u.survey(event)
	}
	for _, event := range old {
		u.convert(event)
	}
	return u.events
}

// IsUpgraded reports whether an event has today's form.
func (e *Event) IsUpgraded() bool { return strings.Contains(e.Player, record.DeviceMark) }

type upgrader struct {
	device string
	// heirs has, by source, the ID of the player who got the events that name nobody.
	heirs map[string]string
	// hasActed has the IDs that are known to be someone on this device, and names has their latest names.
	hasActed map[string]bool
	names    map[string]string
	// linked has the IDs of the links that are made.
	linked map[string]bool
	events []*Event
}

func (u *upgrader) survey(event *Event) {
	for _, source := range event.Inherit {
		// The first claim to a source stood, unless the source itself made another.
		if u.heirs[source] == "" || source == event.Source {
			u.heirs[source] = event.Player
		}
	}
	if event.Profile != nil {
		u.names[event.Profile.Subject] = event.Profile.Name
	}
	if event.Source == u.device && event.Inherit == nil {
		u.hasActed[event.Player] = true
	}
}

// ownerOf returns the ID under which version 2 showed a player of some source.
func (u *upgrader) ownerOf(source, id string) string {
	return cmp.Or(id, u.heirs[source], u.heirs[u.device])
}

func (u *upgrader) convert(event *Event) {
	switch {
	case event.Balance != nil:
		// A balance has no device of its own.
		event.Player = u.identify(u.device, u.ownerOf(event.Source, event.Player))
	case event.Profile != nil:
		event.Player = u.identify(event.Source, event.Profile.Subject)
		event.Profile = &Profile{Name: event.Profile.Name, Face: event.Profile.Face, Removed: event.Profile.Removed}
	default:
		event.Player = u.identify(event.Source, event.Player)
	}
	if slices.Contains(event.Inherit, u.device) {
		// The first player's games name nobody, even if all their events do.
		u.identify(u.device, "")
	}
	// After a clock that was set ahead, times stayed ahead. Only the date stayed true.
	if event.Date.Day > 0 && dateAt(event.Time, event.Date.Zone).Day > event.Date.Day+1 {
		event.Time = int64(event.Date.Day)*day + day/2 - int64(event.Date.Zone)*minute
	}
	switch {
	case event.EndedUncounted:
		event.Round = &Round{Result: Uncounted}
	case event.Round != nil && event.Round.GivenUp:
		event.Deed = Deed{Left: event.Round.ID}
	case event.Round != nil:
		event.Round = u.convertRound(event)
	}
	event.version2Deed = version2Deed{}
	u.events = append(u.events, event)
}

func (u *upgrader) convertRound(event *Event) *Round {
	round := *event.Round
	round.Again = true
	if round.Pair == [2]string{} {
		return &round
	}
	round.Pair = [2]string{u.identify(event.Source, round.Pair[0]), u.identify(event.Source, round.Pair[1])}
	if round.Result != Withdrawn {
		// The round was logged for Blue alone, and Red has played on that day too.
		forRed := *event
		forRed.ID, forRed.Round = ForRed(event.ID)
		forRed.Player = round.Pair[1]
		u.events = append(u.events, &forRed)
	}
	return &round
}

// identify returns today's ID for a player of some source, and links it to their ID on this device.
func (u *upgrader) identify(source, id string) string {
	owner := u.ownerOf(source, id)
	u.link(Link{From: record.PlayerID(source, id), To: record.PlayerID(source, owner), Certain: true})
	// Version 2 joined two devices' players by their names, which may have been wrong.
	// But a player who has come whole from one other device is nobody else.
	actedAsFirstPlayer := u.hasActed[""] && owner == u.heirs[u.device]
	isSomeoneHere := u.hasActed[owner] || actedAsFirstPlayer
	across := Link{From: record.PlayerID(source, owner), To: record.PlayerID(u.device, owner), Name: u.names[owner], Certain: !isSomeoneHere}
	if u.link(across) {
		u.hasActed[owner] = true
	}
	return record.PlayerID(source, id)
}

// link adds a link's event, and reports whether it is new.
func (u *upgrader) link(link Link) bool {
	id := "v2-" + link.From + "-" + link.To
	if link.From == link.To || u.linked[id] {
		return false
	}
	u.linked[id] = true
	u.events = append(u.events, &Event{ID: id, Player: link.From, Source: u.device, Deed: Deed{Link: &link}})
	return true
}

// HeadVersion2 is the head of a log as version 2 saved it. Its ledger lacks the pending events.
type HeadVersion2 struct {
	Source string `json:"source"`
	Player string `json:"player"`
	Ledger struct {
		Events   int   `json:"events"`
		Time     int64 `json:"time"`
		Accounts []struct {
			Profile
			Totals
		} `json:"accounts"`
		Duels []struct {
			Pair [2]string `json:"pair"`
			Wins [2]int    `json:"wins"`
		} `json:"duels"`
		Heirs map[string]string `json:"heirs"`
	} `json:"ledger"`
	Pending []*Event `json:"pending"`
}

// Upgrade returns the head in today's form, with the ID of its current player.
// The totals can be shown at once, and wait for a recount of the upgraded log.
func (old HeadVersion2) Upgrade() (head Head, player string) {
	head = Head{Source: old.Source, Stale: old.Ledger.Events > 0}
	ledger := &head.Ledger
	ledger.Events = old.Ledger.Events
	ledger.Order = old.Ledger.Time
	ledger.Seen = map[string]int64{}
	today := func(id string) string { return record.PlayerID(old.Source, id) }
	heirs := map[string]string{}
	maps.Copy(heirs, old.Ledger.Heirs)
	if first := heirs[old.Source]; first != "" {
		ledger.Links = []Link{{From: today(""), To: today(first), Certain: true}}
	}
	for _, account := range old.Ledger.Accounts {
		index := ledger.open(today(account.Subject))
		ledger.Accounts[index].Profile.update(account.Profile)
		ledger.Accounts[index].Totals = account.Totals
		for _, source := range account.Sources {
			ledger.Seen[source] = ledger.Order
		}
	}
	for _, duel := range old.Ledger.Duels {
		ledger.raiseWins(today(duel.Pair[0]), today(duel.Pair[1]), duel.Wins[0])
		ledger.raiseWins(today(duel.Pair[1]), today(duel.Pair[0]), duel.Wins[1])
	}
	pending := slices.DeleteFunc(old.Pending, func(event *Event) bool { return event == nil })
	head.Adopt(inOrder(upgrade(pending, old.Source, heirs))...)
	return head, today(cmp.Or(old.Player, heirs[old.Source]))
}

package log

import (
	"cmp"
	"maps"
	"slices"
)

// Ledger is what one device works out from a log: who plays there, and each one's totals.
type Ledger struct {
	// Events counts the events behind it, and Time is that of the latest.
	Events   int       `json:"events"`
	Time     int64     `json:"time"`
	Accounts []Account `json:"accounts,omitempty"`
	Duels    []Duel    `json:"duels,omitempty"`
	// First is the ID of the device's first player, who has none while alone and nameless.
	First string `json:"first,omitempty"`
	// Heirs has, by source, who inherited its events that name no player. Unclaimed are the other sources of such events.
	Heirs     map[string]string `json:"heirs,omitempty"`
	Unclaimed []string          `json:"unclaimed,omitempty"`
}

// Account is a player.
type Account struct {
	Profile
	Totals
}

// Duel is the score of two players against each other.
type Duel struct {
	// Pair is in the order of their IDs.
	Pair [2]string `json:"pair"`
	Wins [2]int    `json:"wins"`
}

// Owner returns whose event this is.
func (l Ledger) Owner(event Event) string {
	return cmp.Or(event.Player, l.Heirs[event.Source], l.First)
}

// Account returns a player, who may have done nothing yet.
func (l Ledger) Account(id string) Account {
	if i := l.indexOf(id); i >= 0 {
		return l.Accounts[i]
	}
	return Account{Profile: Profile{ID: id}}
}

func (l Ledger) indexOf(id string) int {
	for i := range l.Accounts {
		if l.Accounts[i].ID == id {
			return i
		}
	}
	return -1
}

// HeadToHead returns each of two players' wins against the other.
func (l Ledger) HeadToHead(pair [2]string) [2]int {
	for _, duel := range l.Duels {
		switch duel.Pair {
		case pair:
			return duel.Wins
		case [2]string{pair[1], pair[0]}:
			return [2]int{duel.Wins[1], duel.Wins[0]}
		}
	}
	return [2]int{}
}

// Sum works out a device's ledger afresh. The events may be in any order, and repeated.
func Sum(log []Event, device string) Ledger {
	log = Union(log)
	var l Ledger
	for _, event := range log {
		l.inherit(event, device)
	}
	latest, own, owners := latestOfRounds(log), map[string][]Event{}, map[string]string{}
	for _, event := range log {
		owner := l.enter(event)
		if event.Profile != nil || event.Inherit != nil {
			continue
		}
		own[owner] = append(own[owner], event)
		if r := event.Round; r != nil {
			if latest[r.ID] == event.ID {
				l.countDuel(*r)
			}
			// A round that was taken up again may have ended in other hands.
			if earlier, known := owners[r.ID]; known && earlier != owner {
				event.Round = &Round{ID: r.ID, Result: Withdrawn}
				own[earlier] = append(own[earlier], event)
			}
			owners[r.ID] = owner
		}
	}
	for i := range l.Accounts {
		l.Accounts[i].Totals = sum(own[l.Accounts[i].ID])
	}
	return l
}

// inherit lets the first claim to a source stand, unless the source itself makes another.
func (l *Ledger) inherit(event Event, device string) {
	for _, source := range event.Inherit {
		if l.Heirs[source] == "" || source == event.Source {
			heirs := map[string]string{}
			maps.Copy(heirs, l.Heirs)
			heirs[source] = event.Player
			l.Heirs, l.First = heirs, heirs[device]
		}
	}
}

// enter takes what an event says whatever came after it, and returns the ID of the account that it is about.
func (l *Ledger) enter(event Event) string {
	l.Events, l.Time = l.Events+1, event.Time
	id := l.Owner(event)
	if event.Profile != nil {
		id = event.Profile.ID
	} else if event.Player == "" && l.Heirs[event.Source] == "" && !slices.Contains(l.Unclaimed, event.Source) {
		l.Unclaimed = append(slices.Clip(l.Unclaimed), event.Source)
	}
	if l.indexOf(id) < 0 {
		l.Accounts = append(l.Accounts, l.Account(id))
	}
	if event.Profile != nil {
		l.Accounts[l.indexOf(id)].Profile = *event.Profile
	}
	return id
}

func (l *Ledger) countDuel(r Round) {
	if r.Pair == [2]string{} || r.Result != BlueWon && r.Result != RedWon {
		return
	}
	pair, winner := r.Pair, 0
	if (r.Result == RedWon) != (pair[0] > pair[1]) {
		winner = 1
	}
	pair = [2]string{min(pair[0], pair[1]), max(pair[0], pair[1])}
	i := 0
	for i < len(l.Duels) && l.Duels[i].Pair != pair {
		i++
	}
	if i == len(l.Duels) {
		l.Duels = append(l.Duels, Duel{Pair: pair})
	}
	l.Duels[i].Wins[winner]++
}

// add takes one more event without the rest of the log, and reports whether that is what [Sum] would give.
func (l *Ledger) add(event Event, device string) bool {
	if event.Time <= l.Time {
		return false
	}
	// Copies of a ledger share these lists.
	next := *l
	next.Accounts, next.Duels = append([]Account(nil), l.Accounts...), append([]Duel(nil), l.Duels...)
	next.inherit(event, device)
	// Until the recount, the first player keeps their totals under their new ID.
	if i := next.indexOf(l.First); i >= 0 && next.indexOf(next.First) < 0 {
		next.Accounts[i].ID = next.First
	}
	account := next.indexOf(next.enter(event))
	if event.Profile == nil && event.Inherit == nil && !next.Accounts[account].add(event) {
		return false
	}
	if event.Round != nil {
		next.countDuel(*event.Round)
	}
	*l = next
	return event.Inherit == nil
}

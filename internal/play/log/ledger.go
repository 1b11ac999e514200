package log

import "slices"

// Ledger is what a log adds up to: who plays, and each player's totals.
// It is saved at every move, so it must stay small however long the log grows.
type Ledger struct {
	// Events counts the events behind the ledger, and Order is that of the latest.
	Events int   `json:"events"`
	Order  int64 `json:"order"`
	// Seen has, for each source, the order of its latest event.
	Seen map[string]int64 `json:"seen,omitempty"`
	// Revision is new with each recount. What was worked out from the log under
	// one revision stays true, and needs only the events that have come since.
	Revision string `json:"revision,omitempty"`
	// Accounts are in the order in which their players came.
	Accounts []Account `json:"accounts,omitempty"`
	// Links are those that have not been taken back.
	Links []Link `json:"links,omitempty"`
}

// Account is one person.
type Account struct {
	// IDs holds more than one for a person who has come together from several devices.
	IDs []string `json:"ids"`
	Profile
	Totals
	// Wins counts the wins against each of the other accounts, by its place in the ledger.
	Wins []int `json:"wins,omitempty"`
}

// Account returns the person who has an ID. They may have done nothing yet.
func (l *Ledger) Account(id string) Account {
	if index := l.indexOf(id); index >= 0 {
		return l.Accounts[index]
	}
	return Account{IDs: []string{id}}
}

// Knows reports whether any event is about an ID.
func (l *Ledger) Knows(id string) bool { return l.indexOf(id) >= 0 }

// SamePerson reports whether two IDs are one person's.
func (l *Ledger) SamePerson(one, other string) bool {
	return slices.Contains(l.Account(one).IDs, other)
}

// HeadToHead returns each of two players' wins against the other.
func (l *Ledger) HeadToHead(pair [2]string) [2]int {
	return [2]int{l.Account(pair[0]).winsAgainst(l.indexOf(pair[1])), l.Account(pair[1]).winsAgainst(l.indexOf(pair[0]))}
}

func (a Account) winsAgainst(rival int) int {
	if rival < 0 || rival >= len(a.Wins) {
		return 0
	}
	return a.Wins[rival]
}

func (l *Ledger) indexOf(id string) int {
	for i := range l.Accounts {
		if slices.Contains(l.Accounts[i].IDs, id) {
			return i
		}
	}
	return -1
}

// open returns the place of an ID's account, which it makes if there is none.
func (l *Ledger) open(id string) int {
	if index := l.indexOf(id); index >= 0 {
		return index
	}
	l.Accounts = append(l.Accounts, Account{IDs: linkedIDs(l.Links, id)})
	return len(l.Accounts) - 1
}

// canAppend reports whether [Ledger.add] gives for an event what [Sum] would.
// It does not if the event changes the meaning of earlier ones.
func (l *Ledger) canAppend(event *Event) bool {
	switch {
	case l.Events == 0:
		return true
	case event.Order <= l.Order, event.Link != nil, event.Balance != nil:
		return false
	case event.Restore != "":
		return l.Account(event.Player).Cleared != nil
	}
	return true
}

// add takes the event that comes after all that the ledger has counted.
func (l *Ledger) add(event *Event) {
	l.notice(event)
	if event.Link != nil {
		l.addLink(*event.Link)
		return
	}
	index := l.open(event.Player)
	l.Accounts[index].Totals.Add(event)
	switch {
	case event.Profile != nil:
		l.Accounts[index].Profile.update(*event.Profile)
	case event.Round != nil:
		l.addDuel(*event.Round)
	case event.Salvage != nil:
		for rival, wins := range event.Salvage.Wins {
			l.raiseWins(event.Player, rival, wins)
		}
	}
}

// notice counts an event, whatever it says.
func (l *Ledger) notice(event *Event) {
	if l.Seen == nil {
		l.Seen = map[string]int64{}
	}
	l.Events++
	l.Order = max(l.Order, event.Order)
	l.Seen[event.Source] = max(l.Seen[event.Source], event.Order)
}

// addDuel counts a round between two players of the device.
func (l *Ledger) addDuel(round Round) {
	if round.Pair == [2]string{} || round.Result != BlueWon && round.Result != RedWon {
		return
	}
	winner, loser := round.Pair[0], round.Pair[1]
	if round.Result == RedWon {
		winner, loser = loser, winner
	}
	wins := l.HeadToHead([2]string{winner, loser})[0]
	l.raiseWins(winner, loser, wins+1)
}

func (l *Ledger) raiseWins(winner, loser string, wins int) {
	index := l.open(winner)
	rival := l.open(loser)
	account := &l.Accounts[index]
	for len(account.Wins) <= rival {
		account.Wins = append(account.Wins, 0)
	}
	account.Wins[rival] = max(account.Wins[rival], wins)
}

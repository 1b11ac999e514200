package round

import (
	"cmp"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// Players says who plays. What only concerns the other kind of round is remembered for the next of that kind.
type Players struct {
	Computer bool        `json:"computer"`
	Level    level.Level `json:"level"`
	// Match has the computer follow the player's rating, in place of Level.
	Match bool `json:"match,omitempty"`
	// Human is the player's side against the computer.
	Human record.Side `json:"human"`
	// Pair says who two people are, Blue first: each a player's ID or "guest". Without it, the round is the current player's.
	Pair [2]string `json:"pair,omitzero"`
}

func (p Players) check() error {
	switch {
	case p.Level < level.Min || p.Level > level.Max:
		return UnknownLevel
	case p.paired() && (p.Pair[0] == p.Pair[1] || p.Pair[0] == "" || p.Pair[1] == ""):
		return UnknownPair
	}
	return nil
}

func (p Players) paired() bool { return p.Pair != [2]string{} }

func (p Players) isComputer(side rules.Side) bool { return p.Computer && record.Side(side) != p.Human }

// sameMatch reports whether a result under either would mean the same.
func (p Players) sameMatch(other Players) bool {
	if !p.Computer || !other.Computer {
		return p.Computer == other.Computer
	}
	return p.Human == other.Human && p.Match == other.Match && (p.Match || p.Level == other.Level)
}

// host is the player who sets a round up, and the strength that would match them.
type host struct {
	id    string
	match level.Elo
}

func (s *Session) host() host { return host{s.log.Current(), s.log.Totals().Rating.Match()} }

// Players returns who plays, with what is remembered of the other kind of round.
func (r *Round) Players(remembered Players) Players {
	players := remembered
	human, against := r.Human()
	if players.Computer = against; !against {
		players.Pair = r.pair()
		return players
	}
	computer := r.Seats[human.Other()]
	if players.Human, players.Match = record.Side(human), computer.Matched != 0; !players.Match {
		players.Level = computer.Level
	}
	return players
}

// pair returns who two people are, unless one player has both seats.
func (r *Round) pair() [2]string {
	blue, red := r.Seats[rules.Blue], r.Seats[rules.Red]
	if blue.Who != record.Local || red.Who != record.Local || blue.Player == red.Player {
		return [2]string{}
	}
	return [2]string{blue.Player, red.Player}
}

// owner returns the ID of the player in whose name the round is logged.
func (r *Round) owner() string {
	if blue := r.Seats[rules.Blue]; blue.Who == record.Local && blue.Player != record.Guest {
		return blue.Player
	}
	return r.Seats[rules.Red].Player
}

// seat leaves a round with whoever began it, and a matched opponent at the strength that it was given.
func (r *Round) seat(players Players, by host) {
	r.OpponentChanged = r.OpponentChanged || r.Begun && !players.sameMatch(r.Players(players))
	if r.Begun && r.pair() == [2]string{} {
		by.id = r.owner()
	}
	matched := cmp.Or(r.Seats[rules.Blue].Matched, r.Seats[rules.Red].Matched, by.match)
	for _, side := range [...]rules.Side{rules.Blue, rules.Red} {
		seat := record.Seat{Who: record.Local, Player: by.id}
		switch {
		case players.isComputer(side) && players.Match:
			seat = record.Seat{Who: record.Computer, Level: matched.Level(), Matched: matched}
		case players.isComputer(side):
			seat = record.Seat{Who: record.Computer, Level: players.Level}
		case !players.Computer && players.paired():
			seat.Player = players.Pair[side]
		}
		seat.Help = r.Seats[side].Help
		r.Seats[side] = seat
	}
}

// Strength returns the computer's, or 0 between two people.
func (r *Round) Strength() level.Elo {
	human, against := r.Human()
	if !against {
		return 0
	}
	return cmp.Or(r.Seats[human.Other()].Matched, r.Seats[human.Other()].Level.Elo())
}

package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// Someone is a player of this device, by all that a seat may call them.
type Someone struct {
	// Player is their ID, and First that of the device's first player.
	Player string `json:"player,omitempty"`
	First  string `json:"first,omitempty"`
	// Aliases are their names in imported games.
	Aliases []string `json:"aliases,omitempty"`
}

// Sits reports whether a seat is theirs.
func (s Someone) Sits(seat Seat) bool {
	if seat.Who == Stranger {
		return slices.ContainsFunc(s.Aliases, func(alias string) bool { return strings.EqualFold(alias, seat.Name) })
	}
	return seat.Who == Local && cmp.Or(seat.Player, s.First) == s.Player
}

// Side returns their side in a game, unless they have both or neither.
func (s Someone) Side(seats [2]Seat) (rules.Side, bool) {
	blue, red := s.Sits(seats[rules.Blue]), s.Sits(seats[rules.Red])
	if red {
		return rules.Red, !blue
	}
	return rules.Blue, blue
}

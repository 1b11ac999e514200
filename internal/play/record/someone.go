package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// DeviceMark stands in every player's ID, after the random name of the device that made it.
const DeviceMark = "."

// PlayerID returns the ID of a player who has this one on their device. The device's first player has "" there.
//
// The IDs of earlier versions were good only on one device, so this is also how they are upgraded.
// An ID that is whole already stays as it is.
func PlayerID(device, local string) string {
	if local == Guest || strings.Contains(local, DeviceMark) {
		return local
	}
	return device + DeviceMark + cmp.Or(local, "first")
}

// UpgradeSeats gives whole IDs to the players of a game that an earlier version stored on a device.
func (f *Facts) UpgradeSeats(device string) {
	for side := range f.Seats {
		seat := &f.Seats[side]
		if seat.Who == Local {
			seat.Player = PlayerID(device, seat.Player)
		}
	}
}

// Someone is a player of this device, by all that a seat may call them.
type Someone struct {
	IDs []string `json:"ids,omitempty"`
	// Aliases are their names in imported games.
	Aliases []string `json:"aliases,omitempty"`
}

// Sits reports whether a seat is theirs.
func (s Someone) Sits(seat Seat) bool {
	if seat.Who == Stranger {
		return slices.ContainsFunc(s.Aliases, func(alias string) bool { return strings.EqualFold(alias, seat.Name) })
	}
	return seat.Who == Local && slices.Contains(s.IDs, seat.Player)
}

// Side returns their side in a game, unless they have both or neither.
func (s Someone) Side(seats [2]Seat) (rules.Side, bool) {
	hasBlue := s.Sits(seats[rules.Blue])
	if s.Sits(seats[rules.Red]) {
		return rules.Red, !hasBlue
	}
	return rules.Blue, hasBlue
}

package library

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// owners returns the IDs of the players whose game this is. A game that nobody has claimed yet has the one owner "".
func (s Stored) owners() []string {
	if len(s.Owners) > 0 {
		return s.Owners
	}
	var ids []string
	for _, seat := range s.Seats {
		if seat.Who == record.Local && seat.Player != record.Guest {
			ids = append(ids, seat.Player)
		}
	}
	if ids == nil {
		return []string{""}
	}
	return slices.Compact(ids)
}

// newOwners returns those of some owners that the game lacks.
func (s Stored) newOwners(owners []string) []string {
	return slices.DeleteFunc(slices.Clone(owners), func(id string) bool { return slices.Contains(s.owners(), id) })
}

// playersText is a gist's field: who had Blue, who had Red, and then the owners.
func (s Stored) playersText() string {
	ids := append([]string{s.Seats[0].Player, s.Seats[1].Player}, s.owners()...)
	for i, id := range ids {
		ids[i] = strings.Join(strings.Fields(id), "")
	}
	return strings.Join(ids, " ")
}

func (g *gist) players() (seated [2]string, owners string) {
	seated[0], owners, _ = strings.Cut(g.field(playersField), " ")
	seated[1], owners, _ = strings.Cut(owners, " ")
	return seated, owners
}

// Claim gives a player a game that is nobody's yet.
func (e Entry) Claim(player string) Entry {
	return e.withPlayers(func(id string) string { return cmp.Or(id, player) })
}

// Upgrade gives whole IDs to the players of a game that an earlier version stored on a device.
func (e Entry) Upgrade(device string) Entry {
	return e.withPlayers(func(id string) string { return record.PlayerID(device, id) })
}

// withPlayers returns the entry with the ID of each seated player and each owner replaced.
func (e Entry) withPlayers(replace func(id string) string) Entry {
	var g gist
	if !g.read(e.Gist) {
		return e
	}
	var owners []string
	for _, id := range e.Game.owners() {
		owners = append(owners, replace(id))
	}
	for side := range e.Game.Seats {
		if seat := &e.Game.Seats[side]; seat.Who == record.Local {
			seat.Player = replace(seat.Player)
		}
	}
	if !slices.Equal(owners, e.Game.owners()) {
		e.Game.Owners = owners
	}
	e.Gist = e.Gist[:g.starts[playersField]] + e.Game.playersText() + e.Gist[g.starts[playersField+1]-1:]
	return e
}

// Viewer is who looks at My games.
type Viewer struct {
	record.Someone
	// Players are all who play on the device.
	Players []round.Player `json:"players,omitempty"`
	// Device is the name of the device in its players' IDs.
	Device string `json:"device,omitempty"`
}

// player returns whoever a seat's ID means.
func (v Viewer) player(id string) round.Player {
	for _, player := range v.Players {
		if player.ID == id || slices.Contains(player.IDs, id) {
			return player
		}
	}
	return round.Player{ID: id}
}

// keyOf names a player in an address. The device is left out, as it is in the addresses of earlier versions.
func (v Viewer) keyOf(id string) string {
	return "player:" + strings.TrimPrefix(v.player(id).ID, v.Device+record.DeviceMark)
}

// Of returns one player's games.
func (x Index) Of(viewer Viewer) Index {
	own := x.where(func(g *gist) bool {
		_, owners := g.players()
		return viewer.isAmong(strings.SplitSeq(owners, " "))
	})
	own.viewer = viewer
	own.viewer.Aliases = nil
	for _, alias := range viewer.Aliases {
		own.viewer.Aliases = append(own.viewer.Aliases, TidyName(alias))
	}
	return own
}

// Owns reports whether a game is one of the viewer's.
func (v Viewer) Owns(game Stored) bool { return v.isAmong(slices.Values(game.owners())) }

func (v Viewer) isAmong(owners iter.Seq[string]) bool {
	for id := range owners {
		if slices.Contains(v.IDs, id) {
			return true
		}
	}
	return false
}

// names returns what the list calls those players of a round who have a name.
func (v Viewer) names(g *gist) (names [2]string) {
	if record.Kind(g.field(kindField)) != record.Played {
		return names
	}
	seated, _ := g.players()
	person := [2]bool{g.field(blueLevelField) == "0", g.field(redLevelField) == "0"}
	for side, id := range seated {
		if person[side] && (!person[1-side] || id != seated[1-side]) {
			names[side] = v.player(id).Name
		}
	}
	return names
}

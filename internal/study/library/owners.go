package library

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/play/record"
)

// owners returns the IDs of the players whose game this is. "" is the device's first.
func (s Stored) owners() (ids []string) {
	if len(s.Owners) > 0 {
		return s.Owners
	}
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

// newOwners returns those of a copy that a stored game lacks.
func (s Stored) newOwners(copied Stored, first string) (ids []string) {
	for _, id := range copied.owners() {
		if !slices.ContainsFunc(s.owners(), func(known string) bool { return cmp.Or(known, first) == cmp.Or(id, first) }) {
			ids = append(ids, id)
		}
	}
	return ids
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

// Claim gives a player whatever in an entry names none, and would otherwise be the device's first player's.
func (e Entry) Claim(player string) Entry {
	var g gist
	if player == "" || !g.read(e.Gist) {
		return e
	}
	e.Game.Claim(player)
	if owners := slices.Clone(e.Game.owners()); slices.Contains(owners, "") {
		owners[slices.Index(owners, "")] = player
		e.Game.Owners = owners
	}
	e.Gist = e.Gist[:g.starts[playersField]] + e.Game.playersText() + e.Gist[g.starts[playersField+1]-1:]
	return e
}

// Viewer is who looks at My games.
type Viewer struct {
	record.Someone
	// Names has the players' names by ID, to search by.
	Names map[string]string `json:"names,omitempty"`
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
		if cmp.Or(id, v.First) == v.Player {
			return true
		}
	}
	return false
}

// names returns what the list calls those players of a round who have a name.
func (v Viewer) names(g *gist) (names [2]string) {
	if len(v.Names) == 0 || record.Kind(g.field(kindField)) != record.Played {
		return names
	}
	seated, _ := g.players()
	person := [2]bool{g.field(blueLevelField) == "0", g.field(redLevelField) == "0"}
	for side, id := range seated {
		if person[side] && (!person[1-side] || id != seated[1-side]) {
			names[side] = v.Names[cmp.Or(id, v.First)]
		}
	}
	return names
}

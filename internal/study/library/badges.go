package library

import (
	"hash/crc32"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/learn/badge"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// badgesVersion rises with any change to the badges that are earned on the board. Every win is then examined again.
const badgesVersion = "1"

// BadgeSearch is what the stored rounds have earned on the board.
type BadgeSearch struct {
	// Awards has a player's badge once, for the oldest round that earned it. The log may have it already.
	Awards []log.Award `json:"awards"`
	// Examined has a checksum for each win that has been looked at, so that the next search can pass over it.
	Examined []uint32 `json:"examined"`
}

// FindBadges examines the wins of all the device's players, apart from those that an earlier search has examined.
// If stop cuts it short, the result holds what was done until then.
func (x Index) FindBadges(examined []uint32, stop func() bool) BadgeSearch {
	const hashMB = 1
	prover := proof.New(hashMB)
	examined = slices.Sorted(slices.Values(examined))
	search := BadgeSearch{Awards: []log.Award{}, Examined: []uint32{}}
	awarded := map[string]bool{}
	for _, g := range slices.Backward(x.gists) {
		player := g.localWinner()
		if player == "" {
			continue
		}
		checksum := crc32.ChecksumIEEE([]byte(badgesVersion + g.field(idField) + player))
		search.Examined = append(search.Examined, checksum)
		if _, isExamined := slices.BinarySearch(examined, checksum); isExamined {
			continue
		}
		win, isWin := badge.Replay(g.moves(), prover)
		for _, id := range badge.All {
			event := "badge-" + string(id) + "-" + player
			if isWin && !awarded[event] && win.Earns(id) {
				awarded[event] = true
				search.Awards = append(search.Awards, log.Award{Event: event, Player: player, Badge: log.Badge{ID: string(id), Game: g.field(idField)}})
			}
		}
		if stop() {
			break
		}
	}
	return search
}

// localWinner returns the ID of the player who won a round that was played here from the usual start, or "".
// Nobody is the winner if one player had both seats.
func (g *gist) localWinner() string {
	ending := g.ending()
	if g.kind() != record.Played || g.start != rules.Start() || ending.By == "" {
		return ""
	}
	seats := g.seats()
	winner := seats[ending.Winner]
	loser := seats[rules.Side(ending.Winner).Other()]
	if winner.Who != record.Local || winner.Player == record.Guest || winner.Player == loser.Player {
		return ""
	}
	return winner.Player
}

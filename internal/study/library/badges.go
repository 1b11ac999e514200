package library

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/learn/badge"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// FindBadges examines the wins of all the device's players. It returns each of a player's badges once, for the oldest
// round that earned it and dated by that round. The log may have them already.
// If stop cuts it short, the result holds what was found until then.
func (x Index) FindBadges(stop func() bool) []log.Award {
	const hashMB = 1
	prover := proof.New(hashMB)
	awards := []log.Award{}
	awarded := map[string]bool{}
	for _, g := range slices.Backward(x.gists) {
		player := g.localWinner()
		if player == "" {
			continue
		}
		win, isWin := badge.Replay(g.moves(), prover)
		win.Helped = g.hadHelp(win.Winner())
		for _, id := range badge.All {
			event := "badge-" + string(id) + "-" + player
			if isWin && !awarded[event] && win.Earns(id) {
				awarded[event] = true
				earned := log.Badge{ID: string(id), Game: g.field(idField), Time: g.added}
				awards = append(awards, log.Award{Event: event, Player: player, Badge: earned})
			}
		}
		if stop() {
			break
		}
	}
	return awards
}

// BadgesOfNewRound returns the badges of the round with this gist, which has just ended.
func BadgesOfNewRound(gist string) []log.Award {
	index, _ := NewIndex(gist)
	awards := index.FindBadges(func() bool { return false })
	for i := range awards {
		// The round may have been stored long before it was finished.
		awards[i].Badge.Time = 0
	}
	return awards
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

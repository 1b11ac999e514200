package worker

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/study/library"
)

// addOverviews serves Me: each player's figures, and the search for badges in the games.
func addOverviews(requests bridge.Requests, l *learner, games *loadedGames) {
	handleProgress(requests, l, "progress.overview", func(p *progress.Progress, date log.Date) (progress.Overview, error) {
		return p.Overview(date), nil
	})
	bridge.HandleLong(requests, "badges.find", func(call bridge.Call, _ bridge.None) ([]log.Award, error) {
		return games.index.Load().FindBadges(call.Stop), nil
	})
	bridge.Handle(requests, "badges.ofRound", func(gist string) ([]log.Award, error) { return library.BadgesOfNewRound(gist), nil })
}

package worker

import (
	"encoding/json"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// learner holds the progress of the player whom the page last asked about. The page
// brings it up to date before each question, and has a new worker load it again.
type learner struct{ progress *progress.Progress }

func addProgress(requests bridge.Requests) *learner {
	l := &learner{}
	bridge.HandleLong(requests, "progress.load", l.load)
	handleProgress(requests, l, "progress.add", addEvents)
	handleProgress(requests, l, "progress.save", func(p *progress.Progress, _ bridge.None) (string, error) { return string(p.Save()), nil })
	handleProgress(requests, l, "progress.today", func(p *progress.Progress, date log.Date) (progress.Today, error) { return p.Today(date), nil })
	handleProgress(requests, l, "progress.next", func(p *progress.Progress, fromCourse bool) (progress.Next, error) { return p.Next(fromCourse), nil })
	handleProgress(requests, l, "progress.plan", planDay)
	handleProgress(requests, l, "progress.rating", viewRating)
	handleProgress(requests, l, "progress.level", func(p *progress.Progress, _ bridge.None) (level.Level, error) { return p.Totals.Level(), nil })
	return l
}

// handleProgress adds a request about the progress that is loaded.
func handleProgress[Args, Reply any](requests bridge.Requests, l *learner, name string, answer func(*progress.Progress, Args) (Reply, error)) {
	bridge.Handle(requests, name, func(args Args) (reply Reply, err error) {
		if l.progress == nil {
			return reply, errInterrupted
		}
		return answer(l.progress, args)
	})
}

// load takes a save, which may be empty, and returns the order after which it needs the player's events.
func (l *learner) load(call bridge.Call, revision string) (int64, error) {
	l.progress = progress.Load(call.Data, revision)
	return l.progress.Order, nil
}

// addEvents returns the order of the latest event that the progress now has.
func addEvents(p *progress.Progress, events []json.RawMessage) (int64, error) {
	p.Add(log.Read(events))
	return p.Order, nil
}

type dayArgs struct {
	Date log.Date `json:"date"`
	// Playing is the opponent of the round that is under way against the computer, if one is: a level, or 0 for Echo.
	Playing *level.Level `json:"playing,omitempty"`
}

func planDay(p *progress.Progress, args dayArgs) (progress.Plan, error) {
	return p.Plan(args.Date, args.Playing), nil
}

type ratingView struct {
	// Rounds counts the rated ones.
	Rounds int              `json:"rounds"`
	Points []progress.Point `json:"points"`
	// Levels has each level's place on the scale, from the lowest.
	Levels []level.Elo `json:"levels"`
	// Nearest is the level that is closest to the rating.
	Nearest level.Level `json:"nearest"`
}

func viewRating(p *progress.Progress, _ bridge.None) (ratingView, error) {
	view := ratingView{
		Rounds:  p.Ratings.Latest.Rounds,
		Points:  append([]progress.Point{}, p.Ratings.Points...),
		Nearest: level.Elo(p.Ratings.Latest.Shown()).Level(),
	}
	for l := level.Min; l <= level.Max; l++ {
		view.Levels = append(view.Levels, l.Elo())
	}
	return view, nil
}

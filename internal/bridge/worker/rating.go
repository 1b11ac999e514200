package worker

import (
	"encoding/json"
	"math"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

func addRating(table bridge.Table) { bridge.Handle(table, "rating.history", ratingHistory) }

type ratingView struct {
	// Rounds counts the rated ones. Points are those since the rating was first shown.
	Rounds int           `json:"rounds"`
	Points []ratingPoint `json:"points"`
	// Levels has each level's place on the scale, from the lowest.
	Levels []level.Elo `json:"levels"`
	// Nearest is the level that is closest to the rating.
	Nearest level.Level `json:"nearest"`
}

type ratingPoint struct {
	// Round counts from the first rated one.
	Round  int   `json:"round"`
	Time   int64 `json:"time"`
	Rating int   `json:"rating"`
	// Margin is two deviations: the player's strength is most likely within it.
	Margin int `json:"margin"`
	// Level is the opponent's, or 0 for Match me.
	Level level.Level `json:"level"`
	Won   bool        `json:"won"`
}

func ratingHistory(events []json.RawMessage) (ratingView, error) {
	steps := log.History(log.Read(events))
	view := ratingView{Rounds: len(steps), Points: []ratingPoint{}}
	for _, step := range steps {
		if r := step.After; r.Established {
			view.Nearest = level.Elo(r.Shown()).Level()
			view.Points = append(view.Points, ratingPoint{r.Rounds, step.Time, r.Shown(), int(math.Round(2 * r.Deviation)), step.Level, step.Won})
		}
	}
	for l := level.Min; l <= level.Max; l++ {
		view.Levels = append(view.Levels, l.Elo())
	}
	return view, nil
}

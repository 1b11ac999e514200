package progress

import (
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/rating"
)

// keptPoints is how many of the latest rounds have a point. About as many more are spread over the earlier ones.
const keptPoints = 200

// Ratings is the history of a player's rating.
type Ratings struct {
	Latest rating.Rating `json:"latest"`
	// Points start where the rating was first shown.
	Points []Point `json:"points,omitempty"`
}

// Point is a rated round, and the rating that it led to.
type Point struct {
	// Round counts from the first rated one.
	Round  int   `json:"round"`
	Time   int64 `json:"time"`
	Rating int   `json:"rating"`
	// Margin is two deviations: the player's strength is most likely within it.
	Margin int `json:"margin"`
	// Level is the opponent's, or 0 for Echo.
	Level level.Level `json:"level"`
	Won   bool        `json:"won"`
}

func (r *Ratings) add(event *log.Event) {
	if salvage := event.Salvage; salvage != nil && salvage.Rating.Rounds > r.Latest.Rounds {
		r.Latest = salvage.Rating
	}
	if event.Round == nil || event.Round.Rated == 0 {
		return
	}
	r.Latest = event.RatingAfter(r.Latest)
	if !r.Latest.Established {
		return
	}
	r.Points = append(r.Points, Point{
		Round: r.Latest.Rounds, Time: event.Time, Rating: r.Latest.Shown(),
		Margin: int(math.Round(2 * r.Latest.Deviation)), Level: event.Round.Level, Won: event.Round.WasWon(),
	})
	if r.Latest.Rounds%keptPoints == 0 {
		r.thin()
	}
}

// thin leaves evenly spaced points among the older ones, which a graph could not tell apart.
func (r *Ratings) thin() {
	older := r.Latest.Rounds - keptPoints
	spacing := 1
	for older/spacing > keptPoints {
		spacing *= 2
	}
	first := r.Points[0].Round
	r.Points = slices.DeleteFunc(r.Points, func(point Point) bool {
		return point.Round != first && point.Round <= older && point.Round%spacing != 0
	})
}

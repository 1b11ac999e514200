package progress

import (
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/badge"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// Overview is a player's progress in a few figures. A figure is 0 while there is nothing to show.
type Overview struct {
	Days  int `json:"days"`
	Stars int `json:"stars"`
	// Done and Total count the course's exercises and rounds.
	Done         int           `json:"done"`
	Total        int           `json:"total"`
	Certificates []Certificate `json:"certificates"`
	Strength     int           `json:"strength"`
	// Gain is what the last 30 days have added to the strength. It may be negative.
	Gain         int `json:"gain"`
	PuzzleRating int `json:"puzzleRating"`
	// Best is the strongest opponent that was beaten, with or without help.
	Best level.Level `json:"best"`
	// LastDay is the day on which the player last played or practised.
	LastDay int `json:"lastDay"`
	// Badges has every badge, earned or not.
	Badges []BadgeStanding `json:"badges"`
}

// Certificate stands for a finished chapter.
type Certificate struct {
	Chapter string          `json:"chapter"`
	Number  int             `json:"number"`
	Title   message.Message `json:"title"`
}

// BadgeStanding is a badge, and how it was earned if it has been.
type BadgeStanding struct {
	ID     badge.ID `json:"id"`
	Earned *Earned  `json:"earned,omitempty"`
}

// Overview returns the figures as of the device's date.
func (p *Progress) Overview(now log.Date) Overview {
	view := Overview{
		Days:         p.Days.inARow(now),
		Certificates: []Certificate{},
		Strength:     p.Totals.Rating.Shown(),
		Gain:         p.Ratings.gainSince(time.Unix(0, 0).AddDate(0, 0, now.Day-30).UnixMilli()),
		Best:         p.Totals.Ladder.Best(log.BeatenWithHelp),
		LastDay:      p.Days.latest(now),
	}
	if p.Puzzles.Finished > 0 {
		view.PuzzleRating = p.Puzzles.Rating
	}
	view.addCourse(p)
	for _, id := range badge.All {
		standing := BadgeStanding{ID: id}
		if earned, has := p.Badges[id]; has {
			standing.Earned = &earned
		}
		view.Badges = append(view.Badges, standing)
	}
	return view
}

func (view *Overview) addCourse(p *Progress) {
	view.Stars, _ = p.Course.StarCount()
	view.Done, view.Total = p.Course.Count()
	for i, chapter := range course.Chapters() {
		if p.Course.Finished[chapter.ID] != 0 {
			view.Certificates = append(view.Certificates, Certificate{Chapter: chapter.ID, Number: i + 1, Title: chapter.Title.Message()})
		}
	}
}

// gainSince compares the latest point with the last one before a time, or else with the first of all.
func (r *Ratings) gainSince(time int64) int {
	if len(r.Points) == 0 {
		return 0
	}
	from := r.Points[0]
	for _, point := range r.Points {
		if point.Time < time {
			from = point
		}
	}
	return r.Points[len(r.Points)-1].Rating - from.Rating
}

// latest returns the last day with some practice, or 0. It passes over the dates of a clock that was set far ahead.
func (d Days) latest(now log.Date) int {
	latest := 0
	for day := range d {
		// After a journey west, the latest day may be tomorrow.
		if day <= now.Day+1 {
			latest = max(latest, min(day, now.Day))
		}
	}
	return latest
}

package progress

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/badge"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// The figures in the badges' descriptions.
const (
	hatTrickWins  = 3
	halfwayLevel  = 5
	puzzlesSolved = 10
	puzzlesInARow = 10
	runScore      = 10
)

// Badges holds those that a player has earned. A badge is never lost.
type Badges map[badge.ID]Earned

// Earned says how a badge first came.
type Earned struct {
	// Time is that of the event or the game that brought it.
	Time int64 `json:"time"`
	// Game is the ID of the game in which it was earned, if that was on the board.
	Game string `json:"game,omitempty"`
}

// awardBadges takes an event that the rest of the progress has counted.
func (p *Progress) awardBadges(event *log.Event) {
	award := func(id badge.ID, isEarned func() bool) {
		if _, has := p.Badges[id]; !has && isEarned() {
			p.Badges[id] = Earned{Time: event.Time}
		}
	}
	if found := event.Badge; found != nil {
		if _, has := p.Badges[badge.ID(found.ID)]; !has {
			p.Badges[badge.ID(found.ID)] = Earned{Time: cmp.Or(found.Time, event.Time), Game: found.Game}
		}
	}
	award(badge.FirstWin, p.hasWon)
	award(badge.Halfway, func() bool { return p.Totals.Ladder.Best(log.BeatenAlone) >= halfwayLevel })
	award(badge.Champion, func() bool { return p.Totals.Ladder.Best(log.BeatenAlone) == level.Max })
	award(badge.HatTrick, p.hasHatTrick)
	award(badge.Friend, func() bool { return event.EndsRoundForTwo() || p.Totals.Tally.Blue+p.Totals.Tally.Red > 0 })
	award(badge.Puzzles, func() bool { return p.Puzzles.Solved() >= puzzlesSolved })
	award(badge.Sharp, func() bool { return p.Puzzles.Streak >= puzzlesInARow })
	award(badge.Sprint, func() bool { return p.Runs.Best[puzzle.Sprint] >= runScore })
	award(badge.Climb, func() bool { return p.Runs.Best[puzzle.Climb] >= runScore })
	award(badge.Drill, func() bool { return event.Drill != nil && event.Drill.Outcome == log.Solved })

	// The course is long, so it is looked over only after an event that can change it.
	if event.Exercise == nil && (event.Round == nil || event.Round.Result != log.Won) {
		return
	}
	award(badge.Stage, func() bool { return slices.ContainsFunc(course.Stages(), p.Course.IsFinished) })
	award(badge.Chapter, func() bool { return len(p.Course.Finished) > 0 })
	award(badge.EveryStar, func() bool { return slices.ContainsFunc(course.Chapters(), p.hasEveryStar) })
	award(badge.Course, func() bool { return len(p.Course.Finished) == len(course.Chapters()) })
}

func (p *Progress) hasWon() bool {
	return p.Totals.Ladder.Best(log.BeatenWithHelp) > 0 || p.Totals.Tally.Against(log.Matched).Wins > 0
}

func (p *Progress) hasHatTrick() bool {
	return slices.ContainsFunc(p.Totals.Tally.Computer, func(score log.Score) bool { return score.Run >= hatTrickWins })
}

func (p *Progress) hasEveryStar(chapter course.Chapter) bool {
	earned, possible := p.Course.OfChapter(chapter)
	return earned == possible
}

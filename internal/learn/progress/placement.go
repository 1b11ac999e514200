package progress

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// needsTheRules is the easiest opponent whom help alone will hardly beat for someone who does not know the rules.
const needsTheRules level.Level = 3

// place starts the course and the puzzles where the player's level puts them.
func (p *Progress) place() {
	player := p.Totals.Level()
	p.Puzzles.Place(puzzle.StartFor(player))
	p.Course.MoveUp(chapterFor(player))
	if p.Totals.Ladder.Best(log.BeatenWithHelp) >= needsTheRules {
		p.Course.MoveUp(chapterFor(level.Min))
	}
}

// chapterFor returns the index of the first chapter that has something to teach a player of a level.
// Any level shows that they know the rules, and each two levels are worth a chapter.
func chapterFor(player level.Level) int {
	return min(int(player+1)/2, len(course.Chapters())-1)
}

// isFarBelow reports whether a waypoint comes before the chapter that precedes the player's own.
func isFarBelow(player level.Level, waypoint string) bool {
	return course.ChapterOf(waypoint) < chapterFor(player)-1
}

// CureFor returns the stage that teaches a subject, unless it is far below a player of this level.
func CureFor(subject coach.Note, player level.Level) (course.Stage, bool) {
	stage, found := course.StageFor(subject)
	return stage, found && !isFarBelow(player, stage.Exercises[0].ID)
}

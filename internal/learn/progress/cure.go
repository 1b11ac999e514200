package progress

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/course"
)

// CureFor returns the stage that teaches a subject, unless it is far below someone who can beat this level.
func CureFor(subject coach.Note, beaten level.Level) (course.Stage, bool) {
	stage, found := course.StageFor(subject)
	player := Progress{Results: Results{Best: beaten}}
	return stage, found && !player.isFarBelow(stage.Exercises[0].ID)
}

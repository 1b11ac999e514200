package debrief

import (
	"cmp"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// Reader is the side that a debrief is for.
type Reader struct {
	Side rules.Side
	// You is set if whoever reads it played that side, and is spoken to.
	You bool
	// Level is the strongest that the reader is taken to be a match for, or 0.
	Level level.Level
}

// Skill chooses a debrief's words and its advice.
type Skill string

// The skills.
const (
	// Beginner is shown things on the board, and is spared figures.
	Beginner Skill = "beginner"
	Improver Skill = "improver"
	// Expert is past the course, and is not praised for what any good player does.
	Expert Skill = "expert"
)

// Skill returns how the reader is spoken to.
func (r Reader) Skill() Skill {
	switch {
	case r.Level >= log.ExpertLevel:
		return Expert
	case r.Level >= log.ImproverLevel:
		return Improver
	}
	return Beginner
}

// Viewer is whoever has opened the review.
type Viewer struct {
	record.Someone
	// Level is what their rounds here show, or 0.
	Level level.Level
	// Shown is the level that their reviewed games from elsewhere show, or 0 if they have none.
	Shown level.Level
}

// Readers returns the sides to debrief: the person who played the computer, or else both, the loser first.
// Two who played at this device read together, so neither is spoken to.
func Readers(game record.Game, r review.Review, viewer Viewer) []Reader {
	reader := func(side rules.Side, you bool) Reader {
		if game.Seats[side].Who == record.Local {
			return Reader{side, you, viewer.Level}
		}
		return Reader{side, you, max(viewer.Level, cmp.Or(viewer.Shown, LevelShown(r, side)))}
	}
	if human, alone := game.Human(); alone && game.Seats[human].Who == record.Local {
		return []Reader{reader(human, true)}
	}
	own, seated := viewer.Side(game.Seats)
	spokenTo := seated && game.Seats[own.Other()].Who != record.Local
	first := r.Loser(game.Notation().Result)
	return []Reader{reader(first, spokenTo && own == first), reader(first.Other(), spokenTo && own != first)}
}

// LevelShown judges someone whom the log may not know, by a game that was played elsewhere. Whoever keeps
// records of games is no beginner. The opening tells an expert better than accuracy does, which one blunder spoils.
func LevelShown(r review.Review, side rules.Side) level.Level {
	// An expert loses about half a point a move there, and levels 1 to 3 lose two to five.
	const openingMoves, expertLoss = 10, 10
	played, loss := 0, 0
	for _, m := range r.Moves[:min(2*openingMoves, len(r.Moves))] {
		if m.Side.Rules() == side {
			played++
			loss += m.Loss
		}
	}
	if played == openingMoves && loss <= expertLoss {
		return log.ExpertLevel
	}
	return log.ImproverLevel
}

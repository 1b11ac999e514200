package insight

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// Habit is a kind of mistake: the coach's causes that one stage of the course cures.
type Habit struct {
	// Causes are codes. The first is also the habit's ID.
	Causes       []coach.Code
	Name, Advice message.Message
}

// habits are stored by index: see [Digests].
var habits = []Habit{
	{[]coach.Code{coach.AllowedWin, coach.LeftDefence}, message.New("insights.habit.allowed-win", nil), message.New("coach.idea.threats", nil)},
	{[]coach.Code{coach.MissedWin}, message.New("insights.habit.missed-win", nil), message.New("coach.idea.finish", nil)},
	{[]coach.Code{coach.LostRace}, message.New("insights.habit.lost-race", nil), message.New("coach.idea.race", nil)},
	{[]coach.Code{coach.MovedGuard, coach.LeftHome}, message.New("insights.habit.moved-guard", nil), message.New("coach.idea.guards", nil)},
	{[]coach.Code{coach.LostPiece}, message.New("insights.habit.lost-piece", nil), message.New("coach.idea.defend", nil)},
	{[]coach.Code{coach.LostExchange, coach.BadTrade, coach.AllowedTrade}, message.New("insights.habit.lost-exchange", nil), message.New("coach.idea.trades", nil)},
	{[]coach.Code{coach.MissedCapture, coach.MissedAttack}, message.New("insights.habit.missed-capture", nil), message.New("coach.idea.take", nil)},
	{[]coach.Code{coach.SparedPiece}, message.New("insights.habit.spared-piece", nil), message.New("coach.idea.take-first", nil)},
	{[]coach.Code{coach.LetPieceIn}, message.New("insights.habit.let-piece-in", nil), message.New("coach.idea.cover", nil)},
	{[]coach.Code{coach.MissedAdvance}, message.New("insights.habit.missed-advance", nil), message.New("coach.idea.advance", nil)},
	{[]coach.Code{coach.RanAlone}, message.New("insights.habit.ran-alone", nil), message.New("coach.idea.together", nil)},
}

// noHabit is the index for a mistake with no cause that can be shown.
const noHabit = -1

func habitIndex(cause coach.Code) int {
	return slices.IndexFunc(habits, func(h Habit) bool { return slices.Contains(h.Causes, cause) })
}

// HabitOf returns the habit that a cause belongs to.
func HabitOf(cause coach.Code) (Habit, bool) {
	if i := habitIndex(cause); i != noHabit {
		return habits[i], true
	}
	return Habit{}, false
}

// ID names the habit in an address.
func (h Habit) ID() string { return string(h.Causes[0]) }

func (h Habit) stage() course.Stage {
	stage, _ := course.StageFor(coach.Note{Code: h.Causes[0]})
	return stage
}

// LevelShown returns the level that a player shows in the middle one of their reviewed games, or 0 if there is none.
func LevelShown(games []Game) level.Level {
	var levels []int
	for _, game := range withReviews(games) {
		levels = append(levels, game.level)
	}
	if len(levels) == 0 {
		return 0
	}
	slices.Sort(levels)
	return level.Level(levels[len(levels)/2])
}

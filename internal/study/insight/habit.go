package insight

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// Habit is a kind of mistake: the coach's causes that one stage of the course cures.
type Habit struct {
	// Causes are codes. The first is also the habit's ID.
	Causes       []string
	Name, Advice message.Message
}

// habits are stored by index: see [Digests].
var habits = []Habit{
	{[]string{"allowed-win", "left-defence"}, message.New("insights.habit.allowed-win", nil), message.New("coach.idea.threats", nil)},
	{[]string{"missed-win"}, message.New("insights.habit.missed-win", nil), message.New("coach.idea.finish", nil)},
	{[]string{"lost-race"}, message.New("insights.habit.lost-race", nil), message.New("coach.idea.race", nil)},
	{[]string{"moved-guard", "left-home"}, message.New("insights.habit.moved-guard", nil), message.New("coach.idea.guards", nil)},
	{[]string{"lost-piece"}, message.New("insights.habit.lost-piece", nil), message.New("coach.idea.defend", nil)},
	{[]string{"lost-exchange", "bad-trade", "allowed-trade"}, message.New("insights.habit.lost-exchange", nil), message.New("coach.idea.trades", nil)},
	{[]string{"missed-capture", "missed-attack"}, message.New("insights.habit.missed-capture", nil), message.New("coach.idea.take", nil)},
	{[]string{"spared-piece"}, message.New("insights.habit.spared-piece", nil), message.New("coach.idea.take-first", nil)},
	{[]string{"let-piece-in"}, message.New("insights.habit.let-piece-in", nil), message.New("coach.idea.cover", nil)},
	{[]string{"missed-advance"}, message.New("insights.habit.missed-advance", nil), message.New("coach.idea.advance", nil)},
	{[]string{"ran-alone"}, message.New("insights.habit.ran-alone", nil), message.New("coach.idea.together", nil)},
}

// noHabit is the index for a mistake with no cause that can be shown.
const noHabit = -1

func habitIndex(cause string) int {
	return slices.IndexFunc(habits, func(h Habit) bool { return slices.Contains(h.Causes, cause) })
}

// HabitOf returns the habit that a cause belongs to.
func HabitOf(cause string) (Habit, bool) {
	if i := habitIndex(cause); i != noHabit {
		return habits[i], true
	}
	return Habit{}, false
}

// ID names the habit in an address.
func (h Habit) ID() string { return h.Causes[0] }

func (h Habit) stage() course.Stage {
	stage, _ := course.StageFor(coach.Note{Code: h.ID()})
	return stage
}

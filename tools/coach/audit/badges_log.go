package audit

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/badge"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// BadgeLog makes up a player's log. The seed decides how long it is, and how well the player does.
func BadgeLog(seed uint64) []*log.Event {
	random := rand.New(rand.NewPCG(seed, 2))
	skill := min(1.2*random.Float64(), 1)
	succeeds := func() bool { return random.Float64() < skill }
	outcome := func() log.Outcome { return map[bool]log.Outcome{true: log.Solved, false: log.Failed}[succeeds()] }
	var exercises []course.Exercise
	for _, stage := range course.Stages() {
		exercises = append(exercises, stage.Exercises...)
	}
	events := make([]*log.Event, 1<<random.IntN(11))
	for i := range events {
		event := &log.Event{ID: strconv.Itoa(i), Order: int64(i), Time: int64(i + 1)}
		events[i] = event
		switch kind := random.IntN(20); {
		case kind < 8 && len(exercises) > 0:
			event.Exercise = &log.Exercise{ID: exercises[0].ID, Slips: map[bool]int{false: 1}[succeeds()]}
			exercises = exercises[1:]
		case kind < 13:
			result := map[bool]log.Result{true: log.Won, false: log.Lost}[succeeds()]
			event.Round = &log.Round{ID: event.ID, Result: result, Level: level.Level(random.IntN(11)), Helped: !succeeds()}
		case kind < 17:
			event.Puzzle = &log.Try{ID: event.ID, Rating: 600, Outcome: outcome()}
		case kind < 18:
			event.Drill = &log.Drill{ID: event.ID, Outcome: outcome()}
		case kind < 19:
			event.Run = &log.Run{ID: event.ID, Mode: []string{"sprint", "climb"}[random.IntN(2)]}
			for solved := range random.IntN(12) {
				event.Run.Solved = append(event.Run.Solved, strconv.Itoa(solved))
			}
		default:
			event.Round = &log.Round{ID: event.ID, Result: log.RedWon}
		}
	}
	return events
}

// Log checks the badges that follow from a log of the kind that [BadgeLog] makes.
func (b *Badges) Log(events []*log.Event) {
	p := progress.New("")
	p.Add(events)
	for id, deserved := range deservedByLog(events) {
		_, given := p.Badges[id]
		b.compare(id, given, deserved, strconv.Itoa(len(events))+" events")
	}
}

func deservedByLog(events []*log.Event) map[badge.ID]bool {
	some := func(test func(*log.Event) bool) bool { return slices.ContainsFunc(events, test) }
	beat := func(least level.Level, alone bool) bool {
		return some(func(e *log.Event) bool {
			return e.Round != nil && e.Round.Result == log.Won && e.Round.Level >= least && (!alone || !e.Round.Helped)
		})
	}
	// A stage has three stars if its exercises average two and a half. One slip, the most in these logs, costs one star.
	finished := func(stage course.Stage, cleanly bool) bool {
		done, slips := 0, 0
		for _, e := range events {
			if e.Exercise != nil && slices.ContainsFunc(stage.Exercises, func(own course.Exercise) bool { return own.ID == e.Exercise.ID }) {
				done++
				slips += e.Exercise.Slips
			}
		}
		return done == len(stage.Exercises) && (!cleanly || 2*slips <= done)
	}
	passed := func(cleanly bool) func(course.Chapter) bool {
		return func(chapter course.Chapter) bool {
			return beat(chapter.Level, cleanly) && all(chapter.Stages, func(stage course.Stage) bool { return finished(stage, cleanly) })
		}
	}
	// A string of results has a 1 for each success and a 0 for each failure.
	var puzzles string
	rounds := map[level.Level]string{}
	digit := map[bool]string{true: "1", false: "0"}
	for _, e := range events {
		if e.Puzzle != nil {
			puzzles += digit[e.Puzzle.Outcome == log.Solved]
		}
		if e.Round != nil && e.Round.Result != log.RedWon {
			rounds[e.Round.Level] += digit[e.Round.Result == log.Won]
		}
	}
	return map[badge.ID]bool{
		badge.FirstWin:  beat(0, false),
		badge.Halfway:   beat(5, true),
		badge.Champion:  beat(10, true),
		badge.HatTrick:  slices.ContainsFunc(slices.Collect(maps.Values(rounds)), func(results string) bool { return strings.Contains(results, "111") }),
		badge.Friend:    some(func(e *log.Event) bool { return e.Round != nil && e.Round.Result == log.RedWon }),
		badge.Puzzles:   strings.Count(puzzles, "1") >= 10,
		badge.Sharp:     strings.Contains(puzzles, strings.Repeat("1", 10)),
		badge.Sprint:    some(func(e *log.Event) bool { return e.Run != nil && e.Run.Mode == "sprint" && len(e.Run.Solved) >= 10 }),
		badge.Climb:     some(func(e *log.Event) bool { return e.Run != nil && e.Run.Mode == "climb" && len(e.Run.Solved) >= 10 }),
		badge.Drill:     some(func(e *log.Event) bool { return e.Drill != nil && e.Drill.Outcome == log.Solved }),
		badge.Stage:     slices.ContainsFunc(course.Stages(), func(stage course.Stage) bool { return finished(stage, false) }),
		badge.Chapter:   slices.ContainsFunc(course.Chapters(), passed(false)),
		badge.EveryStar: slices.ContainsFunc(course.Chapters(), passed(true)),
		badge.Course:    all(course.Chapters(), passed(false)),
	}
}

func all[Item any](items []Item, test func(Item) bool) bool {
	return !slices.ContainsFunc(items, func(item Item) bool { return !test(item) })
}

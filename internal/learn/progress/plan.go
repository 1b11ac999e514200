package progress

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

const (
	// planSteps is how many steps fill about ten minutes.
	planSteps = 3
	// enoughPuzzles stand in for the daily one, so that a hard one cannot keep the plan from being done.
	enoughPuzzles = 3
)

// Effort is what a player did on the day of their latest practice.
type Effort struct {
	Day     int `json:"day"`
	Rounds  int `json:"rounds"`
	Puzzles int `json:"puzzles"`
	// Stage is the ID of the first stage that was finished on that day.
	Stage string `json:"stage"`
}

func (e *Effort) add(event *log.Event) {
	if !isPractice(event) {
		return
	}
	if event.Date.Day != e.Day {
		*e = Effort{Day: event.Date.Day}
	}
	switch {
	case event.Round != nil:
		e.Rounds++
	case event.Puzzle != nil && event.Puzzle.Outcome == log.Solved:
		e.Puzzles++
	}
}

// openStageOf returns the stage of an exercise, if there is one and the player has yet to finish it.
func (p *Progress) openStageOf(exercise *log.Exercise) (course.Stage, bool) {
	if exercise == nil {
		return course.Stage{}, false
	}
	stage, found := course.StageOf(exercise.ID)
	return stage, found && !p.Course.IsFinished(stage)
}

// Plan is about ten minutes of things to do on one day. A step that is done keeps its place.
type Plan struct {
	Steps []Step `json:"steps"`
	Done  bool   `json:"done"`
	// Returning is set for a player who has practised on an earlier day.
	Returning bool `json:"returning"`
	// Days is the days in a row, up to today or yesterday.
	Days int `json:"days"`
}

// Plan returns the day's puzzle, the drills that are due and a stage of the course. A round takes the place of what there is not.
// If a round against the computer is under way, playing is its opponent, and the plan offers no round that would displace it.
func (p *Progress) Plan(now log.Date, playing *level.Level) Plan {
	today := p.Today(now)
	effort := p.Effort
	if effort.Day != now.Day {
		effort = Effort{}
	}
	daily := "#/puzzles/daily"
	if p.Puzzles.SuitsEasyDaily() {
		daily += "/easy"
	}
	steps := []Step{{Kind: PuzzleStep, Address: daily, Done: today.DailyDone || effort.Puzzles >= enoughPuzzles}}
	if today.Drills+today.Drilled > 0 {
		steps = append(steps, Step{Kind: DrillsStep, Address: "#/drills", Count: today.Drills, Done: today.Drills == 0})
	}
	if stage, found := course.FindStage(effort.Stage); found {
		finished := stageStep(stage)
		finished.Done = true
		steps = append(steps, finished)
	} else if stage, open := p.nextStage(); open {
		steps = append(steps, stage)
	}
	if len(steps) < planSteps {
		round := p.NextRound()
		if playing != nil {
			round = Step{Kind: RoundStep, Opponent: *playing, Address: "#/"}
		}
		round.Done = effort.Rounds > 0
		steps = append(steps, round)
	}
	plan := Plan{Steps: steps, Days: today.Days}
	plan.Done = !slices.ContainsFunc(steps, func(step Step) bool { return !step.Done })
	for day := range p.Days {
		plan.Returning = plan.Returning || day < now.Day
	}
	return plan
}

// nextStage reports false while the course goes on with a chapter's round.
func (p *Progress) nextStage() (Step, bool) {
	waypoint, _ := p.Course.Next()
	if _, isExercise := course.StageOf(waypoint.ID); !isExercise {
		return Step{}, false
	}
	return p.nextInCourse()
}

// NextRound returns the round that the player should play next, also while their next step is a lesson.
func (p *Progress) NextRound() Step {
	next := p.Next(false)
	if next.Step.Kind != RoundStep {
		return *next.Other
	}
	return next.Step
}

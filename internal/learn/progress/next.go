package progress

import (
	"cmp"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

const (
	// longRun is how many wins or losses in a row call for another opponent.
	longRun = 2
	// firstHandicap is the fewest pieces that make a difference to a beginner.
	firstHandicap = 2 * record.HandicapStep
	// recentMistakes is how many of the latest drills are asked what the player gets wrong.
	recentMistakes = 10
)

// milestones are the levels whose first defeat is celebrated. Nobody is led past one.
var milestones = []level.Level{5, level.Max}

// Step is one thing to do.
type Step struct {
	Kind Kind `json:"kind"`
	// Opponent and Handicap are those of a round. The opponent is a level, or 0 for Echo.
	Opponent level.Level `json:"opponent"`
	Handicap int         `json:"handicap,omitempty"`
	// Address leads to any step but a new round.
	Address string `json:"address,omitempty"`
	// Title is that of a stage of the course.
	Title *message.Message `json:"title,omitempty"`
	// Count is the number of drills that are due.
	Count int `json:"count,omitempty"`
	// Done is set for a step of the day's plan that has been taken.
	Done bool `json:"done,omitempty"`
}

// Kind says what a step leads to.
type Kind string

// The kinds of step.
const (
	RoundStep  Kind = "round"
	CourseStep Kind = "course"
	DrillsStep Kind = "drills"
	PuzzleStep Kind = "puzzle"
	// CertificateStep leads to the end of a finished chapter, which has its certificate and the way on.
	CertificateStep Kind = "certificate"
)

// Next is what a player should do now.
type Next struct {
	// After is the ID of the round that it follows from.
	After string `json:"after,omitempty"`
	Why   Reason `json:"why"`
	// Milestone is set after a first win that deserves a celebration.
	Milestone bool `json:"milestone,omitempty"`
	Step      Step `json:"step"`
	// Rematch is set if the step is the latest round over again.
	Rematch bool `json:"rematch,omitempty"`
	// Other is a second choice, if there is a good one.
	Other *Step `json:"other,omitempty"`
}

// Reason says why a step is the next one.
type Reason string

// The reasons.
const (
	// Again leads to the same opponent, or on a first visit to the usual one.
	Again    Reason = "again"
	FirstWin Reason = "first-win"
	EasyWin  Reason = "easy-win"
	Winning  Reason = "winning"
	Losing   Reason = "losing"
)

// Next returns the step that follows from the player's latest rounds. If the course led to the last of them, a win leads back there.
func (p *Progress) Next(fromCourse bool) Next {
	latest := p.Results.Latest
	var next Next
	switch {
	case latest.Round == "":
		next = Next{Why: Again, Step: against(cmp.Or(p.Totals.Level(), level.Default), 0)}
	case latest.Won:
		next = p.afterWin()
	case p.Results.Losses >= longRun:
		next = p.afterLosses()
	default:
		next = Next{Why: Again, Step: against(latest.Opponent, latest.Handicap)}
	}
	if stage, open := p.afterChapter(latest.Opponent); open && fromCourse && latest.Won {
		next.Other = new(next.Step)
		next.Step = stage
	}
	next.After = latest.Round
	next.Rematch = next.Step == against(latest.Opponent, latest.Handicap)
	next.Milestone = latest.First && slices.Contains(milestones, latest.Opponent)
	return next
}

func against(opponent level.Level, handicap int) Step {
	return Step{Kind: RoundStep, Opponent: opponent, Handicap: handicap}
}

func (p *Progress) afterWin() Next {
	won := p.Results.Latest
	stronger := min(won.Opponent+1, level.Max)
	again := Next{Why: Again, Step: against(won.Opponent, won.Handicap)}
	switch {
	case won.Handicap > 0:
		return Next{Why: Winning, Step: against(won.Opponent, won.Handicap-record.HandicapStep)}
	case won.Opponent == log.Matched:
		return again
	case won.Easy && canSkip(stronger) && !p.hasLostTo(won.Opponent, stronger):
		return Next{Why: EasyWin, Step: against(stronger+1, 0), Other: new(against(stronger, 0))}
	case won.First:
		return Next{Why: FirstWin, Step: against(stronger, 0)}
	case stronger > won.Opponent && (won.Easy || p.Results.Wins >= longRun):
		return Next{Why: Winning, Step: against(stronger, 0)}
	}
	return again
}

// canSkip is false for a milestone, and for the level before the last, which is far stronger than any other.
func canSkip(opponent level.Level) bool {
	return !slices.Contains(milestones, opponent) && opponent+1 < level.Max
}

// hasLostTo tells a player who has met their match, and whose very easy win was luck, from one who is still on the way up.
func (p *Progress) hasLostTo(opponents ...level.Level) bool {
	return slices.ContainsFunc(opponents, func(opponent level.Level) bool { return p.Totals.Tally.Against(opponent).Losses > 0 })
}

func (p *Progress) afterLosses() Next {
	lost := p.Results.Latest
	next := Next{Why: Losing}
	switch {
	case lost.Opponent == log.Matched:
		// Echo has already become gentler.
		next.Step = against(log.Matched, lost.Handicap)
	case lost.Opponent > level.Min:
		next.Step = against(lost.Opponent-1, lost.Handicap)
	default:
		more := max(lost.Handicap+record.HandicapStep, firstHandicap)
		next.Step = against(level.Min, min(more, record.MaxHandicap))
	}
	lesson, found := p.lesson()
	switch {
	case found && lost.Opponent == level.Min && lost.Handicap > 0:
		// No opponent is easier than this, so what is missing is an idea.
		next.Other = new(next.Step)
		next.Step = lesson
	case found:
		next.Other = &lesson
	}
	return next
}

// lesson returns the stage that fits the player's mistakes, or else their next in the course.
func (p *Progress) lesson() (Step, bool) {
	entries := p.Deck.Entries
	counts := map[string]int{}
	var commonest course.Stage
	for _, entry := range entries[max(len(entries)-recentMistakes, 0):] {
		stage, found := CureFor(coach.Note{Code: entry.Cause}, p.Totals.Level())
		if !found {
			continue
		}
		counts[stage.ID]++
		if counts[stage.ID] >= counts[commonest.ID] {
			commonest = stage
		}
	}
	if commonest.ID == "" {
		return p.nextInCourse()
	}
	return stageStep(commonest), true
}

func stageStep(stage course.Stage) Step {
	return Step{Kind: CourseStep, Address: "#/learn/" + stage.ID, Title: new(stage.Title.Message())}
}

// afterChapter returns what follows a win in the round that ends a chapter.
func (p *Progress) afterChapter(opponent level.Level) (Step, bool) {
	for _, chapter := range course.Chapters() {
		if chapter.Level == opponent && p.Course.Finished[chapter.ID] != 0 {
			return Step{Kind: CertificateStep, Address: chapter.Round().Address}, true
		}
	}
	return p.nextInCourse()
}

// nextInCourse reports false once all that is left of the course is far below the player.
func (p *Progress) nextInCourse() (Step, bool) {
	waypoint, open := p.Course.Next()
	if !open || isFarBelow(p.Totals.Level(), waypoint.ID) {
		return Step{}, false
	}
	return Step{Kind: CourseStep, Address: waypoint.Address, Title: &waypoint.Title}, true
}

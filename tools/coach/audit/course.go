package audit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/rules"
)

// Stage checks each exercise of a stage of the course: its task, and the verdict on every answer that can be given.
func (a *Audit) Stage(stage course.Stage) (err error) {
	tutor := course.Tutor{Coach: a.newCoach(), Computer: engine.New(engine.Options{HashMB: 1})}
	for _, e := range stage.Exercises {
		faults := len(a.Faults)
		s := scene{before: e.Position(), start: e.Position(), exercise: e}
		for _, said := range e.Prompt() {
			// The others are advice, and say nothing of the board.
			if strings.HasPrefix(said.ID, "lesson.") {
				a.hearSentence(s, said)
			}
		}
		switch e.Task {
		case course.Tap:
			a.everyTap(s)
		case course.Race:
			a.bothGuesses(s)
		default:
			err = errors.Join(err, a.everyMove(tutor, s))
		}
		for i := faults; i < len(a.Faults); i++ {
			a.Faults[i] = e.ID + ": " + a.Faults[i]
		}
	}
	return err
}

func (a *Audit) everyTap(s scene) {
	for s.tapped = range rules.Square(64) {
		found := s.exercise.Look(s.tapped)
		a.hear(s, found.Note)
		a.require("a tap is accepted if and only if it is right", s, func(c *claim) bool {
			return (found.Outcome == coach.Right) == slices.Contains(c.sought(), c.tapped)
		})
	}
}

func (a *Audit) bothGuesses(s scene) {
	for _, side := range []rules.Side{blue, red} {
		verdict := s.exercise.Guess(side)
		s.line = verdict.Line
		a.hear(s, verdict.Note)
		a.require("a guess is accepted if and only if it is right", s, func(c *claim) bool {
			right := c.forces(c.start, side, (len(c.line)+1)/2)
			return (verdict.Outcome == coach.Solved) == right && hasWon(play(c.start, c.line...), side) == right
		})
	}
}

// everyMove tries each legal move in each position that a learner can reach.
// Where a position is played out, those are the ones that the hints lead to.
func (a *Audit) everyMove(tutor course.Tutor, s scene) error {
	e, seen := s.exercise, map[situation]bool{}
	accepted, refused := 0, 0
	for open := [][]rules.Move{nil}; len(open) > 0; open = open[1:] {
		played := open[0]
		s.before = e.After(s.start, played...)
		s.left = max(e.Moves-len(played)/2, 0)
		reached := situation{s.before, s.left + len(unvisited(e, played))}
		if seen[reached] {
			continue
		}
		seen[reached] = true
		hint, err := tutor.Hint(e, played)
		if err != nil {
			return fmt.Errorf("%s after %v: %w", e.ID, played, err)
		}
		for _, try := range s.before.Moves() {
			verdict, err := tutor.Try(e, played, try)
			if err != nil {
				return fmt.Errorf("%s: %v after %v: %w", e.ID, try, played, err)
			}
			s.line = append([]rules.Move{try}, verdict.Line...)
			s.history = append(slices.Clip(played), try)
			a.checkVerdict(s, verdict, try == hint)
			switch {
			case verdict.Outcome == coach.Solved:
				accepted++
			case verdict.Outcome != coach.Right:
				refused++
			case e.Task != course.Play || try == hint:
				open = append(open, slices.Concat(played, s.line))
			}
		}
	}
	s.line = nil
	a.require("an exercise can be done, and can be missed", s, func(*claim) bool {
		return accepted > 0 && (refused > 0 || e.Task == course.Rule || e.Task == course.Play)
	})
	return nil
}

func (a *Audit) checkVerdict(s scene, verdict coach.Verdict, hinted bool) {
	e, accepted := s.exercise, verdict.Outcome.Accepted()
	a.require("a hint is accepted", s, func(*claim) bool { return accepted || !hinted })
	if e.Task == course.Rule {
		return // package guide's tests hold these to the rules
	}
	a.hear(s, verdict.Note)
	if accepted {
		a.require("an accepted move works", s, moveTests[e.Task].works)
	} else {
		a.require("a refused move fails", s, moveTests[e.Task].fails)
	}
	if remark, _ := e.RemarkOn(s.line[0]); remark.Reply != "" && len(s.history) == 1 {
		a.require("Red replies as a remark expects", s, func(c *claim) bool { return strings.HasPrefix(c.line[1].String(), remark.Reply) })
	}
}

package worker

import (
	"errors"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/guide/lesson"
	"github.com/breakthrough/breakthrough/rules"
)

// Lessons take the arguments of puzzles, and give their replies.
func addLessons(table bridge.Table, room *coachRoom) {
	handleCoached(table, room, "lesson.try", tryLesson)
	handleCoached(table, room, "lesson.solution", solveLesson)
}

var errNoLesson = errors.New("there is no such lesson")

func tryLesson(c *coach.Coach, _ bridge.Call, args puzzleArgs) (verdictView, error) {
	l, found := lesson.Find(args.ID)
	if !found {
		return verdictView{}, errNoLesson
	}
	played, try := rulesMoves(args.Played), args.Move.Rules()
	step, err := l.Try(c, played, try)
	if err != nil {
		return verdictView{}, bridge.RefuseMove(args.Move, err)
	}
	line := append([]rules.Move{try}, step.Line...)
	return verdictView{step.Outcome, step.Note, viewLine(fact.After(l.Position(), played...), line)}, nil
}

func solveLesson(c *coach.Coach, _ bridge.Call, args puzzleArgs) ([]lineStep, error) {
	l, found := lesson.Find(args.ID)
	if !found {
		return nil, errNoLesson
	}
	played := rulesMoves(args.Played)
	line, err := l.Puzzle().Solution(c, played)
	return viewLine(fact.After(l.Position(), played...), line), err
}

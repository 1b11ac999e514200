package worker

import (
	"sync"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/rules"
)

// sparring plays Red where a position is played out. Only whoever has the coach uses it.
var sparring = sync.OnceValue(func() *engine.Engine { return engine.New(engine.Options{HashMB: 1}) })

// The course's exercises take the arguments of puzzles, and give their replies.
func addExercises(table bridge.Table, room *coachRoom) {
	handleCoached(table, room, "course.try", tryExercise)
	handleCoached(table, room, "course.hint", hintExercise)
	bridge.Handle(table, "course.look", lookAtSquare)
	bridge.Handle(table, "course.guess", guessWinner)
}

func tryExercise(c *coach.Coach, _ bridge.Call, args tryArgs) (verdictView, error) {
	e, found := course.FindExercise(args.ID)
	if !found {
		return verdictView{}, errNotInCourse
	}
	played, try := rulesMoves(args.Played), args.Move.Rules()
	step, err := course.Tutor{Coach: c, Computer: sparring()}.Try(e, played, try)
	if err != nil {
		return verdictView{}, bridge.RefuseMove(args.Move, err)
	}
	before := e.After(e.Position(), played...)
	line := viewLine(before, append([]rules.Move{try}, step.Line...))
	line[0].Position = bridge.ViewPosition(e.After(before, try))
	return verdictView{step.Outcome, step.Note, line}, nil
}

func hintExercise(c *coach.Coach, _ bridge.Call, args solutionArgs) ([]lineStep, error) {
	e, found := course.FindExercise(args.ID)
	if !found {
		return nil, errNotInCourse
	}
	played := rulesMoves(args.Played)
	m, err := course.Tutor{Coach: c}.Hint(e, played)
	if err != nil {
		return nil, err
	}
	return viewLine(e.After(e.Position(), played...), []rules.Move{m}), nil
}

type lookArgs struct {
	ID     string        `json:"id"`
	Square bridge.Square `json:"square"`
}

type findingView struct {
	Outcome puzzle.Outcome `json:"outcome"`
	Note    coach.Note     `json:"note"`
	Arrows  []bridge.Move  `json:"arrows"`
}

func lookAtSquare(args lookArgs) (findingView, error) {
	e, _ := course.FindExercise(args.ID)
	if e.Task != course.Tap {
		return findingView{}, errNotInCourse
	}
	found := e.Look(rules.Square(args.Square))
	return findingView{found.Outcome, found.Note, listMoves(found.Arrows)}, nil
}

type guessArgs struct {
	ID     string      `json:"id"`
	Winner bridge.Side `json:"winner"`
}

func guessWinner(args guessArgs) (verdictView, error) {
	e, _ := course.FindExercise(args.ID)
	if e.Task != course.Race {
		return verdictView{}, errNotInCourse
	}
	step := e.Guess(rules.Side(args.Winner))
	return verdictView{step.Outcome, step.Note, viewLine(e.Position(), step.Line)}, nil
}

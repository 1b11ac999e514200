package worker

import (
	"sync"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/rules"
)

// sparring plays Red where a position is played out. Only whoever has the coach uses it.
var sparring = sync.OnceValue(func() *engine.Engine { return engine.New(engine.Options{HashMB: 1}) })

// The course's exercises take the arguments of puzzles, and give their replies.
func addExercises(requests bridge.Requests, room *coachRoom) {
	handleCoached(requests, room, "course.try", tryExercise)
	handleCoached(requests, room, "course.hint", hintExercise)
	bridge.Handle(requests, "course.look", lookAtSquare)
	bridge.Handle(requests, "course.guess", guessWinner)
}

func tryExercise(c *coach.Coach, _ bridge.Call, args tryArgs) (bridge.VerdictView, error) {
	e, found := course.FindExercise(args.ID)
	if !found {
		return bridge.VerdictView{}, errNotInCourse
	}
	played, try := rulesMoves(args.Played), args.Move.Rules()
	verdict, err := course.Tutor{Coach: c, Computer: sparring()}.Try(e, played, try)
	if err != nil {
		return bridge.VerdictView{}, bridge.RefuseMove(args.Move, err)
	}
	before := e.After(e.Position(), played...)
	view := bridge.ViewVerdict(before, try, verdict)
	// Where Red stands still, it is Blue's turn again after the try.
	view.Line[0].Position = bridge.ViewPosition(e.After(before, try))
	return view, nil
}

func hintExercise(c *coach.Coach, _ bridge.Call, args solutionArgs) ([]bridge.LineStep, error) {
	e, found := course.FindExercise(args.ID)
	if !found {
		return nil, errNotInCourse
	}
	played := rulesMoves(args.Played)
	m, err := course.Tutor{Coach: c}.Hint(e, played)
	if err != nil {
		return nil, err
	}
	return bridge.ViewLine(e.After(e.Position(), played...), []rules.Move{m}), nil
}

type lookArgs struct {
	ID     string        `json:"id"`
	Square bridge.Square `json:"square"`
}

type findingView struct {
	Outcome coach.Outcome `json:"outcome"`
	Note    coach.Note    `json:"note"`
	Arrows  []bridge.Move `json:"arrows"`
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

func guessWinner(args guessArgs) (bridge.VerdictView, error) {
	e, _ := course.FindExercise(args.ID)
	if e.Task != course.Race {
		return bridge.VerdictView{}, errNotInCourse
	}
	verdict := e.Guess(rules.Side(args.Winner))
	return bridge.VerdictView{Outcome: verdict.Outcome, Note: verdict.Note, Line: bridge.ViewLine(e.Position(), verdict.Line)}, nil
}

package worker

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// puzzleShelf holds the puzzles, which are a file that the page fetches. Nothing else is
// kept between requests: the page sends the moves so far.
type puzzleShelf struct{ set puzzle.Set }

var (
	errNoPuzzle = message.New("puzzle.unknown", nil)
	// errNoFile has the page send the file, as it must to every new worker.
	errNoFile = message.New("puzzle.not-loaded", nil)
)

func addPuzzles(requests bridge.Requests, room *coachRoom, l *learner) {
	shelf := &puzzleShelf{}
	bridge.HandleLong(requests, "puzzle.load", shelf.load)
	bridge.Handle(requests, "puzzle.get", shelf.get)
	handleProgress(requests, l, "puzzle.next", shelf.next)
	bridge.Handle(requests, "puzzle.daily", shelf.daily)
	handleProgress(requests, l, "puzzle.calendar", viewCalendar)
	handleProgress(requests, l, "puzzle.progress", shelf.viewSolver)
	handleCoached(requests, room, "puzzle.try", shelf.try)
	handleCoached(requests, room, "puzzle.solution", shelf.solve)
	handleCoached(requests, room, "puzzle.sheet", shelf.sheet)
	addRuns(requests, room, l, shelf)
}

func (s *puzzleShelf) load(call bridge.Call, _ bridge.None) (int, error) {
	set, err := puzzle.Parse(string(call.Data))
	if err != nil || len(set) == 0 {
		return 0, errNoFile
	}
	s.set = set
	return len(set), nil
}

// found turns the lack of a puzzle into its cause.
func (s *puzzleShelf) found(p puzzle.Puzzle, ok bool) (puzzle.Puzzle, error) {
	switch {
	case s.set == nil:
		return p, errNoFile
	case !ok:
		return p, errNoPuzzle
	}
	return p, nil
}

type puzzleView struct {
	ID       string              `json:"id"`
	Position bridge.PositionView `json:"position"`
	LastMove bridge.Move         `json:"lastMove"`
	Task     message.Message     `json:"task"`
	Topic    puzzle.Topic        `json:"topic"`
	Rating   int                 `json:"rating"`
}

func viewPuzzle(p puzzle.Puzzle, err error) (puzzleView, error) {
	if err != nil {
		return puzzleView{}, err
	}
	return describePuzzle(p), nil
}

func describePuzzle(p puzzle.Puzzle) puzzleView {
	return puzzleView{p.ID, bridge.ViewPosition(p.Position), bridge.MoveOf(p.Last), p.Task(), p.Topic(), p.Rating}
}

type puzzleArgs struct {
	ID string `json:"id"`
}

// solutionArgs names a place in a puzzle or an exercise.
type solutionArgs struct {
	ID string `json:"id"`
	// Played holds both sides' moves so far.
	Played []bridge.Move `json:"played"`
}

type tryArgs struct {
	solutionArgs
	Move bridge.Move `json:"move"`
}

func (s *puzzleShelf) get(args puzzleArgs) (puzzleView, error) {
	return viewPuzzle(s.found(s.set.Find(args.ID)))
}

type nextPuzzleArgs struct {
	Seed  uint64       `json:"seed"`
	Topic puzzle.Topic `json:"topic,omitempty"`
	// Not is the ID of a puzzle to avoid.
	Not string `json:"not,omitempty"`
}

func (s *puzzleShelf) next(p *progress.Progress, args nextPuzzleArgs) (puzzleView, error) {
	return viewPuzzle(s.found(s.set.Next(p.Puzzles, puzzle.Filter{Topic: args.Topic, Not: args.Not}, args.Seed)))
}

type dailyArgs struct {
	Date string `json:"date"`
	Easy bool   `json:"easy,omitempty"`
}

func (s *puzzleShelf) daily(args dailyArgs) (puzzleView, error) {
	if s.set == nil {
		return puzzleView{}, errNoFile
	}
	if args.Easy {
		return viewPuzzle(s.set.EasyDaily(args.Date))
	}
	return viewPuzzle(s.set.Daily(args.Date))
}

type calendarArgs struct {
	Today string `json:"today"`
	// Back counts the months before today's.
	Back int `json:"back"`
}

func viewCalendar(p *progress.Progress, args calendarArgs) (puzzle.Month, error) {
	return p.Puzzles.Calendar(args.Today, args.Back)
}

type solverView struct {
	Rating int `json:"rating"`
	Streak int `json:"streak"`
	Solved int `json:"solved"`
	Total  int `json:"total"`
	// Today says which of the daily puzzles are solved.
	Today puzzle.Day `json:"today"`
	// SuitsEasy is set if the easy daily puzzle is the one to offer first.
	SuitsEasy bool `json:"suitsEasy"`
	// Best has the best score of each mode that has one.
	Best    map[puzzle.Mode]int `json:"best"`
	Latest  puzzle.Rated        `json:"latest"`
	Records []puzzle.Record     `json:"records"`
	Weakest puzzle.Topic        `json:"weakest,omitempty"`
}

func (s *puzzleShelf) viewSolver(all *progress.Progress, today string) (solverView, error) {
	if s.set == nil {
		return solverView{}, errNoFile
	}
	p := all.Puzzles
	records := s.set.Records(p)
	return solverView{
		Rating: p.Rating, Streak: p.Streak, Solved: p.Solved(), Total: len(s.set), Latest: p.Latest,
		Today: p.Day(today), SuitsEasy: p.SuitsEasyDaily(),
		Best: all.Runs.Best, Records: records, Weakest: puzzle.Weakest(records),
	}, nil
}

func (s *puzzleShelf) try(c *coach.Coach, _ bridge.Call, args tryArgs) (bridge.VerdictView, error) {
	p, err := s.found(s.set.Find(args.ID))
	if err != nil {
		return bridge.VerdictView{}, err
	}
	return viewTry(c, p, args)
}

func (s *puzzleShelf) solve(c *coach.Coach, _ bridge.Call, args solutionArgs) ([]bridge.LineStep, error) {
	p, err := s.found(s.set.Find(args.ID))
	if err != nil {
		return nil, err
	}
	return viewSolution(c, p, args)
}

func viewTry(c *coach.Coach, p puzzle.Puzzle, args tryArgs) (bridge.VerdictView, error) {
	played, try := rulesMoves(args.Played), args.Move.Rules()
	verdict, err := p.Try(c, played, try)
	if err != nil {
		return bridge.VerdictView{}, bridge.RefuseMove(args.Move, err)
	}
	return bridge.ViewVerdict(fact.After(p.Position, played...), try, verdict), nil
}

func viewSolution(c *coach.Coach, p puzzle.Puzzle, args solutionArgs) ([]bridge.LineStep, error) {
	played := rulesMoves(args.Played)
	line, err := p.Solution(c, played)
	if err != nil {
		return nil, err
	}
	return bridge.ViewLine(fact.After(p.Position, played...), line), nil
}

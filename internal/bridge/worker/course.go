package worker

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/learn/course"
	"github.com/breakthrough/breakthrough/internal/learn/guide"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

func addCourse(requests bridge.Requests, room *coachRoom, l *learner) {
	handleProgress(requests, l, "course.map", mapCourse)
	bridge.Handle(requests, "course.stage", getStage)
	bridge.Handle(requests, "course.stars", func(slips int) (int, error) { return course.Stars(slips), nil })
	addExercises(requests, room)
}

// mapView is the whole course, as one player stands in it.
type mapView struct {
	Chapters []chapterView `json:"chapters"`
	// Done and Total count the exercises and the chapters' rounds.
	Done  int  `json:"done"`
	Total int  `json:"total"`
	Begun bool `json:"begun"`
	// Stars are those of every stage and round.
	Stars int `json:"stars"`
	// Next is left out once all is done.
	Next *course.Waypoint `json:"next,omitempty"`
}

type chapterView struct {
	Title  message.Message `json:"title"`
	Stages []stageStanding `json:"stages"`
	// Round ends the chapter. It is against Level, and has earned Stars.
	Round course.Waypoint `json:"round"`
	Level level.Level     `json:"level"`
	Stars int             `json:"stars"`
	// Earned counts the stars of the stages and the round, out of Possible.
	Earned   int `json:"earned"`
	Possible int `json:"possible"`
	// Finished is when the chapter earned its certificate, in Unix milliseconds.
	Finished int64 `json:"finished,omitempty"`
}

type stageStanding struct {
	ID    string          `json:"id"`
	Title message.Message `json:"title"`
	// Exercises holds the stars of each, and Done counts those that have any.
	Exercises []int `json:"exercises"`
	Done      int   `json:"done"`
	// Stars is 0 until every exercise is done.
	Stars int `json:"stars"`
}

func mapCourse(p *progress.Progress, _ bridge.None) (mapView, error) {
	view := mapView{Begun: p.Course.Begun()}
	view.Done, view.Total = p.Course.Count()
	view.Stars, _ = p.Course.StarCount()
	if next, open := p.Course.Next(); open {
		view.Next = &next
	}
	for _, c := range course.Chapters() {
		chapter := chapterView{Title: c.Title.Message(), Round: c.Round(), Level: c.Level, Stars: p.Course.Stars(c.ID)}
		chapter.Earned, chapter.Possible = p.Course.OfChapter(c)
		chapter.Finished = p.Course.Finished[c.ID]
		for _, s := range c.Stages {
			stage := stageStanding{ID: s.ID, Title: s.Title.Message()}
			for _, e := range s.Exercises {
				stage.Exercises = append(stage.Exercises, p.Course.Stars(e.ID))
			}
			stage.Done, stage.Stars = p.Course.OfStage(s)
			chapter.Stages = append(chapter.Stages, stage)
		}
		view.Chapters = append(view.Chapters, chapter)
	}
	return view, nil
}

type stageView struct {
	ID        string          `json:"id"`
	Title     message.Message `json:"title"`
	Idea      []beatView      `json:"idea"`
	Exercises []exerciseView  `json:"exercises"`
	// ForBeginners is set where the coach points at squares and does not name them, whoever the player is.
	ForBeginners bool `json:"forBeginners,omitempty"`
}

// beatView is one part of a stage's idea. Its line is played from its position.
type beatView struct {
	Says     message.Message     `json:"says"`
	Position bridge.PositionView `json:"position"`
	Marked   []bridge.Square     `json:"marked"`
	Danger   []bridge.Square     `json:"danger"`
	Arrows   []bridge.Move       `json:"arrows"`
	Line     []bridge.LineStep   `json:"line"`
}

type exerciseView struct {
	ID   string      `json:"id"`
	Task course.Task `json:"task"`
	// Says is a tip, if there is one, and then the task.
	Says     []message.Message   `json:"says"`
	Position bridge.PositionView `json:"position"`
	Marked   []bridge.Square     `json:"marked"`
	// Sign shows the task on the squares of Goal.
	Sign course.Sign     `json:"sign"`
	Goal []bridge.Square `json:"goal"`
	// Offered are the moves to choose from, and Sought the squares to tap.
	Offered []bridge.Move   `json:"offered"`
	Sought  []bridge.Square `json:"sought"`
}

var errNotInCourse = message.New("course.unknown", nil)

func getStage(id string) (stageView, error) {
	s, found := course.FindStage(id)
	if !found {
		return stageView{}, errNotInCourse
	}
	starts, err := s.Idea.Starts()
	if err != nil {
		return stageView{}, err
	}
	view := stageView{ID: s.ID, Title: s.Title.Message(), ForBeginners: s.ForBeginners}
	for i, beat := range s.Idea {
		view.Idea = append(view.Idea, viewBeat(beat, starts[i]))
	}
	for _, e := range s.Exercises {
		view.Exercises = append(view.Exercises, viewExercise(e))
	}
	return view, nil
}

func viewBeat(beat course.Beat, start rules.Position) beatView {
	return beatView{
		Says:     beat.Says.Message(),
		Position: bridge.ViewPosition(start),
		Marked:   listSquares(guide.Squares(beat.Marked)),
		Danger:   listSquares(guide.Squares(beat.Danger)),
		Arrows:   listMoves(beat.Pointed()),
		Line:     append([]bridge.LineStep{}, bridge.ViewLine(start, beat.Played())...),
	}
}

func viewExercise(e course.Exercise) exerciseView {
	sign, goal := e.Goal()
	return exerciseView{
		ID:       e.ID,
		Task:     e.Task,
		Says:     e.Prompt(),
		Position: bridge.ViewPosition(e.Position()),
		Marked:   listSquares(e.Marks()),
		Sign:     sign,
		Goal:     listSquares(goal),
		Offered:  listMoves(e.Offered()),
		Sought:   listSquares(e.Sought()),
	}
}

func listSquares(set rules.SquareSet) []bridge.Square {
	squares := []bridge.Square{}
	for square := range set.All() {
		squares = append(squares, bridge.Square(square))
	}
	return squares
}

func listMoves(moves []rules.Move) []bridge.Move {
	listed := make([]bridge.Move, len(moves))
	for i, m := range moves {
		listed[i] = bridge.MoveOf(m)
	}
	return listed
}

package worker

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/study/practice"
	"github.com/breakthrough/breakthrough/rules"
)

// addPractice serves the practice of a study. The page sends the study each time, so a worker that dies takes nothing with it.
func addPractice(requests bridge.Requests, l *learner) {
	handleProgress(requests, l, "practice.overview", viewPractice)
	handleProgress(requests, l, "practice.resume", resumePractice)
	handleProgress(requests, l, "practice.try", tryPractice)
}

type practiceOverview struct {
	Summary library.Summary               `json:"summary"`
	Start   bridge.PositionView           `json:"start"`
	Sides   map[bridge.Side]practiceTally `json:"sides"`
}

type practiceTally struct {
	Lines int `json:"lines"`
	Done  int `json:"done"`
	// Logged has the IDs of the lines that the log has as done, with which starting again can be undone.
	Logged []string `json:"logged,omitempty"`
	// Drills counts the missed moves that will come back.
	Drills int `json:"drills"`
}

func practiceOf(p *progress.Progress, game record.Game, side bridge.Side) *practice.Practice {
	return practice.New(game, rules.Side(side), p.Studies.Done(game.ID, side))
}

func viewPractice(p *progress.Progress, stored library.Stored) (practiceOverview, error) {
	game, err := stored.Open()
	if err != nil {
		return practiceOverview{}, library.ErrDamaged
	}
	view := practiceOverview{library.Summarize(game), bridge.ViewPosition(game.Terms.Start), map[bridge.Side]practiceTally{}}
	for _, side := range []rules.Side{rules.Blue, rules.Red} {
		done, lines := practiceOf(p, game, bridge.Side(side)).Lines()
		view.Sides[bridge.Side(side)] = practiceTally{lines, done, p.Studies.Done(game.ID, bridge.Side(side)), p.Deck.OfStudy(game.ID, side)}
	}
	return view, nil
}

type practiceArgs struct {
	Game library.Stored `json:"game"`
	Side bridge.Side    `json:"side"`
	// Played has the moves from the start.
	Played []bridge.Move `json:"played"`
}

// practicePlace is where the player stands in a line.
type practicePlace struct {
	Position bridge.PositionView `json:"position"`
	// Opening is the study's comment on its start.
	Opening string         `json:"opening,omitempty"`
	Steps   []practiceStep `json:"steps"`
	// Turn is missing at the end of the line.
	Turn *practiceTurn `json:"turn,omitempty"`
	// Line is the ID of the line, at its end.
	Line string `json:"line,omitempty"`
	// Shapes are the study's. They wait for the end of the line, since they often show the next move.
	Shapes []shapeView `json:"shapes,omitempty"`
}

type practiceStep struct {
	Move    bridge.MoveView `json:"move"`
	Number  int             `json:"number"`
	Comment string          `json:"comment,omitempty"`
}

type practiceTurn struct {
	Prompt coach.Note        `json:"prompt"`
	Answer []bridge.LineStep `json:"answer"`
	// Drill is to be logged if the move is missed.
	Drill log.Drill `json:"drill"`
}

func viewPlace(game record.Game, place practice.Place) *practicePlace {
	comments := place.Comments()
	view := &practicePlace{Position: bridge.ViewPosition(place.Position()), Opening: comments[0].Words, Steps: []practiceStep{}}
	number := max(game.FirstNumber, 1)
	for i, step := range bridge.ViewLine(game.Terms.Start, place.Moves()) {
		view.Steps = append(view.Steps, practiceStep{step.Move, number, comments[i+1].Words})
		if step.Move.Side == bridge.Side(rules.Red) {
			number++
		}
	}
	if !place.AtEnd() {
		view.Turn = &practiceTurn{place.Prompt(), bridge.ViewLine(place.Position(), []rules.Move{place.Answer()}), place.Drill()}
		return view
	}
	view.Line = place.Line()
	for _, shape := range comments[len(comments)-1].Shapes() {
		view.Shapes = append(view.Shapes, shapeView{shape.Ink, bridge.Square(shape.From), bridge.Square(shape.To)})
	}
	return view
}

type practiceResumed struct {
	// Place is missing when every line is done.
	Place *practicePlace `json:"place,omitempty"`
}

func resumePractice(p *progress.Progress, args practiceArgs) (practiceResumed, error) {
	game, err := args.Game.Open()
	if err != nil {
		return practiceResumed{}, library.ErrDamaged
	}
	if place, open := practiceOf(p, game, args.Side).Resume(rulesMoves(args.Played)); open {
		return practiceResumed{viewPlace(game, place)}, nil
	}
	return practiceResumed{}, nil
}

type tryPracticeArgs struct {
	practiceArgs
	Move bridge.Move `json:"move"`
}

type practiceVerdict struct {
	Verdict bridge.VerdictView `json:"verdict"`
	Place   practicePlace      `json:"place"`
}

func tryPractice(p *progress.Progress, args tryPracticeArgs) (practiceVerdict, error) {
	game, err := args.Game.Open()
	if err != nil {
		return practiceVerdict{}, library.ErrDamaged
	}
	place, err := practiceOf(p, game, args.Side).Reach(rulesMoves(args.Played))
	if err != nil {
		return practiceVerdict{}, err
	}
	verdict, next, err := place.Try(args.Move.Rules())
	if err != nil {
		return practiceVerdict{}, bridge.RefuseMove(args.Move, err)
	}
	return practiceVerdict{bridge.ViewVerdict(place.Position(), args.Move.Rules(), verdict), *viewPlace(game, next)}, nil
}

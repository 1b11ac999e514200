package worker

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
)

// mostPages keeps the answers on one page.
const mostPages = 5

type sheetArgs struct {
	Topic      puzzle.Topic      `json:"topic,omitempty"`
	Difficulty puzzle.Difficulty `json:"difficulty"`
	Pages      int               `json:"pages"`
	Seed       uint64            `json:"seed"`
}

type sheetPuzzle struct {
	puzzleView
	Number  int                 `json:"number"`
	Answers [][]bridge.MoveView `json:"answers"`
}

type worksheet struct {
	// Difficulty is the one asked for, or else the nearest of the topic's Difficulties.
	Difficulty   puzzle.Difficulty   `json:"difficulty"`
	Difficulties []puzzle.Difficulty `json:"difficulties"`
	Pages        [][]sheetPuzzle     `json:"pages"`
}

func (s *puzzleShelf) sheet(c *coach.Coach, _ bridge.Call, args sheetArgs) (worksheet, error) {
	if s.set == nil {
		return worksheet{}, errNoFile
	}
	pages, offered := [][]sheetPuzzle{}, s.set.Difficulties(args.Topic)
	if len(offered) > 0 && !slices.Contains(offered, args.Difficulty) {
		if args.Difficulty == puzzle.Hard {
			args.Difficulty = offered[len(offered)-1]
		} else {
			args.Difficulty = offered[0]
		}
	}
	for i, p := range s.set.Sheet(args.Topic, args.Difficulty, min(args.Pages, mostPages), args.Seed) {
		lines, err := p.Answers(c)
		if err != nil {
			return worksheet{}, err
		}
		view := sheetPuzzle{Number: i + 1, Answers: make([][]bridge.MoveView, len(lines))}
		view.puzzleView, _ = viewPuzzle(p, nil)
		for answer, line := range lines {
			for pos, m := range fact.Along(p.Position, line) {
				view.Answers[answer] = append(view.Answers[answer], bridge.ViewMove(pos, m))
			}
		}
		if i%puzzle.PerPage == 0 {
			pages = append(pages, nil)
		}
		pages[len(pages)-1] = append(pages[len(pages)-1], view)
	}
	return worksheet{args.Difficulty, offered, pages}, nil
}

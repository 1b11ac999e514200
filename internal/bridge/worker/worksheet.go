package worker

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// mostPages keeps the answers on one page.
const mostPages = 5

type sheetArgs struct {
	Topic      puzzle.Topic      `json:"topic,omitempty"`
	Difficulty puzzle.Difficulty `json:"difficulty"`
	Pages      int               `json:"pages"`
	Start      puzzle.SheetStart `json:"start"`
}

type sheetPuzzle struct {
	Number   int                 `json:"number"`
	Position bridge.PositionView `json:"position"`
	Task     message.Message     `json:"task"`
	Answers  [][]bridge.MoveView `json:"answers"`
}

type worksheet struct {
	// Difficulty is the one asked for, or else the nearest of the topic's Difficulties.
	Difficulty   puzzle.Difficulty   `json:"difficulty"`
	Difficulties []puzzle.Difficulty `json:"difficulties"`
	Pages        [][]sheetPuzzle     `json:"pages"`
	// Next is where the sheet with other puzzles starts.
	Next puzzle.SheetStart `json:"next"`
}

func (s *puzzleShelf) sheet(c *coach.Coach, _ bridge.Call, args sheetArgs) (worksheet, error) {
	if s.set == nil {
		return worksheet{}, errNoFile
	}
	offered := s.set.Difficulties(args.Topic)
	difficulty := nearestDifficulty(args.Difficulty, offered)
	sheet := s.set.Sheet(args.Topic, difficulty, min(args.Pages, mostPages), args.Start)
	var puzzles []sheetPuzzle
	for i, p := range sheet.Puzzles {
		if difficulty == puzzle.Easy {
			p = p.Simplified(c)
		}
		view, err := viewOnSheet(c, p, sheet.FirstNumber+i)
		if err != nil {
			return worksheet{}, err
		}
		puzzles = append(puzzles, view)
	}
	pages := slices.AppendSeq([][]sheetPuzzle{}, slices.Chunk(puzzles, puzzle.PerPage))
	return worksheet{difficulty, offered, pages, sheet.Next}, c.Err()
}

func nearestDifficulty(wanted puzzle.Difficulty, offered []puzzle.Difficulty) puzzle.Difficulty {
	switch {
	case len(offered) == 0 || slices.Contains(offered, wanted):
		return wanted
	case wanted == puzzle.Hard:
		return offered[len(offered)-1]
	}
	return offered[0]
}

func viewOnSheet(c *coach.Coach, p puzzle.Puzzle, number int) (sheetPuzzle, error) {
	lines, err := p.Answers(c)
	if err != nil {
		return sheetPuzzle{}, err
	}
	answers := make([][]bridge.MoveView, len(lines))
	for i, line := range lines {
		for pos, m := range fact.Along(p.Position, line) {
			answers[i] = append(answers[i], bridge.ViewMove(pos, m))
		}
	}
	return sheetPuzzle{number, bridge.ViewPosition(p.Position), p.Task(), answers}, nil
}

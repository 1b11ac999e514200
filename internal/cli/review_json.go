package cli

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/words"
)

// printedVersion is that of `review --json`, which programs rely on. The stored form has its own.
const printedVersion = 1

type printedReview struct {
	Version      int            `json:"version"`
	Start        string         `json:"start"`
	Chances      int            `json:"chances"`
	Moves        []printedMove  `json:"moves"`
	Blue         review.Summary `json:"blue"`
	Red          review.Summary `json:"red"`
	TurningPoint int            `json:"turningPoint"`
}

type printedMove struct {
	Ply     int             `json:"ply"`
	Number  int             `json:"number"`
	Side    review.Side     `json:"side"`
	Move    string          `json:"move"`
	Text    string          `json:"text"`
	Chances int             `json:"chances"`
	Loss    int             `json:"loss"`
	Mistake *printedMistake `json:"mistake,omitempty"`
}

type printedMistake struct {
	Mark       review.Mark `json:"mark"`
	Cause      printedNote `json:"cause"`
	Line       []string    `json:"line"`
	Better     string      `json:"better"`
	Reason     printedNote `json:"reason"`
	BetterLine []string    `json:"betterLine"`
}

type printedNote struct {
	Code    coach.Code `json:"code"`
	Text    string     `json:"text"`
	Squares []string   `json:"squares"`
}

// reviewJSON returns a review with its notes in English.
func reviewJSON(r review.Review) printedReview {
	moves := make([]printedMove, len(r.Moves))
	for i, m := range r.Moves {
		moves[i] = printedMove{m.Ply, m.Number, m.Side, m.Move, m.Text, m.Chances, m.Loss, nil}
		if wrong := m.Mistake; wrong != nil {
			moves[i].Mistake = &printedMistake{wrong.Mark, noteJSON(wrong.Cause), wrong.Line, wrong.Better, noteJSON(wrong.Reason), wrong.BetterLine}
		}
	}
	return printedReview{printedVersion, r.Start, r.Chances, moves, r.Blue, r.Red, r.TurningPoint}
}

func noteJSON(note coach.Note) printedNote {
	return printedNote{note.Code, words.Sentences(note.Messages), note.Squares}
}

// Package lesson holds the guide's strategy lessons. Each is a small forced win,
// so the prover judges the tries and plays Red; the lesson adds the idea in words.
package lesson

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/puzzle"
	"github.com/breakthrough/breakthrough/internal/guide"
	"github.com/breakthrough/breakthrough/rules"
)

// Lesson is an exercise that Blue wins only by using one idea.
type Lesson struct {
	guide.Exercise
	// Moves is the length of the win.
	Moves int
	// Learned sums up the idea once the exercise is won.
	Learned string
	// remarks has words for every first move, by the move or else by its piece's square.
	remarks map[string]string
}

// Find returns the lesson with an ID.
func Find(id string) (Lesson, bool) {
	i := slices.IndexFunc(All, func(l Lesson) bool { return l.ID == id })
	if i < 0 {
		return Lesson{}, false
	}
	return All[i], true
}

// Puzzle returns the exercise as a puzzle.
func (l Lesson) Puzzle() puzzle.Puzzle {
	return puzzle.Puzzle{Position: l.Position(), Kind: puzzle.Win, Moves: l.Moves}
}

// Try is [puzzle.Puzzle.Try] in the lesson's words.
func (l Lesson) Try(c *coach.Coach, played []rules.Move, try rules.Move) (puzzle.Step, error) {
	step, err := l.Puzzle().Try(c, played, try)
	switch {
	case err != nil:
		return puzzle.Step{}, err
	case step.Outcome == puzzle.Solved:
		step.Note.Text = "You win! " + l.Learned
	case len(played) == 0 && step.Outcome == puzzle.Right:
		step.Note.Text += " " + l.remark(try)
	case len(played) == 0:
		step.Note.Text = l.remark(try) + " " + step.Note.Text
	}
	return step, nil
}

func (l Lesson) remark(first rules.Move) string {
	if remark, ok := l.remarks[first.String()]; ok {
		return remark
	}
	return l.remarks[first.From.String()]
}

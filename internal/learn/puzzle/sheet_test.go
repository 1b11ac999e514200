package puzzle_test

import (
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/rules"
)

func TestASheetsAnswersAreJustThoseThatThePuzzleAccepts(t *testing.T) {
	set, _ := puzzle.Shipped()
	judge := coach.New(engine.New(engine.Options{HashMB: 1}))
	for _, topic := range []puzzle.Topic{puzzle.WinInOne, puzzle.StopRunner, puzzle.RunnerWins} {
		sheet := set.Sheet(topic, puzzle.Easy, 1, 7)
		if len(sheet) != puzzle.PerPage || !slices.Equal(sheet, set.Sheet(topic, puzzle.Easy, 1, 7)) || slices.Equal(sheet, set.Sheet(topic, puzzle.Easy, 1, 8)) {
			t.Fatalf("the sheet of %s has %d puzzles, or does not follow its seed", topic, len(sheet))
		}
		for _, p := range sheet {
			answers, err := p.Answers(judge)
			if err != nil || p.Topic() != topic || p.Rating > 600 {
				t.Fatalf("%+v: %v", p, err)
			}
			for _, m := range p.Position.Moves() {
				step, _ := p.Try(judge, nil, m)
				printed := slices.ContainsFunc(answers, func(line []rules.Move) bool { return line[0] == m })
				if printed != step.Outcome.Accepted() {
					t.Errorf("%s: %v is %s, and printed: %v", p.ID, m, step.Outcome, printed)
				}
			}
		}
	}
}

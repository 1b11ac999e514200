package puzzle_test

import (
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/rules"
)

func TestASheetsAnswersAreJustThoseThatThePuzzleAccepts(t *testing.T) {
	set, _ := puzzle.Shipped()
	judge := coach.New(engine.New(engine.Options{HashMB: 1}))
	for _, topic := range []puzzle.Topic{puzzle.WinInOne, puzzle.StopRunner, puzzle.RunnerWins} {
		deal := func(seed uint64) puzzle.Set {
			return set.Sheet(topic, puzzle.Easy, 1, puzzle.SheetStart{Set: seed}).Puzzles
		}
		sheet := deal(7)
		if len(sheet) != puzzle.PerPage || !slices.Equal(sheet, deal(7)) || slices.Equal(sheet, deal(8)) {
			t.Fatalf("the sheet of %s has %d puzzles, or does not follow its seed", topic, len(sheet))
		}
		for _, p := range sheet {
			p = p.Simplified(judge)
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

func TestOtherPuzzlesRepeatNoneUntilAllAreDealt(t *testing.T) {
	set, _ := puzzle.Shipped()
	for _, topic := range append(puzzle.Topics(), "") {
		for _, difficulty := range set.Difficulties(topic) {
			dealt := map[string]int{}
			// The number of pages changes on the way, as a teacher may change it.
			for start, pages := (puzzle.SheetStart{Set: 1}), 1; start.Set == 1; pages = pages%5 + 1 {
				sheet := set.Sheet(topic, difficulty, pages, start)
				for _, p := range sheet.Puzzles {
					dealt[p.ID]++
				}
				start = sheet.Next
			}
			for _, p := range set {
				inPool := p.Difficulty() == difficulty && (topic == "" || p.Topic() == topic)
				if inPool && dealt[p.ID] != 1 {
					t.Fatalf("%s, %s: %s was dealt %d times", topic, difficulty, p.ID, dealt[p.ID])
				}
			}
		}
	}
}

// winsWithin is a plain search, which shares nothing with the prover.
func winsWithin(pos rules.Position, side rules.Side, moves int) bool {
	if outcome, over := pos.Outcome(); over {
		return outcome.Winner == side
	}
	if pos.Turn() == side {
		return moves > 0 && slices.ContainsFunc(pos.Moves(), func(m rules.Move) bool { return winsWithin(fact.After(pos, m), side, moves-1) })
	}
	return !slices.ContainsFunc(pos.Moves(), func(m rules.Move) bool { return !winsWithin(fact.After(pos, m), side, moves) })
}

func TestASimplifiedPuzzleIsUncrowdedAndBluesAndStillHasItsAnswer(t *testing.T) {
	const mostPieces = 2*puzzle.Uncrowded + 2
	set, _ := puzzle.Shipped()
	judge := coach.New(nil)
	for _, whole := range set {
		if !whole.IsEasy() {
			continue
		}
		p := whole.Simplified(judge)
		pos := p.Position
		if count := (pos.Pieces(rules.Blue) | pos.Pieces(rules.Red)).Count(); count > mostPieces || pos.Turn() != rules.Blue {
			t.Errorf("%s has %d pieces, and %v to move", p.ID, count, pos.Turn())
		}
		right := slices.DeleteFunc(pos.Moves(), func(m rules.Move) bool {
			if p.Kind == puzzle.Defend {
				return winsWithin(fact.After(pos, m), rules.Red, p.Moves)
			}
			return !winsWithin(fact.After(pos, m), rules.Blue, p.Moves-1)
		})
		tooQuick := p.Kind == puzzle.Win && winsWithin(pos, rules.Blue, p.Moves-1)
		if !slices.Contains(right, p.Best) || len(right) > 1 && p.Topic() != puzzle.WinInOne || tooQuick {
			t.Errorf("%s: %v are right, and its answer is %v", p.ID, right, p.Best)
		}
	}
}

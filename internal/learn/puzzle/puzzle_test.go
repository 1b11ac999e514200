package puzzle

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func newCoach() *coach.Coach { return coach.New(engine.New(engine.Options{HashMB: 1})) }

func all(t *testing.T) Set {
	t.Helper()
	set, err := Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func moves(t *testing.T, text string) (line []rules.Move) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		m, err := notation.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		line = append(line, m)
	}
	return line
}

func TestTheShippedSetIsLargeAndVaried(t *testing.T) {
	set, counts := all(t), map[any]int{}
	for _, p := range set {
		counts[p.Theme]++
		counts[p.Kind]++
		counts[p.Topic()]++
		counts[p.IsEasy()]++
		if p.Kind == Win {
			counts[p.Moves]++
		}
		counts[p.ID]++
		if counts[p.ID] > 1 {
			t.Errorf("%s comes twice, or with its mirror image", p.ID)
		}
		counts[p.Game]++
		if counts[p.Game] > 1 {
			t.Errorf("game %d gives two puzzles", p.Game)
		}
	}
	for _, length := range []any{1, 2, 3, 4, 5, 6, 7, Defend} {
		if counts[length] < 200 {
			t.Errorf("length %v has %d puzzles", length, counts[length])
		}
	}
	for _, theme := range Themes() {
		if counts[theme] < 100 {
			t.Errorf("%s has %d puzzles", theme, counts[theme])
		}
	}
	inTopics := 0
	for _, topic := range Topics() {
		inTopics += counts[topic]
		if counts[topic] < 50 {
			t.Errorf("the topic %s has %d puzzles", topic, counts[topic])
		}
	}
	if easy := counts[true]; len(set) < 3000 || easy < 300 || inTopics != len(set) {
		t.Errorf("of %d puzzles, %d are easy and %d have a topic", len(set), easy, inTopics)
	}
}

func TestTries(t *testing.T) {
	p := Puzzle{Kind: Win, Moves: 2, Position: rulestest.Diagram(t, rules.Blue, `
		..R....R
		.......R
		B.......
		........
		.......R
		........
		........
		B.....BB`)}
	for _, c := range []struct {
		line    string
		outcome coach.Outcome
		text    string
	}{
		{"a6a7", coach.Right, "1 move to go"},
		{"a6a7 h7h6 a7a8", coach.Solved, "You got through"},
		{"a6a7 h7h6 a7b8", coach.Solved, "You got through"},
		{"a6a7 h7h6 a1a2", coach.Aside, "takes 2 moves. Find the win in 1"},
		{"a6b7", coach.Wrong, "stop Red"},
	} {
		line := moves(t, c.line)
		step, err := p.Try(newCoach(), line[:len(line)-1], line[len(line)-1])
		if err != nil || step.Outcome != c.outcome || !strings.Contains(words.English(step.Note.Messages[0]), c.text) {
			t.Errorf("%s: got %+v, %v", c.line, step, err)
		}
	}
	if _, err := p.Try(newCoach(), nil, moves(t, "a6a8")[0]); !errors.Is(err, rules.TooFar) {
		t.Errorf("an illegal try gave %v", err)
	}
	for _, played := range []string{"a6a7", "a6a8 h7h6", "a1a2 h7h6 a2a3 h6h5"} {
		if _, err := p.Try(newCoach(), moves(t, played), moves(t, "g1g2")[0]); err == nil {
			t.Errorf("a try after %q was judged", played)
		}
	}
}

func TestShippedPuzzlesPlayOut(t *testing.T) {
	c := newCoach()
	for chunk := range slices.Chunk(all(t), 97) {
		p := chunk[0]
		rival := slices.DeleteFunc(p.Position.Moves(), func(m rules.Move) bool { return m == p.Best || fact.After(p.Position, m).Over() })[0]
		step, err := p.Try(c, nil, rival)
		if err != nil || step.Outcome != coach.Wrong && step.Outcome != coach.Aside {
			t.Fatalf("%s: %v gave %+v, %v", p.ID, rival, step, err)
		}
		if step.Outcome == coach.Wrong {
			refuted := fact.After(p.Position, rival, step.Line[0])
			if c.Settle(refuted, p.Position.Turn(), p.Moves-1).Verdict != proof.No && p.Kind == Win {
				t.Errorf("%s: %v does not refute %v", p.ID, step.Line, rival)
			}
		}
		var played []rules.Move
		for step.Outcome != coach.Solved {
			solution, _ := p.Solution(c, played)
			step, err = p.Try(c, played, solution[0])
			if err != nil || step.Outcome == coach.Wrong || step.Outcome == coach.Aside {
				t.Fatalf("%s: the solution %v gave %+v, %v", p.ID, solution, step, err)
			}
			played = append(append(played, solution[0]), step.Line...)
		}
		if played[0] != p.Best && p.Topic() != WinInOne || p.Kind == Win && len(played) != 2*p.Moves-1 {
			t.Errorf("%s: %v is not the longest defence to a win in %d by %v", p.ID, played, p.Moves, p.Best)
		}
	}
}

func TestFilesReadBack(t *testing.T) {
	text := all(t).File(true)
	for _, variant := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		if set, err := Parse(variant); err != nil || !slices.Equal(set, all(t)) {
			t.Errorf("got %d puzzles, %v", len(set), err)
		}
	}
	for bad, want := range map[string]string{
		"": "line 1",
		idColumn + header + "\ndaily" + strings.Repeat("\t1", 8): `line 2: the id column has "daily"`,
		header + "\n1\t2": "line 2: there are 2 columns",
		header + "\n\n1\t8/8 w\ta1a2\twin\t2\ta1a2\trace\t9": "line 3: the board",
		header + "\n1\tx\tx\twin\t2\tx\tfork\t9":             `"fork" is not a theme`,
	} {
		if _, err := Parse(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", bad, err, want)
		}
	}
}

func TestEachDayHasItsOwnPuzzle(t *testing.T) {
	set, seen := all(t), map[Puzzle]bool{}
	for day := range 300 {
		p, err := set.Daily(time.Date(2027, 7, 15+day, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
		if err != nil || seen[p] {
			t.Fatalf("day %d: %s, %v", day, p.ID, err)
		}
		seen[p] = true
	}
	for _, date := range []string{"2026-03-14", "2027-07-14"} {
		released, _ := set[:firstSet].Daily(date)
		if p, _ := set.Daily(date); p != released {
			t.Errorf("%s has %s, and had %s", date, p.ID, released.ID)
		}
	}
	if _, err := set.Daily("tomorrow"); err == nil {
		t.Error("a bad date has a puzzle")
	}
}

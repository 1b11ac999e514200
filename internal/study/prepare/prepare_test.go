package prepare

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func gameOf(t *testing.T, text string) notation.Game {
	t.Helper()
	game, err := notation.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func after(t *testing.T, moves ...rules.Move) rules.Position {
	t.Helper()
	game, err := notation.NewGame(rules.Start(), moves)
	if err != nil {
		t.Fatal(err)
	}
	pos, _ := game.End()
	return pos
}

func newAdviser(side rules.Side) *Adviser {
	return NewAdviser(coach.New(engine.New(engine.Options{HashMB: 1})), side)
}

// The figures of each note are checked by a longer search, on an engine of its own.
func TestALineEndsWithABetterMoveThanTheOnePlayed(t *testing.T) {
	for text, side := range map[string]rules.Side{
		"b2c3 g7f6 c3c4 b7c6 c4d5 c6d5 g2f3 h7g6":      rules.Blue,
		"b2c3 g7f6 g2f3 f6f5 a2b3 f5e4 f3e4 h7g6 h2g3": rules.Red,
	} {
		game := gameOf(t, text).Moves()
		line, err := newAdviser(side).Follow(game)
		if err != nil || line.Says.ID != "prepare.note.better" {
			t.Fatalf("%s gave %+v: %v", text, line, err)
		}
		last := len(line.Moves) - 1
		pos := after(t, game[:last]...)
		if !slices.Equal(line.Moves[:last], game[:last]) || pos.Turn() != side {
			t.Fatalf("%s gave %v", text, line.Moves)
		}
		said := line.Says.Values
		judge := engine.New(engine.Options{HashMB: 4})
		check := func(m rules.Move, name, figure string) float64 {
			found := judge.Search(pos, engine.Limits{Nodes: 400_000, Only: []rules.Move{m}})
			chances := 100 * coach.ForPeople(found.Lines[0].Score.Chances())
			if said[name] != notation.MoveText(pos, m) || math.Abs(chances-float64(said[figure].(int))) > 6 {
				t.Errorf("%v has chances of %.0f, and the note says %v", m, chances, said)
			}
			return chances
		}
		if check(game[last], "move", "chances") >= check(line.Moves[last], "better", "betterChances") {
			t.Errorf("%v is no better than %v", line.Moves[last], game[last])
		}
	}
}

func TestASoundLineEndsWithTheEnginesChoice(t *testing.T) {
	game := gameOf(t, "b2c3 g7f6 g2f3 b7c6").Moves()
	for side, plies := range map[rules.Side]int{rules.Blue: 5, rules.Red: 4} {
		line, err := newAdviser(side).Follow(game)
		if err != nil || line.Says.ID != "prepare.note.best" || len(line.Moves) != plies {
			t.Fatalf("%v got %+v: %v", side, line, err)
		}
		if want := notation.MoveText(after(t, line.Moves[:plies-1]...), line.Moves[plies-1]); line.Says.Values["move"] != want {
			t.Errorf("the note names %v, want %s", line.Says.Values["move"], want)
		}
	}
}

func TestLinesShareTheirFirstMovesInOneStudy(t *testing.T) {
	lines := []WordedLine{
		{gameOf(t, "a2a3 a7a6 b2b3").Moves(), "One } two"},
		{gameOf(t, "a2a3 b7b6 c2c3").Moves(), "Three"},
	}
	study, err := Study("id", "Against Bob", lines, 5)
	if err != nil || study.Kind != record.Study || study.Name != "Against Bob" || study.Changed != 5 {
		t.Fatalf("got %+v: %v", study, err)
	}
	pgn := strings.Join(strings.Fields(study.Notation().PGN()), " ")
	if want := "1. a2-a3 a7-a6 (1... b7-b6 2. c2-c3 {Three}) 2. b2-b3 {One [%brace] two}"; !strings.Contains(pgn, want) {
		t.Errorf("got %s", pgn)
	}
	lines[1].Moves = lines[1].Moves[1:]
	if _, err := Study("id", "", lines, 5); err == nil {
		t.Error("an illegal line was taken")
	}
}

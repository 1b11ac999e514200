package notation_test

import (
	"reflect"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func checkRoundTrip(t rapid.TB, game notation.Game) {
	t.Helper()
	if game.Start == (rules.Position{}) {
		return
	}
	game.Flipped, game.Notices = false, nil
	text := game.PGN()
	if back, err := notation.ParseGame(text); err != nil || !reflect.DeepEqual(back, game) {
		t.Fatalf("%v\nwrote %+v\nas\n%s\nread  %+v", err, game, text, back)
	}
	if back, err := notation.ParseGame(game.SAN()); err != nil || !reflect.DeepEqual(back, game) {
		t.Fatalf("%v\nas SAN\n%s\nread  %+v", err, game.SAN(), back)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Fatalf("control characters in %q", text)
	}
}

// words generates text that is awkward for PGN, in the form that the reader keeps.
func words(extra ...string) *rapid.Generator[string] {
	parts := append([]string{"a", "Ø", " ", `"`, `\`, "]", "[", "{", "(", ")", ";", "%", "1-0", "a2-a3", "Red resigns", `[Event "x"]`}, extra...)
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 5), func(parts []string) string {
		return strings.Join(strings.Fields(strings.Join(parts, "")), " ")
	})
}

func drawLine(t *rapid.T, pos rules.Position, depth int) notation.Line {
	line := notation.Line{Comment: words().Draw(t, "comment")}
	for plies := rapid.IntRange(min(depth, 1), 40>>(2*depth)).Draw(t, "plies"); plies > 0 && !pos.Over(); plies-- {
		step := notation.Step{Move: rapid.SampledFrom(pos.Moves()).Draw(t, "move"), Comment: words().Draw(t, "comment")}
		for range rapid.IntRange(0, 2).Draw(t, "marks") {
			step.Marks = append(step.Marks, notation.Mark(rapid.Uint8().Draw(t, "mark")))
		}
		for range rapid.IntRange(0, 2-depth).Draw(t, "variations") {
			step.Variations = append(step.Variations, drawLine(t, pos, depth+1))
		}
		line.Steps = append(line.Steps, step)
		pos, _ = pos.Play(step.Move)
	}
	return line
}

func drawGame(t *rapid.T) notation.Game {
	game := notation.Game{
		Start:       rapid.OneOf(rapid.Just(rules.Start()), rulestest.Positions()).Draw(t, "start"),
		FirstNumber: rapid.SampledFrom([]int{0, 2, 37}).Draw(t, "number"),
		Result:      notation.Result(rapid.IntRange(0, 2).Draw(t, "result")),
	}
	for _, name := range rapid.SliceOfDistinct(rapid.SampledFrom([]string{"Site", "White", "Black", "X_1"}), rapid.ID).Draw(t, "names") {
		game.Tags = append(game.Tags, notation.Tag{Name: name, Value: words("}", "littlegolem").Draw(t, "value")})
	}
	game.Line = drawLine(t, game.Start, 0)
	end, _ := game.End()
	if outcome, over := end.Outcome(); over {
		game.Result = notation.WinFor(outcome.Winner)
	} else if game.Result != notation.Unfinished {
		game.Resigned = rapid.Bool().Draw(t, "resigned")
	}
	return game
}

func TestPGNReadsBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		games := rapid.SliceOfN(rapid.Custom(drawGame), 1, 3).Draw(t, "games")
		var file []string
		for _, game := range games {
			checkRoundTrip(t, game)
			file = append(file, game.PGN())
		}
		if back, faults := readAll(strings.Join(file, "\n")); !reflect.DeepEqual(back, games) {
			t.Fatalf("the file read back as %d games and %q", len(back), faults)
		}
	})
}

func TestFENAndMovesReadBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := rulestest.Positions().Draw(t, "position")
		fields := strings.Fields(notation.FEN(pos))
		for count := 2; count <= len(fields); count++ {
			if back, err := notation.ParseFEN(strings.Join(fields[:count], " ")); err != nil || back != pos {
				t.Fatalf("%q read back as %s, %v", fields[:count], notation.FEN(back), err)
			}
		}
		for _, fen := range []string{fields[0] + "[] " + fields[1], notation.FEN(pos) + ";", fields[0] + "[] " + fields[1] + " - - 0 1 ;"} {
			if back, err := notation.ParseFEN(fen); err != nil || back != pos {
				t.Fatalf("%q read back as %s, %v", fen, notation.FEN(back), err)
			}
			if game, err := notation.ParseGame(fen); err != nil || game.Start != pos {
				t.Fatalf("%q read as a record gave %s, %v", fen, notation.FEN(game.Start), err)
			}
		}
		for _, m := range pos.Moves() {
			text := notation.MoveText(pos, m)
			if back, err := notation.ParseMove(text); err != nil || back != m || (text[2] == 'x') != pos.IsCapture(m) {
				t.Fatalf("%v was written %s and read back as %v, %v", m, text, back, err)
			}
		}
	})
}

// A short spelling is read as the move that it was made from, or refused exactly
// when another legal move fits it too.
func TestShortSpellingsNeverGuess(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		pos := rulestest.Positions().Draw(t, "position")
		arrivals := map[rules.Square]int{}
		for _, m := range pos.Moves() {
			arrivals[m.To]++
		}
		for _, m := range pos.Moves() {
			game, err := notation.ParseGame(notation.FEN(pos) + " P" + m.To.String())
			if (err == nil) != (arrivals[m.To] == 1) || err == nil && game.Steps[0].Move != m {
				t.Fatalf("P%v: got %v, %v", m.To, game.Moves(), err)
			}
		}
	})
}

var badFENs = map[string]string{
	" ":                      "blank",
	"start":                  "eight rows",
	raceFEN + " x":           "w (Blue) or b (Red)",
	raceFEN + " w - - 0 1 7": `"7" does not belong`,
	raceFEN + "/8":           "8×9",
	"p7/8/8/8/8/8/8/P6":      "row 1 has 7 squares",
	"p7/8/8/8/8/8/8/X7":      `"X" is not a piece`,
	"8/8/8/8/8/8/8/8":        "no pieces",
	"8/8/8/8/8/8/7":          "7 rows",
}

func TestBadFENs(t *testing.T) {
	for fen, want := range badFENs {
		if _, err := notation.ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", fen, err, want)
		}
	}
}

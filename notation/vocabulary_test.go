package notation_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	messageformat "github.com/kaptinlin/messageformat-go/v1"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// speakerOf returns a function that words a catalogue's message about a side.
func speakerOf(t *testing.T, path string) func(id string, side rules.Side) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var texts map[string]string
	if err := json.Unmarshal(data, &texts); err != nil {
		t.Fatal(err)
	}
	compiler, _ := messageformat.New("en", nil)
	return func(id string, side rules.Side) string {
		format, err := compiler.Compile(texts[id])
		if err != nil || texts[id] == "" {
			t.Fatalf("%s has no usable %s: %v", path, id, err)
		}
		name := strings.ToLower(side.String())
		text, _ := format(map[string]any{"side": name, "loser": name})
		return fmt.Sprint(text)
	}
}

// If this fails after a change to a catalogue, add the new words to the table in vocabulary.go.
func TestThePagesWordsAreReadInEveryLanguage(t *testing.T) {
	paths, _ := filepath.Glob("../internal/words/*.json")
	if len(paths) < 8 {
		t.Fatalf("found only the catalogues %q", paths)
	}
	for _, path := range paths {
		say := speakerOf(t, path)
		blue, red := say("common.side", rules.Blue), say("common.side", rules.Red)
		result := say("games.search.result", rules.Blue)
		text := fmt.Sprintf("%s: Ann\n%s：Bo\n%s : 0-1\n%[1]s: a2-a3\n%[2]s：a7-a6", blue, red, result)
		if got, told := readSummaries(text); fmt.Sprint(got) != "[White=Ann Black=Bo 1. a2-a3 a7-a6 0-1]" || told != nil {
			t.Errorf("%q: got %q, told %q", text, got, told)
		}
		for _, side := range []rules.Side{rules.Blue, rules.Red} {
			wins := []string{say("play.outcome.resigned", side.Other())}
			for _, id := range []string{"common.wins", "game.won", "game.won-by-capture", "game.won-by-far-row", "game.won-by-resignation", "game.won-on-time"} {
				wins = append(wins, say(id, side), result+": "+say(id, side))
			}
			for _, sentence := range wins {
				if got := mustParse(t, "1. a3 a6\n"+sentence).Result; got != notation.WinFor(side) {
					t.Errorf("%q gave %v", sentence, got)
				}
			}
			turn := say("common.to-move", side)
			if got := mustParse(t, plainDrawing.of(blueHasMoved)+turn).Start.Turn(); got != side {
				t.Errorf("%q gave the move to %v", turn, got)
			}
		}
	}
}

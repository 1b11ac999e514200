package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// annsGames has twelve in which she misses a win as Blue, one that she wins as Red, and one that goes on.
func annsGames() (text string) {
	for i := range 12 {
		text += fmt.Sprintf("[Round \"%d\"]\n[White \"Ann, Lee\"]\n[Black \"Bob\x1b[2J\"]\n%s\n", i, missedWin)
	}
	return text + `[White "Carl"][Black "Annie"] 1. a3 0-1` + "\n\n" + `[White "Carl"][Black "Ann, Lee"] 1. a3 *` + "\n\n"
}

func TestInsights(t *testing.T) {
	for _, test := range []struct {
		more string
		args []string
		want outcome // parts of the streams
	}{
		{"", []string{"--player", "ann, lee"}, outcome{0, "1. Missing a forced win\n     This happened in 12 games.", ""}},
		{"", []string{"--player", "Ann, Lee", "--review", "3"}, outcome{0, "12 finished games, 3 reviewed", ""}},
		{"", []string{"--player", "Ann, Lee", "--review", "0"}, outcome{0, "This needs at least 10 reviewed games.", ""}},
		{"", []string{"--player", "Anie"}, outcome{1, "", `Likely names: "Annie" (1 game), "Ann, Lee" (13 games)`}},
		{"", []string{"--player", " "}, outcome{2, "", "needs a name"}},
		{"", nil, outcome{2, "", "--player"}},
		{"", []string{"--player", "Carl", "--review=-1"}, outcome{2, "", "cannot be negative"}},
		{`[White "Carl"] 1. a2-a4`, []string{"--player", "Carl"}, outcome{1, "1 finished game,", "read 14 of 15 games"}},
		{annsGames(), []string{"--player", "Carl"}, outcome{0, "1 finished game,", "14 repeats"}},
	} {
		got := runWithInput(t.Context(), annsGames()+test.more, append([]string{"insights", "-"}, test.args...)...)
		if got.status != test.want.status || !strings.Contains(got.out, test.want.out) || !strings.Contains(got.err, test.want.err) ||
			strings.Contains(got.out+got.err, "\x1b") {
			t.Errorf("%v: got %+v, want %+v", test.args, got, test.want)
		}
	}
}

func TestInsightsAsJSON(t *testing.T) {
	var report struct {
		Blue, Red struct{ Games, Wins int }
	}
	got := runWithInput(t.Context(), annsGames(), "insights", "-", "--player", "Ann, Lee", "--player", "Annie", "--review", "0", "--json")
	if err := json.Unmarshal([]byte(got.out), &report); err != nil || fmt.Sprint(report) != "{{12 0} {1 1}}" {
		t.Errorf("got %+v from %+v: %v", report, got, err)
	}
}

func TestABookGrowsFromItsFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "book.txt")
	if err := os.WriteFile(file, []byte("| a2b3 5"), 0o644); err != nil {
		t.Fatal(err)
	}
	got := runWithInput(t.Context(), "", "book", file, "--positions", "3", "--nodes", "100")
	if text, _ := os.ReadFile(file); got.status != 0 || !strings.HasPrefix(string(text), "| a2b3 5\na2b3 | ") || strings.Count(string(text), "\n") != 3 {
		t.Errorf("got %+v, and %q", got, text)
	}
}

package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Blue could win in 2 with a6-a7, and instead lets Red's h3 through.
const missedWin = "[FEN \"2p2pp1/1p6/P7/8/8/7p/8/1PP2P2 w - - 0 1\"]\n\n1. b1-b2 h3-h2 2. a6-a7 h2-h1 0-1\n"

func TestReview(t *testing.T) {
	for _, test := range []struct {
		input, flags string
		want         outcome // parts of the streams
	}{
		{missedWin, "", outcome{0, "Better was a6-a7. It wins by force in 2.", ""}},
		{"1. a3\n\n" + missedWin, "--game 2", outcome{0, "The game turned at 1. b1-b2.", "game 2 of 2"}},
		{missedWin, "", outcome{0, "1. b1-b2        0%  blunder\n    This misses a forced win: Blue could have won in 2.\n      b1-b2 h3-", ""}},
		{missedWin, "", outcome{0, "\n2... h2-h1      0%\n", ""}},
		{missedWin, "", outcome{0, "0 inaccuracies, 0 mistakes, 1 blunder\nRed: no move could matter,", ""}},
		{"1. a3", "", outcome{0, "Red: no moves", ""}},
		{missedWin, "--game 2", outcome{1, "", "there is no game 2: the file has 1 game"}},
		{missedWin, "--game 0", outcome{2, "", "counts from 1"}},
		{missedWin, "--threads 3", outcome{0, "The game turned at 1. b1-b2.", ""}},
		{missedWin, "--threads=-1", outcome{2, "", "cannot be negative"}},
		{"1. a2-a4", "", outcome{1, "", "one square"}},
	} {
		got := runWithInput(t.Context(), test.input, strings.Fields("review - "+test.flags)...)
		if got.status != test.want.status || !strings.Contains(got.out, test.want.out) || !strings.Contains(got.err, test.want.err) {
			t.Errorf("%q %s: got %+v, want %+v", test.input, test.flags, got, test.want)
		}
	}
}

func TestReviewAsJSON(t *testing.T) {
	var r printedReview
	got := runWithInput(t.Context(), missedWin, "review", "-", "--json")
	if err := json.Unmarshal([]byte(got.out), &r); err != nil || len(r.Moves) != 4 || r.Moves[0].Mistake.Better != "a6-a7" {
		t.Fatalf("got %+v, %v", got, err)
	}
	if r.Version != 1 || r.Moves[0].Mistake.Reason.Text != "It wins by force in 2." || strings.Contains(got.out, "messages") || strings.Contains(got.out, "proven") {
		t.Errorf("the printed form has changed: %s", got.out)
	}
}

func TestMinedPuzzlesVerifyUntilTheyAreChanged(t *testing.T) {
	mined := runWithInput(t.Context(), "", "puzzles", "--count", "1")
	file := filepath.Join(t.TempDir(), "puzzles.tsv")
	for text, want := range map[string]int{mined.out: 0, strings.TrimSpace(mined.out) + "0": 1, "a2a3": 1} {
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if got := runWithInput(t.Context(), "", "puzzles", "verify", file); got.status != want {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}

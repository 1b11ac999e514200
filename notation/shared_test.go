package notation_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const sharedRecords = "../../shared/records"

func sharedFile(t *testing.T, name string) string {
	t.Helper()
	if _, err := os.Stat(sharedRecords); err != nil {
		t.Skip("the real game files are not beside this checkout, in ../shared/records")
	}
	data, err := os.ReadFile(filepath.Join(sharedRecords, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func ending(game notation.Game, end rules.Position) string {
	switch outcome, over := end.Outcome(); {
	case over && outcome.By == rules.CapturedAll:
		return "all-captured"
	case over:
		return "far-row"
	case game.Resigned:
		return "resigned"
	case game.Result == notation.Unfinished:
		return "unfinished"
	}
	return "result-only"
}

func TestLittleGolemExports(t *testing.T) {
	want := strings.Split(strings.TrimSpace(sharedFile(t, "littlegolem/expected.tsv")), "\n")[1:]
	var got []string
	for _, letter := range "abcde" {
		name := fmt.Sprintf("export-%c.txt", letter)
		games, faults := readAll(sharedFile(t, "littlegolem/"+name))
		if len(faults) > 0 {
			t.Fatal(faults)
		}
		for i, game := range games {
			end, _ := game.End()
			fen := strings.TrimSuffix(notation.FEN(end), " - - 0 1")
			got = append(got, fmt.Sprintf("%s\t%d\t%d\t%v\t%s\t%s", name, i+1, len(game.Steps), game.Result, ending(game, end), fen))
			if game.Notices != nil || game.SiteID() != "" {
				t.Errorf("%s, game %d: told %v, with the ID %q", name, i+1, game.Notices, game.SiteID())
			}
			checkRoundTrip(t, game)
		}
	}
	if len(got) != 1667 || len(want) != 1667 {
		t.Fatalf("got %d games, and %d are expected", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("got  %s\nwant %s", got[i], want[i])
		}
	}
}

func TestSharedDialects(t *testing.T) {
	want := strings.Join(strings.Fields(sharedFile(t, "dialects/moves.txt")), " ")
	files, _ := os.ReadDir(filepath.Join(sharedRecords, "dialects"))
	if len(files) < 11 {
		t.Fatalf("found %d dialects", len(files))
	}
	for _, file := range files {
		game, err := notation.ParseGame(sharedFile(t, "dialects/"+file.Name()))
		if err != nil || movesOf(game) != want || game.Result != notation.BlueWon || game.Flipped != (file.Name() == "openspiel.txt") {
			t.Errorf("%s: got %v, flipped %v:\n%s", file.Name(), err, game.Flipped, game.PGN())
		}
	}
}

func TestSharedFormsOfOtherPrograms(t *testing.T) {
	const moves, position = "d2e3 b7c6 g2f3 e7d6", "pppppppp/p1pp1ppp/2pp4/8/8/4PP2/PPP1PP1P/PPPPPPPP w - - 0 1"
	for want, names := range map[string]string{
		moves + "||*|0":        "side-labels.txt move-labels.txt number-each-ply.txt spreadsheet.csv semicolons.txt ludii.trl",
		moves + "||*|1":        "chess-marks.pgn",
		moves + "|AnnBo|1-0|0": "header-lines.txt playstrategy.pgn playstrategy.sgf abstract-play.json",
		"c7c8||1-0|0":          "xboard-last-move.pgn",
		position + "||*|1":     "diagram.txt",
		position + "||*|0":     "engine-d-output.txt",
	} {
		for name := range strings.FieldsSeq(names) {
			game := mustParse(t, sharedFile(t, "more/"+name))
			played := cmp.Or(movesOf(game), notation.FEN(game.Start))
			if got := fmt.Sprintf("%s|%s%s|%v|%d", played, game.Tag("White"), game.Tag("Black"), game.Result, len(game.Notices)); got != want {
				t.Errorf("%s: got %s, want %s", name, got, want)
			}
		}
	}
}

func TestSharedPastedForms(t *testing.T) {
	const eight = "1. a2-b3 h7-g6 2. b2-c3 g7-f6 3. c3-d4 f6-e5 4. d4xe5 e7-e6"
	const twelve = eight + " 5. c2-c3 d7-d6 6. e5xd6 c7xd6"
	for name, want := range map[string]string{
		"full-width-first-line.txt": "[1. a2-a3 a7-a6 2. b2-b3 b7-b6 *] []",
		"our-printed-game.txt":      "[" + eight + " *] []",
		"chinese-labels.txt":        "[" + twelve + " *] []",
		"german-move-labels.txt":    "[" + twelve + " *] []",
		"spaced-squares.txt":        "[" + twelve + " *] []",
		"german-tags.txt":           "[White=Anna Black=Bernd " + twelve + " 0-1] []",
		"named-resignation.txt":     twelve + " {Bob resigns} 1-0] []",
		"closing-remark.txt":        "last week} *] []",
		"bracket-log.txt":           "[1. d2-d3 e7-e6 2. h2-g3 e6-d5 *] []",
		"diagram-turn.txt":          "with Red to move]",
		"two-blocks.txt":            "[] [game 1, line 2, move 2, Blue, 4: the move number 4 is out of order",
		"newest-first.txt":          "[] [game 1, line 1, move 1, Blue, 3: the move number 3 is out of order",
		"missing-number.txt":        "[] [game 1, line 2, move 2, Blue, 3: the move number 3 is out of order",
		"look-alike-letters.txt":    "[] [game 1, line 2, move 6, Blue, \u04355xd6: \"\u0435\" is from another alphabet",
		"diagram-at-sign.txt":       "[] [game 1, line 1: the diagram must show two kinds of piece",
	} {
		if got := fmt.Sprint(readSummaries(sharedFile(t, "pasted/"+name))); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestSharedRefusals(t *testing.T) {
	for name, want := range map[string]string{
		"straight-capture.txt": "game 1, line 1, move 3, Blue, d4xd5: pieces capture only diagonally",
		"double-step.txt":      "game 1, line 1, move 1, Blue, e2-e4: pieces move one square at a time",
		"backward.txt":         "game 1, line 1, move 2, Blue, a3-a2: pieces never move backward",
		"after-the-end.txt":    "game 1, line 1, move 28, Red, a7a6: the round was already won by Blue at move 28",
		"ambiguous.pgn":        "game 1, line 1, move 1, Blue, Pb3: the piece could come from a2, b2 or c2",
		"chess.pgn":            "game 1, line 4: this looks like a game of chess, not Breakthrough",
		"five-by-five.fen":     "game 1, line 1: the board is 5×5, and only 8×8 is played",
		"both-have-won.fen":    "game 1, line 1: both sides have a piece on the far row",
		"one-bad-of-three.txt": "game 2, line 7, move 1, Red, h7-h5: pieces move one square at a time",
	} {
		games, faults := readAll(sharedFile(t, "refused/"+name))
		if !slices.Equal(faults, []string{want}) || len(games) != 2*strings.Count(name, "of-three") {
			t.Errorf("%s: got %d games and %q, want %q", name, len(games), faults, want)
		}
	}
}

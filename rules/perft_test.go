package rules_test

import (
	"errors"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
)

// The counts in testdata/perft.tsv are those of Fairy-Stockfish 11.1's "go perft".
func TestPerft(t *testing.T) {
	checkPerftTable(t, "testdata/perft.tsv")
}

func TestPerftOfSharedTable(t *testing.T) {
	const path = "../../shared/perft.tsv"
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		t.Skip("no ../shared/perft.tsv beside this checkout")
	}
	checkPerftTable(t, path)
}

// checkPerftTable reads a heading, then a FEN and its counts from depth 1 on each line.
func checkPerftTable(t *testing.T, path string) {
	t.Helper()
	table, err := os.ReadFile(path)
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	if err != nil || len(rows) == 0 {
		t.Fatalf("no rows in %s: %v", path, err)
	}
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		pos, err := notation.ParseFEN(fields[0])
		if err != nil {
			t.Fatal(err)
		}
		for depth := 1; depth < len(fields); depth++ {
			if got := strconv.FormatUint(pos.Perft(depth), 10); got != fields[depth] {
				t.Errorf("%s at depth %d: got %s, want %s", fields[0], depth, got, fields[depth])
			}
		}
	}
}

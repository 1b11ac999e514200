package library

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/analysis"
)

func firstBackup(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/backup-v1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheFirstBackupFormatStillRestores(t *testing.T) {
	data := firstBackup(t)
	resaved := append([]byte("\ufeff"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...)
	for _, data := range [][]byte{data, resaved} {
		part, err := ReadBackup(data, 0)
		if err != nil || !IsBackup(data) || !part.Ended || part.Problems != nil || len(part.Entries) != 2 || part.Head.Games != 2 {
			t.Fatalf("got %+v, %v", part, err)
		}
		// The ID is in stored keys and in URLs, so it must never change.
		if got := part.Entries[0]; got.ID != "35a2e0ca91471a4e9aac5d58e1ec92dc" || string(got.Record.Review) != `{"version":1}` {
			t.Errorf("got %+v", got)
		}
		if part.Head.Sections["puzzles"] == "" || part.Entries[1].Record.Round != "r1" {
			t.Errorf("got %+v", part)
		}
	}
}

func TestABackupReadsBackInParts(t *testing.T) {
	entries := entriesOf(t, "[White \"<b>Ø\\\"\"] a3 {a\nb} (b3) 1-0\n8/p7/8/8/8/8/P7/8 b a6", 5)
	entries[1].Record.Review = json.RawMessage(`[1,2]`)
	head := &Head{Saved: 9, Games: 2, Sections: map[string]string{"play": "{\n}"}}
	first, _ := WriteBackup(head, []Record{entries[0].Record}, false)
	second, _ := WriteBackup(nil, []Record{entries[1].Record}, true)
	start, _ := ReadBackup([]byte(first), 0)
	end, _ := ReadBackup([]byte(second), start.Lines)
	if !reflect.DeepEqual(start.Head, head) || !reflect.DeepEqual(append(start.Entries, end.Entries...), entries) ||
		start.Ended || !end.Ended || end.Lines != 4 {
		t.Errorf("got %+v and %+v", start, end)
	}
}

func TestADamagedLineCostsOneGame(t *testing.T) {
	for damage, want := range map[[2]string]string{
		{`{"game":{"pgn"`, `{"game":{pgn`}: "line 2 of the backup: it is damaged",
		{"a2-b3", "a2-b4"}:                 "line 2 of the backup: its game is damaged (pieces move one square at a time)",
	} {
		part, err := ReadBackup(bytes.Replace(firstBackup(t), []byte(damage[0]), []byte(damage[1]), 1), 0)
		if err != nil || len(part.Entries) != 1 || !part.Ended || !reflect.DeepEqual(part.Problems, []string{want}) {
			t.Errorf("got %d games, %q, %v", len(part.Entries), part.Problems, err)
		}
	}
}

func TestANewerBackupIsRefused(t *testing.T) {
	_, err := ReadBackup([]byte(`{"format":"breakthrough-backup","version":2,"head":7}`), 0)
	if err == nil || !strings.Contains(err.Error(), "newer release") {
		t.Errorf("got %v", err)
	}
}

// FuzzStored covers what only the page reads: backups, cards and links.
func FuzzStored(f *testing.F) {
	link, _ := analysis.Link("1. a3 (1. b3) a6")
	part, _ := ReadBackup(firstBackup(f), 0)
	for _, seed := range []string{string(firstBackup(f)), link, part.Entries[0].Card} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		part, _ := ReadBackup([]byte(text), 0)
		for _, entry := range part.Entries {
			written, err := WriteBackup(nil, []Record{entry.Record}, true)
			back, _ := ReadBackup([]byte(written), 0)
			if err != nil || len(back.Entries) != 1 || back.Entries[0].Card != entry.Card || catalogOf(t, back.Entries).Len() != 1 {
				t.Fatalf("%+v was restored as %+v, %v", entry, back, err)
			}
		}
		catalog, _ := NewCatalog(text)
		for _, card := range catalog.cards {
			for _, opening := range catalog.Openings(card.start) {
				if _, err := card.start.Play(opening.Move); err != nil {
					t.Fatalf("%v is offered, but %v", opening.Move, err)
				}
			}
		}
		if pgn, err := analysis.Unlink(text); err != nil && pgn != "" {
			t.Fatalf("a refused link gave %q", pgn)
		}
	})
}

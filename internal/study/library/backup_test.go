package library

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/internal/words"
)

func firstBackup(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/backup-v1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func read(data []byte) (BackupPart, error) {
	return NewBackupReader(Index{}.Matcher()).Read(data)
}

func valueOf(game Stored) json.RawMessage {
	value, _ := json.Marshal(game)
	return value
}

// The later fixtures have the games of the first, and a round in the log.
func TestEveryBackupFormatRestoresHoweverItWasSavedAgain(t *testing.T) {
	for version := 1; version <= backupVersion; version++ {
		data, err := os.ReadFile(fmt.Sprintf("testdata/backup-v%d.jsonl", version))
		if err != nil {
			t.Fatal(err)
		}
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
		head, rest, _ := bytes.Cut(data, []byte("\n"))
		format := `"format":"breakthrough-backup"`
		reordered := "{ " + strings.TrimSuffix(string(head[len(format)+2:]), "}") + ", " + format + "}\n" + string(rest)
		for _, data := range [][]byte{data, append([]byte("\ufeff"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...), wide, []byte(reordered)} {
			found, _ := Inspect(data)
			reader := NewBackupReader(Index{}.Matcher())
			part, err := reader.Read(data)
			hasRound := slices.ContainsFunc(reader.Events(), func(event *log.Event) bool { return event.Round != nil })
			if err != nil || !found.Backup || !part.Ended || part.Problems != nil || len(part.Entries) != 2 || hasRound != (version > 1) {
				t.Fatalf("got %+v, %+v, %v", found, part, err)
			}
			// The ID is in stored keys and in URLs, so it must never change.
			if got := part.Entries[0].Game; got.ID != "35a2e0ca91471a4e9aac5d58e1ec92dc" || got.Review == nil || got.Seats[0].Name != "Ann" {
				t.Errorf("got %+v", got)
			}
			summary, _ := reader.Summary()
			if len(summary.Players) != 1 || !(Viewer{Someone: record.Someone{IDs: summary.Players[0].IDs}}).Owns(part.Entries[1].Game) {
				t.Errorf("version %d has the players %+v, and the seats %+v", version, summary.Players, part.Entries[1].Game.Seats)
			}
			if got := part.Entries[1].Game; summary.Save == "" || got.Round != "r1" || got.Kind != record.Played {
				t.Errorf("got %+v", part)
			}
		}
	}
}

func TestAReformattedBackupIsNamed(t *testing.T) {
	head, _, _ := bytes.Cut(firstBackup(t), []byte("\n"))
	var indented bytes.Buffer
	_ = json.Indent(&indented, head, "", "  ")
	if _, err := Inspect(indented.Bytes()); err == nil || !strings.Contains(words.Explain(err), "reformatted") {
		t.Errorf("got %v", err)
	}
}

func TestABackupReadsBackInParts(t *testing.T) {
	entries := entriesOf(t, "[White \"<b>Ø\\\"\"] a3 {a\nb} (b3) 1-0\n8/p7/8/8/8/8/P7/8 b a6", 5)
	entries = []Entry{entries[0].Claim("phone.ann"), entries[1].Claim("phone.ann")}
	entries[1].Game.Review = json.RawMessage(`[1,2]`)
	head := &BackupHeader{Saved: 9, Games: 2, Sections: Sections{Play: "{\n}"}}
	first, _ := WriteBackup(Contents{Head: head, Games: []json.RawMessage{valueOf(entries[0].Game)}})
	second, _ := WriteBackup(Contents{Games: []json.RawMessage{valueOf(entries[1].Game)}, Last: true})
	reader := NewBackupReader(Index{}.Matcher())
	start, _ := reader.Read([]byte(first))
	end, _ := reader.Read([]byte(second))
	if !reflect.DeepEqual(&reader.head, head) || !reflect.DeepEqual(append(start.Entries, end.Entries...), entries) ||
		start.Ended || !end.Ended || reader.lines != 4 {
		t.Errorf("got %+v and %+v", start, end)
	}
}

func TestADamagedLineCostsOneGame(t *testing.T) {
	for damage, want := range map[[2]string]string{
		{`{"game":{"pgn"`, `{"game":{pgn`}: "line 2 of the backup: it is damaged",
		{"a2-b3", "a2-b4"}:                 "line 2 of the backup: its game is damaged (pieces move one square at a time)",
	} {
		part, err := read(bytes.Replace(firstBackup(t), []byte(damage[0]), []byte(damage[1]), 1))
		if err != nil || len(part.Entries) != 1 || !part.Ended || words.Sentences(part.Problems) != want {
			t.Errorf("got %d games, %q, %v", len(part.Entries), part.Problems, err)
		}
	}
}

func TestANewerBackupIsRefused(t *testing.T) {
	_, err := read([]byte(`{"format":"breakthrough-backup","version":4,"head":7}`))
	if err == nil || !strings.Contains(words.Explain(err), "newer version") {
		t.Errorf("got %v", err)
	}
}

// FuzzStored covers what only the page reads: backups, gists and links.
func FuzzStored(f *testing.F) {
	link, _ := analysis.Link("1. a3 (1. b3) a6")
	part, _ := read(firstBackup(f))
	for _, seed := range []string{string(firstBackup(f)), link, part.Entries[0].Gist} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		part, _ := read([]byte(text))
		for _, entry := range part.Entries {
			written, err := WriteBackup(Contents{Games: []json.RawMessage{valueOf(entry.Game)}})
			back, _ := read([]byte(written))
			if err != nil || len(back.Entries) != 1 || back.Entries[0].Gist != entry.Gist || indexOf(t, back.Entries).Len() != 1 {
				t.Fatalf("%+v was restored as %+v, %v", entry, back, err)
			}
		}
		index, _ := NewIndex(text)
		for _, gist := range index.gists {
			for _, opening := range index.Openings(gist.start, Filter{}) {
				if _, err := gist.start.Play(opening.Move); err != nil {
					t.Fatalf("%v is offered, but %v", opening.Move, err)
				}
			}
		}
		if pgn, err := analysis.Unlink(text); err != nil && pgn != "" {
			t.Fatalf("a refused link gave %q", pgn)
		}
	})
}

package library

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/record"
)

// firstBatch imports text into an empty library.
func firstBatch(t *testing.T, text string, added int64) Batch {
	t.Helper()
	file, err := Open(text)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(Batches(file, Index{}.Matcher(), added))[0]
}

func TestOnlyABarePositionIsImportedAsAStudy(t *testing.T) {
	const fen = "p7/8/8/8/8/8/8/6P1 w"
	for text, want := range map[string]record.Kind{
		fen: record.Study,
		"O.......\n........\n........\n........\n........\n........\n........\n......X.": record.Study,
		fen + "\n1. g2":                      record.Imported,
		`[White "Ann"][FEN "` + fen + `"] *`: record.Imported,
		`[FEN "` + fen + `"] 1-0`:            record.Imported,
	} {
		batch := firstBatch(t, text, 1)
		if got := batch.Entries[0].Game.Kind; got != want || (batch.Positions == 1) != (want == record.Study) {
			t.Errorf("%q is %s, with %d positions; want %s", text, got, batch.Positions, want)
		}
		if twice := (shelf{}).add(t, batch.Entries...).add(t, firstBatch(t, text, 2).Entries...); len(twice) != 1 {
			t.Errorf("%q imported twice makes %d games", text, len(twice))
		}
	}
}

func TestADeletedGameMatchesOnlyWhatCameSince(t *testing.T) {
	const ann, added = `[White "Ann"][Black "Bo"] `, 5
	deleted, longer := firstBatch(t, ann+"a3 *", 1).Entries[0], firstBatch(t, ann+"a3 a6 1-0", added).Entries[0]
	index := indexOf(t, []Entry{longer})
	for since, want := range map[int64]Entry{0: longer, added: longer, added + 1: deleted} {
		if got := index.Since(since).Matcher().Place(deleted); got.Game.ID != want.Game.ID {
			t.Errorf("deleted at %d, it comes back as %s, want %s", since, got.Game.ID, want.Game.ID)
		}
	}
}

func TestACopyWithNothingNewChangesNothing(t *testing.T) {
	const ann = `[White "Ann"][Black "Bo"] `
	stored := entriesOf(t, ann+"a3 {mine} (b3) a6 1-0", 1)[0]
	for moves, want := range map[string]int{"a3 a6 1-0": 0, "a3 *": 0, "a3 {mine} *": 0, "a3 a6 {theirs} 1-0": 1} {
		copied := indexOf(t, []Entry{stored}).Matcher().Place(entriesOf(t, ann+moves, 2)[0])
		changed, err := Merge(map[string]json.RawMessage{stored.Game.ID: valueOf(stored.Game)}, []Entry{copied})
		if err != nil || len(changed) != want {
			t.Errorf("%s changed %d games, want %d (%v)", moves, len(changed), want, err)
		}
	}
}

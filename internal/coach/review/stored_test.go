package review

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
)

var version1Files = flag.String("version1", "testdata/version1*.json", "reviews that a release stored, or printed with --json")

// fixture returns a stored review and the game that it is of.
func fixture(t *testing.T, path string) (json.RawMessage, notation.Game) {
	t.Helper()
	stored, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var r Review
	if err := json.Unmarshal(stored, &r); err != nil {
		t.Fatal(err)
	}
	text := `[FEN "` + r.Start + `"]` + "\n\n"
	for _, m := range r.Moves {
		text += m.Move + " "
	}
	game, err := notation.ParseGame(text)
	if err != nil {
		t.Fatal(err)
	}
	return stored, game
}

// asVersion1 words a review of the present version as the first would have stored it.
func asVersion1(t *testing.T, stored json.RawMessage) map[string]any {
	t.Helper()
	var fields map[string]any
	var r Review
	if json.Unmarshal(stored, &fields) != nil || json.Unmarshal(stored, &r) != nil || r.Version != version {
		t.Fatalf("not of the present version: %s", stored)
	}
	fields["version"] = 1.0
	delete(fields, "engine")
	for i, move := range fields["moves"].([]any) {
		if mistake, marked := move.(map[string]any)["mistake"].(map[string]any); marked {
			delete(mistake, "exercise")
			for name, said := range map[string][]message.Message{"cause": r.Moves[i].Mistake.Cause.Messages, "reason": r.Moves[i].Mistake.Reason.Messages} {
				note := mistake[name].(map[string]any)
				note["text"] = words.Sentences(said)
				delete(note, "messages")
			}
		}
	}
	return fields
}

func TestVersion1OpensWhole(t *testing.T) {
	paths, _ := filepath.Glob(*version1Files)
	if len(paths) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, path := range paths {
		stored, game := fixture(t, path)
		var want map[string]any
		_ = json.Unmarshal(stored, &want)
		upgraded := Upgrade(stored, game)
		got := asVersion1(t, upgraded)
		// These follow from the moves, and are worked out afresh by today's rules.
		for _, fields := range []map[string]any{got, want} {
			delete(fields, "turningPoint")
			delete(fields["blue"].(map[string]any), "accuracy")
			delete(fields["red"].(map[string]any), "accuracy")
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s became %s", path, upgraded)
		}
		if bytes.Contains(upgraded, []byte(`."`)) {
			t.Errorf("%s still holds a sentence: %s", path, upgraded)
		}
		if _, err := Read(upgraded, game); err != nil || !bytes.Equal(Upgrade(upgraded, game), upgraded) {
			t.Errorf("%s does not stay as it was upgraded: %v", path, err)
		}
	}
}

func TestEverySentenceOfVersion1IsKnown(t *testing.T) {
	for _, fill := range [][]string{
		{"{side}", "Blue", "step{}", "steps", "{}", "Red", "{steps}", "3", "{targets}", "c5 and e5", "{defenders}", "c3 and e3"},
		{"{side}", "Red", "step{}", "step", "{}", "Blue", "{steps}", "1", "{targets}", "c5", "{defenders}", "c3"},
	} {
		values := strings.NewReplacer(append(fill, "{square}", "d4", "{piece}", "e5", "{move}", "e5xd4", "{attackers}", "c5 and e5")...)
		for row := range strings.Lines(version1Sentences) {
			id, pattern, _ := strings.Cut(strings.TrimSpace(row), "\t")
			sentence := regexp.MustCompile(`{\w+}`).ReplaceAllString(values.Replace(pattern), "12")
			if got := messagesIn(sentence); len(got) != 1 || got[0].ID != id || words.English(got[0]) != sentence {
				t.Errorf("%q became %v, which says %q", sentence, got, words.Sentences(got))
			}
		}
	}
}

func TestUpgradeLeavesWhatItCannotRead(t *testing.T) {
	stored, game := fixture(t, "testdata/version1.json")
	for _, change := range [][2]string{
		{`"version":1`, `"version":3`},
		{`"move":"a2a3"`, `"move":"a2b3"`},
		{`leaves c2`, `leaves c9`},
		{`in 2.`, `in 2. Resign.`},
		{`"text":"It keeps`, `"other":"It keeps`},
		{`}`, ``},
		{string(stored), ``},
		{string(stored), `null`},
	} {
		changed := bytes.Replace(stored, []byte(change[0]), []byte(change[1]), 1)
		if got := Upgrade(changed, game); !bytes.Equal(got, changed) {
			t.Errorf("a review with %s became %s", change[1], got)
		}
	}
}

func TestVersion2(t *testing.T) {
	game, fresh := reviewed(t, lostGame)
	written, _ := json.Marshal(fresh)
	kept, _ := fixture(t, "testdata/version2.json")
	if fresh.Engine != engine.Version() {
		t.Errorf("the engine is %q", fresh.Engine)
	}
	for _, stored := range []json.RawMessage{kept, written} {
		r, err := Read(stored, game)
		if err != nil || words.Sentences(r.Moves[2].Mistake.Cause.Messages) != "This leaves c2 unguarded: Red's d3 now wins by force in 2." {
			t.Errorf("got %v from %s", err, stored)
		}
	}
	for _, change := range [][2]string{
		{`"version":2`, `"version":3`},
		{`"version":2`, `"version":0`},
		{`"move":"a2a3"`, `"move":"a2b3"`},
		{`"line":["d1d2"`, `"line":["d1d3"`},
		{`"mark":"blunder"`, `"mark":"<b>"`},
		{`"id":"coach.`, `"id":"`},
		{`"piece":"d3"`, `"piece":{}`},
		{`"turningPoint":3`, `"turningPoint":7`},
		{`}`, ``},
	} {
		if _, err := Read(bytes.Replace(written, []byte(change[0]), []byte(change[1]), 1), game); err == nil {
			t.Errorf("a review with %s was read", change[1])
		}
	}
}

func TestAStoredReviewGetsTodaysTurningPointAndAccuracy(t *testing.T) {
	for _, c := range []struct {
		path                   string
		turningPoint, accuracy int
	}{
		{"testdata/version1-long.json", 21, 55},      // It was stored with an accuracy of 65.
		{"testdata/version2-made-good.json", 23, 58}, // It was stored with ply 21, which was made good, and 79.
	} {
		stored, game := fixture(t, c.path)
		blamingTheFirstMove := regexp.MustCompile(`"turningPoint":\d+`).ReplaceAll(stored, []byte(`"turningPoint":1`))
		for _, text := range [][]byte{stored, blamingTheFirstMove} {
			r, err := Read(text, game)
			if err != nil {
				t.Fatal(err)
			}
			if r.TurningPoint != c.turningPoint || *r.Blue.Accuracy != c.accuracy {
				t.Errorf("%s turns at ply %d, with an accuracy of %d", c.path, r.TurningPoint, *r.Blue.Accuracy)
			}
		}
	}
}

package round

import (
	"errors"
	"maps"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/rules"
)

func fixture(t testing.TB) string {
	t.Helper()
	save, err := os.ReadFile("testdata/save-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(save)
}

func saved(t rapid.TB, s *Session) string {
	t.Helper()
	save, err := s.Save()
	if err != nil {
		t.Fatal(err)
	}
	return string(save)
}

func loaded(t *testing.T, save string) *Session {
	t.Helper()
	s, err := Load([]byte(save), "device")
	must(t, err)
	return s
}

// The later fixtures are the first, saved by their versions.
func TestEveryVersionOpens(t *testing.T) {
	for version := 1; version <= saveVersion; version++ {
		save, err := os.ReadFile("testdata/save-v" + strconv.Itoa(version) + ".json")
		must(t, err)
		s := loaded(t, string(save))
		want := Settings{DeviceSettings{Computer: true}, TableSettings{Matchup: Matchup{Level: 4, Human: record.Side(rules.Red)}, Warnings: true}}
		tally := log.Tally{Blue: 2, Red: 1, Helped: 1, Computer: []log.Score{{Level: 4, Wins: 5, Helped: 2, Losses: 3, Run: 1}}}
		if s.Settings() != want || !reflect.DeepEqual(s.Account().Tally, tally) {
			t.Errorf("settings %+v, totals %+v", s.Settings(), s.Account())
		}
		if r := s.Round(); !r.Helped() || !r.OpponentChanged || r.Started != 1798176000000 || r.Matchup() != want.Matchup {
			t.Errorf("the round: %+v", r)
		}
		if waiting, receipt := s.Unfiled(); len(waiting) != 1 || waiting[0].ID != "9f4hz1b6t2p0" || receipt != 8 {
			t.Errorf("waiting: %+v, %d", waiting, receipt)
		}
		if got := spellMoves(act(t, s, "redo").Round().Moves()); got != "d2d3 e7e6 d3d4 e6e5 d4e5" {
			t.Errorf("moves after redo: %s", got)
		}
		if got := act(t, s, "friend restore").Round().Ending; got != (record.Ending{Winner: record.Side(rules.Red), By: record.Resignation}) {
			t.Errorf("the dropped round: %+v", got)
		}
	}
}

func TestUnreadableSaves(t *testing.T) {
	good := fixture(t)
	damaged := []string{"", "null", "[]", "{}", good[:len(good)/2]}
	for old, changed := range map[string]string{
		`"version": 1`:   `"version": "1"`,
		`d3d4`:           `d3d5`,
		`e6e5 d4e5`:      `e6e5 what`,
		`"level": 4, "w`: `"level": 11, "w`,
		`"level": 4`:     `"level": 0`,
		`"human": "red"`: `"human": "green"`,
		`"bottom": "b`:   `"bottom": "`,
		`"helped": 2`:    `"helped": 6`,
		`"red": 1`:       `"red": -1`,
		`8/P6p`:          `8/P7p`,
		`"h7h6"`:         `"h7h6 a7a8"`,
		`2c1x8kq0v7m3a`:  ``,
	} {
		damaged = append(damaged, strings.Replace(good, old, changed, 1))
	}
	for _, save := range damaged {
		if _, err := Load([]byte(save), "device"); !errors.Is(err, DamagedSave) {
			t.Errorf("%v for %s", err, save)
		}
	}
	if _, err := Load([]byte(`{"round": 5, "version": 4}`), ""); !errors.Is(err, NewerSave) {
		t.Errorf("a newer save: %v", err)
	}
}

func TestAFinishedRoundThatVersion2HadSteppedBackFromBecomesANewOne(t *testing.T) {
	save, err := os.ReadFile("testdata/save-v2.json")
	must(t, err)
	s := loaded(t, strings.Replace(string(save), `"opponentChanged": true`, `"settled": true`, 1))
	if r := s.Round(); r.ID == "2c1x8kq0v7m3a" || spellMoves(r.Moves()) != "d2d3 e7e6 d3d4" || !r.Helped() {
		t.Errorf("got %+v", r.Save())
	}
}

// Whatever is done, a refusal changes nothing, the position is the replay of the
// moves, and a session reloaded after every step behaves as one that never was.
func TestAnySessionSurvivesSaving(t *testing.T) {
	words := slices.Sorted(maps.Keys(commands))
	realNow, realID := Now, NewID
	t.Cleanup(func() { Now, NewID = realNow, realID })
	property.Check(t, func(t *rapid.T) {
		s := NewSession()
		for step := range 60 {
			Now, NewID = func() int64 { return int64(step) }, func() string { return "round" + strconv.Itoa(step) }
			word := rapid.SampledFrom(words).Draw(t, "command")
			if moves := s.Round().Position().Moves(); len(moves) > 0 && rapid.IntRange(0, 2).Draw(t, "kind") > 0 {
				word = rapid.SampledFrom(moves).Draw(t, "move").String()
			}
			before := saved(t, s)
			reloaded, err := Load([]byte(before), "")
			if err != nil {
				t.Fatalf("%v: %s", err, before)
			}
			refusal, reloadedRefusal := do(s, word), do(reloaded, word)
			if refusal != nil && saved(t, s) != before {
				t.Fatalf("%s was refused, but changed the session", word)
			}
			if (refusal == nil) != (reloadedRefusal == nil) || saved(t, reloaded) != saved(t, s) {
				t.Fatalf("after %s:\n%s\nreloaded:\n%s", word, saved(t, s), saved(t, reloaded))
			}
			checkReplay(t, s.Round())
		}
	})
}

func checkReplay(t *rapid.T, r *Round) {
	pos := r.After(0)
	for _, m := range r.Moves() {
		var err error
		if pos, err = pos.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	if pos != r.Position() {
		t.Fatal("the position is not the replay of the moves")
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, save string) {
		s, err := Load([]byte(save), "device")
		if err != nil {
			return
		}
		for _, word := range []string{"undo", "redo", "resign", "new", "restore"} {
			_ = do(s, word) // a refusal is fine here; a panic is not
		}
		_, err = Load([]byte(saved(t, s)), "")
		must(t, err)
	})
}

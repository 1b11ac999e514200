package round

import (
	"reflect"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/log"
)

func loaded(t *testing.T, save string) *Session {
	t.Helper()
	s, err := Load([]byte(save))
	must(t, err)
	return s
}

func TestMergeIntoAFreshSessionRestoresItAll(t *testing.T) {
	backup, s := act(t, NewSession(), "friend "+blueWins+" new a2a3 new"), NewSession()
	s.Merge(loaded(t, saved(t, backup)), nil)
	if s.round.ID != backup.round.ID || s.settings != backup.settings || !reflect.DeepEqual(tallyOf(s), log.Tally{Blue: 1}) {
		t.Errorf("got %+v", s)
	}
	if got := saveMoves(act(t, s, "restore").round.Moves()); got != "a2a3" {
		t.Errorf("the dropped round has %q", got)
	}
}

func TestMergeKeepsTheRoundInProgressAndFilesTheOther(t *testing.T) {
	backup, s := act(t, NewSession(), "harder "+blueWins+" new b2b3"), act(t, NewSession(), "friend "+redWins+" new a2a3")
	mine := s.round
	for range 2 {
		s.Merge(loaded(t, saved(t, backup)), nil)
	}
	waiting, _ := s.Unfiled()
	if last := waiting[len(waiting)-1]; s.round != mine || s.settings.Computer || last.ID != backup.round.ID || last.Moves != "b2b3" {
		t.Errorf("got %+v, and filed %+v", s, last)
	}
	if got := tallyOf(s); got.Red != 1 || got.Against(3).Wins != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestAnOlderCopyOfTheRoundChangesNothing(t *testing.T) {
	s := act(t, NewSession(), "friend a2a3")
	backup := saved(t, s)
	act(t, s, "h7h6").Merge(loaded(t, backup), nil)
	if len(s.round.Steps) != 2 || s.Waiting() != 0 {
		t.Errorf("got %+v", s)
	}
}

func TestVersion1TalliesAddUpOnlyAcrossDevices(t *testing.T) {
	elsewhere := strings.NewReplacer("2c1x8", "other", "9f4hz", "else").Replace(fixture(t))
	earlier := strings.NewReplacer("2c1x8", "early", "9f4hz", "first", `"blue": 2`, `"blue": 1`).Replace(fixture(t))
	s := loaded(t, fixture(t))
	s.MarkSource([]string{"a round in My games"})
	for _, c := range []struct {
		name, save string
		marks      []string
		blue       int
	}{
		{"its own backup", fixture(t), nil, 2},
		{"its earlier backup", earlier, []string{"a round in My games"}, 2},
		{"another device's", elsewhere, []string{"a round there"}, 4},
		{"that one again", elsewhere, []string{"a round there"}, 4},
	} {
		if s.Merge(loaded(t, c.save), c.marks); tallyOf(s).Blue != c.blue {
			t.Errorf("after %s Blue has %d wins, want %d", c.name, tallyOf(s).Blue, c.blue)
		}
	}
}

func TestAnAbandonedRoundIsResumedWithItsOpponent(t *testing.T) {
	s := act(t, NewSession(), "harder red "+blueWins[:14]+" new friend a2a3")
	waiting, _ := s.Unfiled()
	abandoned, err := waiting[0].Load()
	must(t, err)
	must(t, s.Resume(abandoned))
	if got := tallyOf(act(t, s, "undo h7h6 "+blueWins[10:])); !reflect.DeepEqual(got, against(3, 0, 0, 1, 0)) {
		t.Errorf("got %+v", got)
	}
	if waiting, _ = s.Unfiled(); waiting[1].Moves != "a2a3" {
		t.Errorf("the round that it replaced was not filed: %+v", waiting)
	}
}

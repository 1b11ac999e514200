package round

import (
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/log"
)

func TestVersion1TalliesAddUpOnlyAcrossDevices(t *testing.T) {
	elsewhere := strings.NewReplacer("2c1x8", "other", "9f4hz", "else").Replace(fixture(t))
	earlier := strings.NewReplacer("2c1x8", "early", "9f4hz", "first", `"blue": 2`, `"blue": 1`).Replace(fixture(t))
	s := loaded(t, fixture(t))
	s.NoteVersion1Games([]string{"a round in My games"})
	events := s.log.Pending
	for _, c := range []struct {
		device, save string
		marks        []string
		blue         int
	}{
		{"its own backup", fixture(t), nil, 2},
		{"its earlier backup", earlier, []string{"a round in My games"}, 2},
		{"another device's", elsewhere, []string{"a round there"}, 4},
		{"a later one of that device", elsewhere, []string{"a round there"}, 4},
	} {
		other, err := Load([]byte(c.save), c.device)
		must(t, err)
		other.NoteVersion1Games(c.marks)
		events = append(events, other.log.Pending...)
		events = append(events, &log.Event{ID: c.device, Deed: log.Deed{Link: &log.Link{From: other.player, To: s.player}}})
		ledger := log.Sum(events)
		if got := ledger.Account(s.player).Tally.Blue; got != c.blue {
			t.Errorf("after %s Blue has %d wins, want %d", c.device, got, c.blue)
		}
	}
}

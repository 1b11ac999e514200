package log

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
)

// device is a page's head of the log with its store.
type device struct {
	Head
	store  []Event
	rounds []string
}

// flush does what the page does with pending events.
func (d *device) flush() {
	var ids []string
	for _, event := range d.Pending {
		ids = append(ids, event.ID)
	}
	d.store = Union(d.store, d.Pending)
	if d.Stored(ids, len(d.store)); d.Stale {
		d.Recount(d.store)
	}
}

func (d *device) act(t *rapid.T) {
	// The clock may jump either way.
	now := rapid.Int64Range(1, 50).Draw(t, "now")
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	switch pick("round", "round", "puzzle", "puzzle", "reset", "restore", "balance", "add", "name", "choose", "remove") {
	case "add":
		_, _ = d.AddPlayer(pick("Ann", "Ben"), "", now)
	case "name":
		_ = d.EditPlayer(d.Current(), pick("Ann", "Cy"), "", now)
	case "choose":
		_, _ = d.Choose(d.Ledger().Other(d.Current()), now)
	case "remove":
		_ = d.SetRemoved(d.Current(), rapid.Bool().Draw(t, "removed"), now)
	case "round":
		id := d.Source + pick("a", "b", "c", "d", "e", "f")
		d.Note(Event{Round: &Round{
			ID: id, Result: Result(pick("won", "lost", "blue", "red", "withdrawn")), Again: slices.Contains(d.rounds, id),
			Level: level.Level(rapid.IntRange(0, 2).Draw(t, "level")), Helped: rapid.Bool().Draw(t, "helped"),
			Rated: level.Elo(400 * rapid.IntRange(0, 2).Draw(t, "rated")), Resigned: rapid.Bool().Draw(t, "resigned"),
			Pair: rapid.SampledFrom([][2]string{{}, {}, {"x", "y"}, {"y", "x"}}).Draw(t, "pair"),
		}}, now)
		d.rounds = append(d.rounds, id)
	case "puzzle":
		d.Note(Event{Puzzle: &Try{pick("p", "q", "r"), 900, Outcome(pick("hint", "solved", "failed")), false, pick("", "2026-03-14")}}, now)
	case "reset":
		d.Note(Event{Reset: append([]string{d.Source}, d.Totals().Sources...)}, now)
	case "restore":
		if reset := d.Totals().Reset; reset != "" {
			d.Note(Event{Restore: reset}, now)
		}
	case "balance":
		rated := rapid.IntRange(1, 3).Draw(t, "rated")
		d.Adopt(Balance{&Tally{Blue: rated}, &Puzzles{Rating: 1000 + rated, Rated: rated, Tried: []string{pick("p", "q")}}, []string{pick("x", "y")}}.Event())
	}
}

func TestCachedTotalsEqualThoseWorkedOutAfresh(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		devices := []*device{{Head: Head{Source: "phone"}}, {Head: Head{Source: "tablet"}}}
		for range 40 {
			d, other := devices[0], devices[1]
			if rapid.Bool().Draw(t, "swap") {
				d, other = other, d
			}
			switch rapid.IntRange(0, 9).Draw(t, "step") {
			case 0:
				d.Adopt(Union(other.store, other.Pending)...)
				d.Meet(&other.Head, 1)
			case 1, 2, 3, 4:
				d.flush()
				var reloaded Head
				if err := json.Unmarshal(encode(d.Head), &reloaded); err != nil {
					t.Fatal(err)
				}
				if got, want := reloaded.Ledger(), Sum(d.store, d.Source); !reflect.DeepEqual(got, want) {
					t.Fatalf("cached %+v\nafresh %+v", got, want)
				}
			default:
				d.act(t)
			}
		}
	})
}

func TestLogsMergeAlikeInAnyOrderAndHoweverOften(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var logs [][]Event
		for _, source := range []string{"phone", "tablet", "desk"} {
			d := device{Head: Head{Source: source}}
			for range rapid.IntRange(0, 10).Draw(t, "events") {
				d.act(t)
			}
			logs = append(logs, d.Pending)
		}
		repeats := rapid.SliceOfN(rapid.SampledFrom(logs), 0, 3).Draw(t, "repeats")
		merged := device{Head: Head{Source: "new"}}
		for _, log := range rapid.Permutation(append(repeats, logs...)).Draw(t, "order") {
			merged.Adopt(rapid.Permutation(log).Draw(t, "shuffled")...)
			merged.flush()
		}
		if want := Union(logs...); !reflect.DeepEqual(merged.store, want) || !reflect.DeepEqual(merged.Ledger(), Sum(want, "new")) {
			t.Fatalf("got %+v\nwant %+v", merged.Ledger(), Sum(want, "new"))
		}
	})
}

func TestTheCacheTakesAnOrdinaryEventWithoutTheLog(t *testing.T) {
	h := Head{Source: "phone"}
	for count, id := range []string{"first", "second"} {
		h.Note(Event{Round: &Round{ID: id, Result: BlueWon}}, 1)
		h.Stored([]string{h.Pending[0].ID}, count+1)
	}
	if h.Stale || h.Cached.Account("").Tally.Blue != 2 {
		t.Errorf("got %+v", h)
	}
}

func TestAResetSparesADeviceThatIsHeardOfLater(t *testing.T) {
	phone, tablet := Head{Source: "phone"}, Head{Source: "tablet"}
	phone.Note(Event{Round: &Round{ID: "a", Result: BlueWon}}, 1)
	tablet.Note(Event{Round: &Round{ID: "b", Result: RedWon}}, 2)
	phone.Note(Event{Reset: phone.Totals().Sources}, 3)
	if phone.Adopt(tablet.Pending...); !reflect.DeepEqual(phone.Totals().Tally, Tally{Red: 1}) {
		t.Errorf("got %+v", phone.Totals().Tally)
	}
}

func TestTotalsDoNotGrowWithPuzzlesOrDrills(t *testing.T) {
	var log []Event
	for i := range 3000 {
		id := strconv.Itoa(i)
		log = append(log, Event{ID: "p" + id, Puzzle: &Try{ID: id, Outcome: Solved}}, Event{ID: "d" + id, Drill: &Drill{ID: id, Outcome: Made}})
	}
	if few, many := encode(Sum(log[:1000], "")), encode(Sum(log, "")); len(many) != len(few) {
		t.Errorf("%s became %s", few, many)
	}
}

func TestAnEventHasTheDevicesDateEvenAfterAClockThatWasAhead(t *testing.T) {
	const hour = 3_600_000
	defer func(usual func() int) { Zone = usual }(Zone)
	Zone = func() int { return -480 }
	var h Head
	h.Note(Event{}, 9000*24*hour)
	h.Note(Event{}, 100*24*hour+7*hour)
	if got := h.Pending[1].Date; got != (Date{Day: 99, Zone: -480}) {
		t.Errorf("got %+v", got)
	}
}

func TestUnreadablePuzzleProgressOfVersion1IsRefused(t *testing.T) {
	for text, want := range map[string]error{`{"version":2}`: NewerPuzzles, `{"version":1,"rat`: DamagedPuzzles, `{"version":1,"rating":5,"results":{}}`: DamagedPuzzles} {
		if _, err := PuzzleBalance([]byte(text)); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", text, err, want)
		}
	}
}

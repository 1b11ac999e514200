package log

import (
	"encoding/json"
	"errors"
	"fmt"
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
	store []*Event
}

// flush does what the page does with pending events.
func (d *device) flush() {
	for len(d.Pending) > 0 {
		receipt := Receipt{Expected: d.Ledger.Events, Before: len(d.store)}
		for _, event := range d.Pending {
			receipt.IDs = append(receipt.IDs, event.ID)
		}
		d.store = inOrder(append(d.store, d.Pending...))
		receipt.After = len(d.store)
		d.Stored(receipt)
	}
	if d.Stale {
		d.Recounted(Sum(d.store))
	}
}

func (d *device) act(t *rapid.T) {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	anyPlayer := func() string { return pick("a.ann", "a.ben", "b.ann") }
	player := anyPlayer()
	var deed Deed
	switch pick("round", "round", "round", "puzzle", "reset", "restore", "name", "link", "alias", "left", "resumed") {
	case "round":
		deed.Round = &Round{
			ID: pick("a", "b"), Result: Result(pick("won", "lost", "blue", "red", "uncounted")),
			Level: level.Level(rapid.IntRange(0, 2).Draw(t, "level")), Helped: rapid.Bool().Draw(t, "helped"),
			Rated: level.Elo(400 * rapid.IntRange(0, 2).Draw(t, "rated")),
			Pair:  rapid.SampledFrom([][2]string{{}, {}, {player, "a.ben"}}).Draw(t, "pair"),
		}
	case "puzzle":
		deed.Puzzle = &Try{ID: "p", Outcome: Solved}
	case "reset":
		deed.Reset = append([]string{d.Source}, d.Ledger.Account(player).Sources...)
	case "restore":
		deed.Restore = d.Ledger.Account(player).Reset
	case "name":
		deed.Profile = &Profile{Name: pick("", "Ann", "Cy"), Removed: rapid.Bool().Draw(t, "removed")}
	case "link":
		deed.Link = &Link{From: "b.ann", To: pick("a.ann", "a.ben"), Undone: rapid.Bool().Draw(t, "undone")}
	case "alias":
		deed.Alias = &Alias{Name: pick("x", "X", "y"), Dropped: rapid.Bool().Draw(t, "dropped")}
	case "left":
		deed.Left = pick("a", "b")
	case "resumed":
		deed.Resumed = pick("a", "b")
	}
	// The clock may jump either way.
	d.Note(player, deed, rapid.Int64Range(1, 50).Draw(t, "now"))
}

// shown is what a page would show of each ID. A reset is left out, since only the latest one is offered back, and only at once.
func shown(ledger Ledger) string {
	var all []any
	for _, id := range []string{"a.ann", "a.ben", "b.ann"} {
		account := ledger.Account(id)
		all = append(all, account.Profile, account.Tally, account.Rating, account.Ladder, len(account.IDs),
			append([]string{}, account.Aliases...), ledger.HeadToHead([2]string{id, "a.ben"}))
	}
	text, _ := json.Marshal(all)
	return string(text)
}

func TestTotalsThatGrowEventByEventEqualThoseWorkedOutAfresh(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		devices := []*device{{Head: Head{Source: "phone"}}, {Head: Head{Source: "tablet"}}}
		for range 40 {
			d, other := devices[0], devices[1]
			if rapid.Bool().Draw(t, "swap") {
				d, other = other, d
			}
			switch rapid.IntRange(0, 9).Draw(t, "step") {
			case 0:
				d.flush()
				d.store = inOrder(slices.Concat(d.store, other.store, other.Pending))
				d.Recounted(Sum(d.store))
			case 1, 2, 3, 4:
				d.flush()
				if got, want := shown(d.Ledger), shown(Sum(d.store)); got != want || d.Ledger.Events != len(d.store) {
					t.Fatalf("stepwise %s\nafresh %s", got, want)
				}
			default:
				d.act(t)
			}
		}
	})
}

func TestLogsAddUpAlikeInAnyOrderAndHoweverOften(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var events []*Event
		for _, source := range []string{"phone", "tablet", "desk"} {
			d := device{Head: Head{Source: source}}
			for range rapid.IntRange(0, 10).Draw(t, "events") {
				d.act(t)
			}
			events = append(events, d.Pending...)
		}
		mixed := rapid.Permutation(slices.Concat(events, events)).Draw(t, "mixed")
		if got, want := Sum(mixed), Sum(events); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v\nwant %+v", got, want)
		}
	})
}

func TestSalvagedTotalsAreTheSameWithOrWithoutTheEventsBehindThem(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		d := device{Head: Head{Source: "phone"}}
		for range 30 {
			d.act(t)
		}
		d.flush()
		want := shown(d.Ledger)
		backup := d.store
		d.store = nil
		d.Stored(Receipt{Expected: d.Ledger.Events})
		d.flush()
		if shown(d.Ledger) != want || shown(Sum(append(d.store, backup...))) != want {
			t.Fatalf("salvaged %s\nrestored %s\nwant %s", shown(d.Ledger), shown(Sum(append(d.store, backup...))), want)
		}
	})
}

func TestASalvageLeavesRoundsThatItNeverCounted(t *testing.T) {
	win := Deed{Round: &Round{Result: BlueWon}}
	laptop, phone := Head{Source: "laptop"}, Head{Source: "phone"}
	laptop.Note("ann", win, 1)
	phone.Adopt(laptop.Pending...)
	laptop.Note("ann", win, 2)
	phone.Note("ann", win, 3)
	if got := Sum(append(phone.Salvage(), laptop.Pending...)).Accounts[0].Tally.Blue; got != 3 {
		t.Errorf("%d wins, want 3", got)
	}
}

func TestWhatAPlayerTapsNeedsNoRecount(t *testing.T) {
	h := Head{Source: "phone"}
	h.Note("ann", Deed{Round: &Round{ID: "a", Result: BlueWon}}, 5000)
	h.Note("ann", Deed{Reset: []string{"phone"}}, 1)
	h.Note("ann", Deed{Round: &Round{ID: "b", Result: BlueWon}}, 1)
	h.Note("ann", Deed{Restore: h.Ledger.Account("ann").Reset}, 1)
	if h.Stale || h.Ledger.Account("ann").Tally.Blue != 2 {
		t.Errorf("got %+v", h)
	}
}

func TestAResetSparesADeviceThatIsHeardOfLater(t *testing.T) {
	phone, tablet := Head{Source: "phone"}, Head{Source: "tablet"}
	phone.Note("ann", Deed{Round: &Round{ID: "a", Result: BlueWon}}, 1)
	tablet.Note("ann", Deed{Round: &Round{ID: "b", Result: RedWon}}, 2)
	phone.Note("ann", Deed{Reset: phone.Ledger.Account("ann").Sources}, 3)
	if got := Sum(append(phone.Pending, tablet.Pending...)).Accounts[0].Tally; !reflect.DeepEqual(got, Tally{Red: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestTotalsDoNotGrowWithPuzzlesOrDrills(t *testing.T) {
	var events []*Event
	for i := range 3000 {
		id := strconv.Itoa(i)
		events = append(events, &Event{ID: "p" + id, Deed: Deed{Puzzle: &Try{ID: id}}}, &Event{ID: "d" + id, Deed: Deed{Drill: &Drill{ID: id}}})
	}
	few, _ := json.Marshal(Sum(events[:1000]))
	many, _ := json.Marshal(Sum(events))
	if len(many) != len(few) {
		t.Errorf("%s became %s", few, many)
	}
}

func TestOneActionUnderAWrongClockSpoilsNoLaterRound(t *testing.T) {
	defer func(usual func() int) { Zone = usual }(Zone)
	Zone = func() int { return -480 }
	play := func(wrongTime int64) Head {
		h := Head{Source: "phone"}
		for i := range int64(20) {
			if i == 18 {
				h.Note("ann", Deed{Puzzle: &Try{ID: "p", Outcome: Failed}}, wrongTime)
			}
			h.Note("ann", Deed{Round: &Round{Result: []Result{Won, Lost}[i%2], Level: 2, Rated: 660}}, (100+i)*day+7*60*minute)
		}
		return h
	}
	want := play(118 * day)
	for _, wrongTime := range []int64{1, 9000 * day} {
		h := play(wrongTime)
		last := h.Pending[20]
		if Sum(h.Pending).Accounts[0].Rating != want.Ledger.Accounts[0].Rating || last.Time != want.Pending[20].Time || last.Date != (Date{Day: 118, Zone: -480}) {
			t.Errorf("got %+v, and last %+v", h.Ledger, last)
		}
	}
}

func TestAliasesBelongToAPlayerAndFollowTheLog(t *testing.T) {
	h := Head{Source: "here"}
	for i, alias := range []Alias{{Name: "Ann"}, {Name: "annie"}, {Name: "ANNIE"}, {Name: "ann", Dropped: true}} {
		h.Note("ann", Deed{Alias: &alias}, int64(i))
	}
	if got := h.Ledger.Account("ann").Aliases; !slices.Equal(got, []string{"ANNIE"}) || h.Ledger.Account("ben").Aliases != nil {
		t.Errorf("got %+v", h.Ledger)
	}
}

func version2(t *testing.T, lines ...string) []*Event {
	t.Helper()
	var values []json.RawMessage
	for i, line := range lines {
		values = append(values, json.RawMessage(fmt.Sprintf(`{"id":"%d","time":%d,%s}`, i, i+1, line)))
	}
	return Read(values)
}

func TestARoundThatVersion2PlayedOnKeepsItsLatestResultAndItsFirstRating(t *testing.T) {
	const (
		lost      = `"result":"lost","rated":660`
		resigned  = `"result":"lost","rated":660,"resigned":true`
		withdrawn = `"result":"withdrawn","again":true`
		helpedWin = `"result":"won","helped":true,"again":true`
	)
	for _, c := range []struct {
		endings             []string
		wins, losses, rated int
	}{
		{[]string{lost, withdrawn}, 0, 0, 1},
		{[]string{lost, withdrawn, helpedWin}, 1, 0, 1},
		{[]string{resigned}, 0, 1, 1},
		{[]string{resigned, withdrawn, helpedWin}, 1, 0, 0},
	} {
		var lines []string
		for _, ending := range c.endings {
			lines = append(lines, `"source":"phone","round":{"id":"r","level":2,`+ending+`}`)
		}
		account := Sum(Upgrade(version2(t, lines...), "phone")).Accounts[0]
		if score := account.Tally.Against(2); score.Wins != c.wins || score.Losses != c.losses || account.Rating.Rounds != c.rated {
			t.Errorf("%v: %+v", c.endings, account)
		}
	}
}

func TestVersion2sPlayersStayTogetherOnlyWhereItShowedThemSo(t *testing.T) {
	logs := func() (phone, tablet []*Event) {
		events := version2(t,
			`"source":"phone","round":{"id":"a","result":"blue"}`,
			`"source":"phone","player":"ann","inherit":["phone"]`,
			`"source":"phone","player":"ann","profile":{"id":"ann","name":"Ann"}`,
			`"source":"tablet","player":"ann","inherit":["tablet"]`,
			`"source":"tablet","player":"ann","profile":{"id":"ann","name":"Ann"}`,
			`"source":"tablet","player":"ann","round":{"id":"b","result":"red"}`,
		)
		return events[:3:3], events[3:]
	}
	phone, tablet := logs()
	apart := Sum(append(Upgrade(phone, "phone"), Upgrade(tablet, "tablet")...))
	if len(apart.Accounts) != 2 || apart.Account("phone.ann").Tally.Blue != 1 {
		t.Errorf("two devices that never met give %+v", apart)
	}
	phone, tablet = logs()
	merged := Sum(Upgrade(append(phone, tablet...), "tablet"))
	canBeParted := slices.ContainsFunc(merged.Links, func(link Link) bool { return !link.Certain })
	if len(merged.Accounts) != 1 || !reflect.DeepEqual(merged.Account("tablet.first").Tally, Tally{Blue: 1, Red: 1}) || !canBeParted {
		t.Errorf("two that version 2 had merged give %+v", merged)
	}
}

func TestUnreadablePuzzleProgressOfVersion1IsRefused(t *testing.T) {
	for text, want := range map[string]error{`{"version":2}`: NewerPuzzles, `{"version":1,"rat`: DamagedPuzzles, `{"version":1,"rating":5,"results":{}}`: DamagedPuzzles} {
		if _, err := PuzzleBalance([]byte(text)); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", text, err, want)
		}
	}
}

package progress

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
)

const aCard = `{"game":"g","fen":"8/p7/8/8/8/8/PP6/8 w","marked":{"mistake":{"line":["a2a3"],"betterLine":["b2b3"]}}}`

func anyDeed(t *rapid.T) log.Deed {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	switch pick("round", "puzzle", "exercise", "drill") {
	case "round":
		return log.Deed{Round: &log.Round{Result: log.Result(pick("won", "lost")), Level: 2, Rated: 660}}
	case "puzzle":
		return log.Deed{Puzzle: &log.Try{ID: pick("p", "q"), Rating: 500, Outcome: log.Outcome(pick("hint", "solved", "failed"))}}
	case "exercise":
		return log.Deed{Exercise: &log.Exercise{ID: pick("race-1", "race-2"), Slips: rapid.IntRange(0, 3).Draw(t, "slips")}}
	}
	outcome := log.Outcome(pick("made", "solved", "failed", "dropped", "returned"))
	return log.Deed{Drill: &log.Drill{ID: pick("a", "b"), Outcome: outcome, Card: json.RawMessage(aCard)}}
}

func TestProgressThatIsSavedOnTheWayEqualsThatOfTheWholeLogInAnyOrder(t *testing.T) {
	cards := 0
	property.Check(t, func(t *rapid.T) {
		var events []*log.Event
		stepwise := New("revision")
		for i := range 40 {
			events = append(events, &log.Event{ID: strconv.Itoa(i), Order: int64(i), Date: log.Date{Day: 1 + i/2}, Deed: anyDeed(t)})
			if rapid.Bool().Draw(t, "saves") {
				stepwise.Add(events)
				stepwise = Load(stepwise.Save(), "revision")
			}
		}
		stepwise.Add(events)
		whole := New("revision")
		whole.Add(rapid.Permutation(slices.Concat(events, events)).Draw(t, "mixed"))
		if !bytes.Equal(stepwise.Save(), whole.Save()) {
			t.Fatalf("got %s\nwant %s", stepwise.Save(), whole.Save())
		}
		cards += len(whole.Deck.Entries)
	})
	if cards == 0 {
		t.Error("no card was ever made")
	}
}

func TestASaveThatIsDamagedOrOutOfDateAsksForTheWholeLog(t *testing.T) {
	p := New("one")
	p.Add([]*log.Event{{ID: "a", Order: 7, Deed: log.Deed{Drill: &log.Drill{ID: "a", Card: json.RawMessage(aCard)}}}})
	save := p.Save()
	if Load(save, "one").Order != 7 {
		t.Fatalf("%s does not load", save)
	}
	firstLine, _, _ := bytes.Cut(save, []byte("\n"))
	for i, loaded := range []*Progress{Load(save, "two"), Load(nil, "one"), Load(save[:20], "one"), Load(firstLine, "one")} {
		if loaded.Order >= 0 || len(loaded.Deck.Entries) > 0 {
			t.Errorf("case %d loads as %+v", i, loaded)
		}
	}
}

func TestTheRatingsHistoryStaysSmallAndKeepsItsEnds(t *testing.T) {
	p := New("")
	first := 0
	for i := range 5000 {
		round := &log.Round{Result: []log.Result{log.Won, log.Lost}[i%2], Level: 2, Rated: 660}
		p.Add([]*log.Event{{ID: strconv.Itoa(i), Order: int64(i), Deed: log.Deed{Round: round}}})
		if first == 0 && len(p.Ratings.Points) > 0 {
			first = p.Ratings.Points[0].Round
		}
	}
	points := p.Ratings.Points
	if len(points) > 3*keptPoints || points[0].Round != first || points[len(points)-keptPoints].Round != 5001-keptPoints {
		t.Errorf("%d points, from round %d", len(points), points[0].Round)
	}
}

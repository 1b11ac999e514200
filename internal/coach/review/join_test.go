package review

import (
	"encoding/json"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const longGame = `e2f3 h7h6 f2g3 d7c6 f3g4 h6g5 b2a3 c6b5 a2b3 g7f6 d2c3 g8g7 c1d2 b7b6 e1f2 g7g6 a3a4 b5a4
	f2f3 b6a5 b3b4 c7b6 g2h3 a5b4 c3b4 c8b7 d2c3 a7a6 c3c4 b7c6 b4c5 f7e6 f3f4 e8d7 c2c3 g5f4 g4h5`

// hasty is the real engine, with all that it remembers, on a tenth of the nodes.
type hasty struct{ *engine.Engine }

func (h hasty) Search(pos rules.Position, limits engine.Limits) engine.Result {
	limits.Nodes /= 10
	return h.Engine.Search(pos, limits)
}

func newCoach() *coach.Coach { return coach.New(hasty{engine.New(engine.Options{HashMB: 1})}) }

func TestAReviewIsTheSameHoweverItIsShared(t *testing.T) {
	game, _ := notation.ParseGame(longGame)
	used := newCoach()
	alone, err := Game(used, game, nil)
	if err != nil || alone.Blue.Blunders+alone.Blue.Mistakes+alone.Blue.Inaccuracies == 0 {
		t.Fatalf("got %+v, %v", alone, err)
	}
	if shared, err := Game(used, game, nil, newCoach(), newCoach(), newCoach()); err != nil || !reflect.DeepEqual(shared, alone) {
		t.Errorf("four threads gave %+v, %v, and one %+v", shared, err, alone)
	}

	// As in the page: in any order, and by way of JSON.
	stretches := make([]Stretch, Stretches(game))
	for i := len(stretches) - 1; i >= 0; i-- {
		stretch, _ := Examine(used, game, i)
		sent, _ := json.Marshal(stretch)
		_ = json.Unmarshal(sent, &stretches[i])
	}
	joined, err := Join(game, stretches)
	got, _ := json.Marshal(joined)
	if want, _ := json.Marshal(alone); err != nil || string(got) != string(want) {
		t.Errorf("backwards gave %s, %v, and forwards %s", got, err, want)
	}
	if early, err := Join(game, stretches[:2]); err != nil || len(early.Moves) != 2*stretchPlies || early.Blue.Accuracy != nil {
		t.Errorf("two stretches gave %+v, %v", early, err)
	}
	for _, wrong := range [][]Stretch{nil, stretches[1:], append(stretches, stretches[0])} {
		if _, err := Join(game, wrong); err == nil {
			t.Errorf("%d wrong stretches were joined", len(wrong))
		}
	}
}

func TestChancesForPeople(t *testing.T) {
	for raw, want := range map[Standing]int{{50, false}: 50, {84, false}: 74, {38, false}: 42, {100, false}: 98, {100, true}: 100, {0, true}: 0} {
		if got := (Review{Standing: raw}).ForPeople().Chances; got != want {
			t.Errorf("%v is shown as %d, want %d", raw, got, want)
		}
	}
	property.Check(t, func(t *rapid.T) {
		before := rapid.IntRange(inaccuracyLoss, 100).Draw(t, "before")
		after := rapid.IntRange(0, before-inaccuracyLoss).Draw(t, "after")
		wrong := &Mistake{Cause: chancesFell(rules.Blue, before, after)}
		r := Review{Standing: Standing{Chances: before}, Moves: []Move{{Side: Blue, Standing: Standing{Chances: after}, Mistake: wrong}}}
		shown := r.ForPeople()
		said := shown.Moves[0].Mistake.Cause.Messages[0].Values
		if said["before"] != shown.Chances || said["after"] != shown.Moves[0].Chances || shown.Chances <= shown.Moves[0].Chances {
			t.Errorf("the graph falls from %d to %d, and the coach says %v", shown.Chances, shown.Moves[0].Chances, said)
		}
		if r.Moves[0].Chances != after || wrong.Cause.Messages[0].Values["after"] != after {
			t.Error("the stored review was changed")
		}
	})
}

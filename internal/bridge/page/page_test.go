package page

import (
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"strconv"
	"testing"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

var rewrite = flag.Bool("update", false, "rewrite the page's first snapshot")

const startFEN = "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1"

func ask[Reply any](t *testing.T, requests bridge.Requests, name, args string) (Reply, *bridge.Refusal) {
	t.Helper()
	var answer struct {
		Reply Reply
		Error *bridge.Refusal
	}
	if err := json.Unmarshal(requests.Answer(name, []byte(args), bridge.Call{}), &answer); err != nil {
		t.Fatal(err)
	}
	return answer.Reply, answer.Error
}

func mustChange(t *testing.T, requests bridge.Requests, name, args string) update {
	t.Helper()
	reply, refusal := ask[update](t, requests, name, args)
	if refusal != nil {
		t.Fatalf("%s: %v", name, refusal)
	}
	return reply
}

func moveJSON(fen, from, to string) string {
	return `{"fen":"` + fen + `","move":{"from":"` + from + `","to":"` + to + `"}}`
}

// The page draws this file until its Go program has loaded.
func TestFirstSnapshotIsCurrent(t *testing.T) {
	const path = "../../../web/src/data/round/first-snapshot.golden.json"
	defer func(random func() string) { round.NewID = random }(round.NewID)
	round.NewID = func() string { return "" }
	first := takeSnapshot(round.NewSession())
	want, err := json.Marshal(first)
	if err != nil {
		t.Fatal(err)
	}
	if *rewrite {
		if err := os.WriteFile(path, want, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != string(want) {
		t.Errorf("%s is out of date (%v): run go test ./internal/bridge/page -update", path, err)
	}
}

func TestRefusedMoveHasCauseAndSquares(t *testing.T) {
	want := &bridge.Refusal{Cause: message.Message{ID: "rules.too-far"}, Squares: []bridge.Square{8, 24}}
	for _, name := range []string{"position.play", "round.play"} {
		if _, got := ask[any](t, Requests(), name, moveJSON(startFEN, "a2", "a4")); !reflect.DeepEqual(got, want) {
			t.Errorf("%s refused with %+v, want %+v", name, got, want)
		}
	}
}

func TestPositionPlayDescribesAWinningCapture(t *testing.T) {
	got, refusal := ask[bridge.LineStep](t, Requests(), "position.play", moveJSON("8/8/8/4p3/3P4/8/8/8 w", "d4", "e5"))
	if refusal != nil {
		t.Fatal(refusal)
	}
	if !got.Move.Capture || got.Move.Text != "d4xe5" || got.Position.Outcome.By != "captured-all" || len(got.Position.Destinations) != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestBoardOffersOnlyAPersonsMoves(t *testing.T) {
	requests := Requests()
	thinking := mustChange(t, requests, "round.play", moveJSON(startFEN, "a2", "a3")).Snapshot
	if !thinking.Thinking || len(thinking.Board.Destinations) != 16 {
		t.Fatalf("after Blue's move: %+v", thinking)
	}
	for from, to := range thinking.Board.Destinations {
		if thinking.Board.Pieces[from] != thinking.Settings.Human || len(to) > 0 {
			t.Errorf("square %v offers %v while the computer thinks", from, to)
		}
	}
	if past := mustChange(t, requests, "round.show", "0").Snapshot; len(past.Board.Destinations) > 0 || past.FEN != thinking.FEN {
		t.Errorf("looking back: %+v", past)
	}
	if resigned := mustChange(t, requests, "round.resign", `"blue"`).Snapshot; len(resigned.Board.Destinations) > 0 || resigned.Round.Outcome.By != "resignation" {
		t.Errorf("after resigning: %+v", resigned)
	}
}

func TestLoadReplacesTheSessionOnlyWithAGoodSave(t *testing.T) {
	saved := mustChange(t, Requests(), "round.playFrom", `{"fen":"8/p7/8/8/8/8/P7/8 b","computer":true}`)
	requests := Requests()
	mustChange(t, requests, "round.load", `{"save":`+strconv.Quote(saved.Save)+`}`)
	for save, code := range map[string]string{`""`: "round.damaged-save", `"{\"version\":4}"`: "round.newer-save"} {
		if _, refusal := ask[update](t, requests, "round.load", `{"save":`+save+`}`); refusal == nil || refusal.Cause.ID != code {
			t.Errorf("loading %s: %v, want %s", save, refusal, code)
		}
	}
	if got := mustChange(t, requests, "round.show", "0"); !reflect.DeepEqual(got, saved) || got.Snapshot.Thinking {
		t.Errorf("got %+v, want %+v with the player to move", got, saved)
	}
}

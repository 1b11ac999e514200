package worker

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/notation"
)

func askComputer(requests bridge.Requests, fen string, l level.Level, seed int) string {
	args := fmt.Appendf(nil, `{"fen":%q,"level":%d,"seed":%d}`, fen, l, seed)
	return string(requests.Answer("computer.move", args, bridge.Call{}))
}

func TestComputerTakesAWinInOneAtEveryLevel(t *testing.T) {
	requests := Requests()
	for l := level.Min; l <= level.Max; l++ {
		if got := askComputer(requests, "p7/8/8/8/8/8/7p/7P b", l, int(l)); got != `{"reply":{"from":"h2","to":"g1"}}` {
			t.Errorf("level %d: %s", l, got)
		}
	}
}

func TestComputerVariesItsOpening(t *testing.T) {
	requests, openings := Requests(), map[string]bool{}
	for seed := range 12 {
		openings[askComputer(requests, "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w", level.Default, seed)] = true
	}
	if len(openings) < 2 {
		t.Errorf("it always answers %v", openings)
	}
}

func TestAMatchedStrengthTakesThePlaceOfTheLevel(t *testing.T) {
	const fen = "pppppppp/pp2pppp/2p5/3p4/4P3/2P5/PP1P1PPP/PPPPPPPP w"
	position, _ := notation.ParseFEN(fen)
	requests, differs := Requests(), false
	for seed := range 12 {
		args := fmt.Appendf(nil, `{"fen":%q,"level":1,"matched":%d,"seed":%d}`, fen, level.Level(7).Elo(), seed)
		got := string(requests.Answer("computer.move", args, bridge.Call{}))
		reply := engine.New(engine.Options{HashMB: 1}).PlayAt(position, level.Level(7).Elo(), uint64(seed), nil)
		move := reply.Lines[0].Moves[0]
		if want := fmt.Sprintf(`{"reply":{"from":"%v","to":"%v"}}`, move.From, move.To); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		differs = differs || got != askComputer(requests, fen, level.Min, seed)
	}
	if !differs {
		t.Error("it plays as level 1 does")
	}
}

func TestComputerHeedsTheLastMovesWhateverTheyAre(t *testing.T) {
	const fen = "pppppppp/ppp1pppp/3p4/8/8/4P3/PPPP1PPP/PPPPPPPP w"
	requests := Requests()
	for _, played := range []string{
		`[{"from":"e2","to":"e3"},{"from":"d7","to":"d6"}]`,
		`[{"from":"a1","to":"h8"},{"from":"h7","to":"a1"}]`,
	} {
		differs := false
		for seed := range 40 {
			args := fmt.Appendf(nil, `{"fen":%q,"played":%s,"level":5,"seed":%d}`, fen, played, seed)
			got := string(requests.Answer("computer.move", args, bridge.Call{}))
			if !strings.Contains(got, `"reply"`) {
				t.Fatalf("after %s: %s", played, got)
			}
			differs = differs || got != askComputer(requests, fen, 5, seed)
		}
		if !differs {
			t.Errorf("%s changes no move", played)
		}
	}
}

func TestComputerRefusesWhatItCannotPlay(t *testing.T) {
	requests := Requests()
	if got := askComputer(requests, "P7/p7/8/8/8/8/8/8 b", level.Min, 0); !strings.Contains(got, "round-over") {
		t.Errorf("a finished round: %s", got)
	}
	if got := askComputer(requests, "8/p7/8/8/8/8/P7/8 b", level.Max+1, 0); !strings.Contains(got, "unknown-level") {
		t.Errorf("a level too high: %s", got)
	}
}

func TestTheSearchStopsWhenTheMovesTimeIsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		call := bridge.Call{Stop: func() bool { return false }}
		timed, untimed := computerArgs{Within: 1000}.stop(call), computerArgs{}.stop(call)
		if time.Sleep(700 * time.Millisecond); timed() {
			t.Error("it stopped with time in hand")
		}
		if time.Sleep(200 * time.Millisecond); !timed() || untimed() {
			t.Error("only the timed search should stop")
		}
	})
}

package worker

import (
	"fmt"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/level"
)

func askComputer(table bridge.Table, fen string, l level.Level, seed int) string {
	args := fmt.Appendf(nil, `{"fen":%q,"level":%d,"seed":%d}`, fen, l, seed)
	return string(table.Answer("computer.move", args, bridge.Call{}))
}

func TestComputerTakesAWinInOneAtEveryLevel(t *testing.T) {
	table := Requests()
	for l := level.Min; l <= level.Max; l++ {
		if got := askComputer(table, "p7/8/8/8/8/8/7p/7P b", l, int(l)); got != `{"reply":{"from":"h2","to":"g1"}}` {
			t.Errorf("level %d: %s", l, got)
		}
	}
}

func TestComputerVariesItsOpening(t *testing.T) {
	table, openings := Requests(), map[string]bool{}
	for seed := range 12 {
		openings[askComputer(table, "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w", level.Default, seed)] = true
	}
	if len(openings) < 2 {
		t.Errorf("it always answers %v", openings)
	}
}

func TestComputerRefusesWhatItCannotPlay(t *testing.T) {
	table := Requests()
	if got := askComputer(table, "P7/p7/8/8/8/8/8/8 b", level.Min, 0); !strings.Contains(got, "round-over") {
		t.Errorf("a finished round: %s", got)
	}
	if got := askComputer(table, "8/p7/8/8/8/8/P7/8 b", level.Max+1, 0); !strings.Contains(got, "unknown-level") {
		t.Errorf("a level too high: %s", got)
	}
}

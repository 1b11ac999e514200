package worker

import (
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// TestMain gives the tests a worker that has been sent the wide network.
func TestMain(m *testing.M) {
	givenWideNetwork.Store(nnue.Wide())
	m.Run()
}

func TestOnlyTheTopLevelAndAnalysisWaitForTheWideNetwork(t *testing.T) {
	const fen = "p7/8/8/8/8/8/7p/7P b"
	givenWideNetwork.Store(nil)
	defer givenWideNetwork.Store(nnue.Wide())
	requests := Requests()
	load := func(file []byte) string {
		return string(requests.Answer("wide.load", []byte("{}"), bridge.Call{Data: file}))
	}
	needy := func() []string {
		return []string{
			askComputer(requests, fen, level.Max, 1),
			string(requests.Answer("analysis.glance", []byte(`{"fen":"`+fen+`"}`), bridge.Call{})),
			string(requests.Answer("analysis.prove", []byte(`{"fen":"`+fen+`","milliseconds":1}`), bridge.Call{})),
			string(requests.Answer("wide.ready", []byte("{}"), bridge.Call{})),
		}
	}

	if got := askComputer(requests, fen, level.Max-1, 1); !strings.HasPrefix(got, `{"reply"`) {
		t.Errorf("the level below the top one: %s", got)
	}
	file := nnue.Wide().Encode()
	cutOff := load(file[:len(file)/2])
	for _, got := range append(needy(), cutOff) {
		if !strings.Contains(got, "worker.no-network") {
			t.Errorf("without the network: %s", got)
		}
	}
	load(file)
	for _, got := range needy() {
		if !strings.HasPrefix(got, `{"reply"`) {
			t.Errorf("with the network: %s", got)
		}
	}
}

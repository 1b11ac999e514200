package worker

import (
	"runtime/debug"
	"sync/atomic"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// garbagePercent is how much garbage may wait, beside what is in use.
const garbagePercent = 25

// errNoWideNetwork makes the page download the file, send it and ask again,
// if it has wrapped its request in wideNetworkFile.with.
var errNoWideNetwork = message.New("worker.no-network", nil)

// givenWideNetwork is nil until the page has sent the file. Hints and reviews
// don't need it, so the worker starts without it.
var givenWideNetwork atomic.Pointer[nnue.Network]

func addWideNetwork(requests bridge.Requests) {
	bridge.HandleLong(requests, "wide.load", loadWideNetwork)
	bridge.Handle(requests, "wide.ready", func(bridge.None) (bridge.None, error) {
		_, err := wideNetwork()
		return bridge.None{}, err
	})
}

func loadWideNetwork(call bridge.Call, _ bridge.None) (bridge.None, error) {
	network, err := nnue.Decode(call.Data)
	if err != nil {
		return bridge.None{}, errNoWideNetwork
	}
	// Left alone, Go lets garbage grow as large as the tables that go with this network, and
	// WebAssembly never gives memory back. They hold no pointers, so collecting more often costs little.
	debug.SetGCPercent(garbagePercent)
	givenWideNetwork.Store(network)
	return bridge.None{}, nil
}

// wideNetwork is the worker's nnue.Wide. A request must return its error unchanged.
func wideNetwork() (*nnue.Network, error) {
	network := givenWideNetwork.Load()
	if network == nil {
		return nil, errNoWideNetwork
	}
	return network, nil
}

// newWideEngine returns an engine at full strength, with the wide network and the full hash table.
func newWideEngine() (*engine.Engine, error) {
	network, err := wideNetwork()
	if err != nil {
		return nil, err
	}
	return engine.New(engine.Options{Network: network, Solver: engine.SmallSolver{}}), nil
}

package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// errNoNetwork tells the page to send the network's file, and then to ask again.
var errNoNetwork = message.New("worker.not-loaded", nil)

// isQuick reports whether the round's opponent answers on the page's thread, so that its first reply waits for no worker.
func isQuick(r *round.Round) bool { return r.Strength() > 0 && engine.Glances(r.Strength()) }

func addComputer(requests bridge.Requests, session *round.Session) {
	var quick *engine.Engine
	bridge.HandleLong(requests, "quick.load", func(call bridge.Call, _ bridge.None) (bridge.None, error) {
		network, err := nnue.Decode(call.Data)
		if err != nil {
			return bridge.None{}, errNoNetwork
		}
		quick = engine.New(engine.Options{HashMB: 1, Network: network, LevelNetwork: network})
		return bridge.None{}, nil
	})
	bridge.Handle(requests, "quick.ready", func(bridge.None) (bridge.None, error) {
		if quick == nil {
			return bridge.None{}, errNoNetwork
		}
		return bridge.None{}, nil
	})
	bridge.Handle(requests, "quick.move", func(seed uint64) (bridge.Move, error) {
		r := session.Round()
		if quick == nil || !isQuick(r) || !r.ComputerToMove() {
			return bridge.Move{}, errNoNetwork
		}
		seat := r.Seats[r.Position().Turn()]
		opponent := engine.Opponent{Level: seat.Level, Elo: seat.Matched}
		reply := quick.PlayAs(opponent, engine.Turn{Position: r.Position(), Played: r.Played(), Seed: seed})
		return bridge.MoveOf(reply.Lines[0].Moves[0]), nil
	})
}

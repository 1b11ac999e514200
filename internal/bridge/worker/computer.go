package worker

import (
	"cmp"
	"sync"
	"time"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/round"
	"github.com/breakthrough/breakthrough/rules"
)

// computer is the player's opponent.
type computer struct {
	mu     sync.Mutex
	engine *engine.Engine // made for the first move, so that other uses of the worker don't pay for it
	wide   bool           // The engine has the wide network and a large table.
}

func addComputer(requests bridge.Requests) {
	bridge.HandleLong(requests, "computer.move", new(computer).move)
	// An answer to this tells the page that the download is over, so that the computer's clock may run.
	bridge.Handle(requests, "computer.ready", func(bridge.None) (bridge.None, error) { return bridge.None{}, nil })
}

type computerArgs struct {
	FEN bridge.FEN `json:"fen"`
	// Played ends with the moves that led to FEN. The last two are enough.
	Played []bridge.Move `json:"played,omitempty"`
	Level  level.Level   `json:"level"`
	// Matched is a strength to play at, in place of the level's animal.
	Matched level.Elo `json:"matched,omitempty"`
	Seed    uint64    `json:"seed"`
	// Within is the time for the move in milliseconds, in a round with a clock.
	Within int64 `json:"within,omitempty"`
}

// stop also ends the search when its time is up, less a share for passing the move back.
func (args computerArgs) stop(call bridge.Call) func() bool {
	if args.Within <= 0 {
		return call.Stop
	}
	deadline := time.Now().Add(time.Duration(args.Within) * time.Millisecond * 4 / 5)
	return func() bool { return call.Stop() || time.Now().After(deadline) }
}

func (c *computer) move(call bridge.Call, args computerArgs) (bridge.Move, error) {
	if args.Level < level.Min || args.Level > level.Max {
		return bridge.Move{}, round.UnknownLevel
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	strength := cmp.Or(args.Matched, args.Level.Elo())
	switch {
	case strength == level.MaxElo && !c.wide: // No other level uses the table or the wide network.
		wide, err := newWideEngine()
		if err != nil {
			return bridge.Move{}, err
		}
		c.engine = wide
		c.wide = true
	case c.engine == nil:
		c.engine = engine.New(engine.Options{HashMB: 1})
	}
	turn := engine.Turn{Position: args.FEN.Position, Seed: args.Seed, Stop: args.stop(call)}
	for _, m := range args.Played {
		turn.Played = append(turn.Played, m.Rules())
	}
	reply := c.engine.PlayAs(engine.Opponent{Level: args.Level, Elo: args.Matched}, turn)
	if len(reply.Lines) == 0 {
		return bridge.Move{}, rules.RoundOver
	}
	return bridge.MoveOf(reply.Lines[0].Moves[0]), nil
}

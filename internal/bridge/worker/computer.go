package worker

import (
	"sync"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/round"
	"github.com/breakthrough/breakthrough/rules"
)

// computer is the player's opponent.
type computer struct {
	mu     sync.Mutex
	engine *engine.Engine // made for the first move, so that other uses of the worker don't pay for it
}

func addComputer(table bridge.Table) {
	bridge.HandleLong(table, "computer.move", new(computer).move)
}

type computerArgs struct {
	FEN   bridge.FEN  `json:"fen"`
	Level level.Level `json:"level"`
	Seed  uint64      `json:"seed"`
}

func (c *computer) move(call bridge.Call, args computerArgs) (bridge.Move, error) {
	if args.Level < level.Min || args.Level > level.Max {
		return bridge.Move{}, round.UnknownLevel
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.engine == nil {
		c.engine = engine.New(engine.Options{})
	}
	m, ok := c.engine.Play(args.FEN.Position, args.Level, args.Seed, call.Stop)
	if !ok {
		return bridge.Move{}, rules.RoundOver
	}
	return bridge.MoveOf(m), nil
}

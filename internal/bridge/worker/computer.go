package worker

import (
	"runtime"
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
	hashMB int
	moves  int
}

// movesPerCollection keeps the worker's memory flat. Left alone, Go lets garbage
// grow as large as the hash table, and WebAssembly never gives memory back.
const movesPerCollection = 100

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
	hashMB := 1
	if args.Level == level.Max {
		hashMB = engine.DefaultHashMB // no other level uses it
	}
	if hashMB > c.hashMB {
		c.engine, c.hashMB = engine.New(engine.Options{HashMB: hashMB}), hashMB
	}
	if c.moves++; c.moves%movesPerCollection == 0 {
		runtime.GC()
	}
	m, ok := c.engine.Play(args.FEN.Position, args.Level, args.Seed, call.Stop)
	if !ok {
		return bridge.Move{}, rules.RoundOver
	}
	return bridge.MoveOf(m), nil
}

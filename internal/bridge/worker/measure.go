package worker

import (
	"sync"
	"time"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/bench"
	"github.com/breakthrough/breakthrough/notation"
)

// measuring answers the requests with which matches and benchmarks drive the engine.
type measuring struct {
	mu     sync.Mutex
	engine *engine.Engine
}

type measureLimits struct {
	Nodes  uint64 `json:"nodes"`
	Depth  int    `json:"depth"`
	Millis int    `json:"millis"`
}

type measureSearch struct {
	measureLimits
	Start bridge.FEN `json:"start"`
	Moves []string   `json:"moves"`
}

type measured struct {
	// Moves has the best move of each position searched.
	Moves  []string `json:"moves"`
	Nodes  uint64   `json:"nodes"`
	Millis float64  `json:"millis"`
	Kernel string   `json:"kernel"`
}

// AddMeasuring adds the requests that measure the engine. The shipped worker
// lacks them: only a build of cmd/wasm/worker with the tag "measuring" calls this.
func AddMeasuring(requests bridge.Requests) {
	m := &measuring{}
	bridge.HandleLong(requests, "measure.reset", m.reset)
	bridge.HandleLong(requests, "measure.search", m.search)
	bridge.HandleLong(requests, "measure.bench", m.bench)
	bridge.Handle(requests, "measure.play", measurePlay)
}

// reset forgets earlier searches.
func (m *measuring) reset(bridge.Call, bridge.None) (bridge.None, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.engine != nil {
		m.engine.Clear()
	}
	return bridge.None{}, nil
}

func (m *measuring) search(call bridge.Call, args measureSearch) (measured, error) {
	position := args.Start.Position
	for _, text := range args.Moves {
		move, err := notation.ParseMove(text)
		if err != nil {
			return measured{}, err
		}
		position, err = position.Play(move)
		if err != nil {
			return measured{}, err
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.prepare(); err != nil {
		return measured{}, err
	}
	found := m.engine.Search(position, args.limits(call))
	result := bench.Result{Nodes: found.Nodes, Elapsed: found.Elapsed}
	if len(found.Lines) > 0 {
		result.Moves = found.Lines[0].Moves[:1]
	}
	return m.report(result), nil
}

func (m *measuring) bench(call bridge.Call, args measureLimits) (measured, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.prepare(); err != nil {
		return measured{}, err
	}
	return m.report(bench.Run(m.engine, args.limits(call))), nil
}

// prepare makes the engine, with whichever network "wide.load" has been given.
func (m *measuring) prepare() (err error) {
	if m.engine == nil {
		m.engine, err = newWideEngine()
	}
	return err
}

func (l measureLimits) limits(call bridge.Call) engine.Limits {
	return engine.Limits{Nodes: l.Nodes, Depth: l.Depth, MoveTime: time.Duration(l.Millis) * time.Millisecond, Stop: call.Stop}
}

func (m *measuring) report(result bench.Result) measured {
	moves := make([]string, len(result.Moves))
	for i, move := range result.Moves {
		moves[i] = move.String()
	}
	return measured{Moves: moves, Nodes: result.Nodes, Millis: result.Elapsed.Seconds() * 1000, Kernel: m.engine.Kernel()}
}

type measureMove struct {
	FEN  bridge.FEN  `json:"fen"`
	Move bridge.Move `json:"move"`
}

// measurePlay lets a benchmark play whole rounds with the worker alone.
func measurePlay(args measureMove) (bridge.PositionView, error) {
	after, err := args.FEN.Play(args.Move.Rules())
	return bridge.ViewPosition(after), err
}

package arena

import (
	"context"

	"github.com/breakthrough/breakthrough/internal/engine"
)

// hopeless is the chance of winning below which a searcher resigns.
const hopeless = 0.02

// Searching is our engine in this process, with a number of nodes a move. Its
// games don't depend on the machine or on its load. It resigns, to save time.
func Searching(name string, options engine.Options, nodes uint64) Entrant {
	return Entrant{Name: name, Launch: func(context.Context) (Player, error) {
		return searcher{engine.New(options), nodes}, nil
	}}
}

// searcher plays at full strength, but spends no nodes on shortening a forced result.
type searcher struct {
	engine *engine.Engine
	nodes  uint64
}

func (s searcher) NewGame(context.Context) error {
	s.engine.Clear()
	return nil
}

func (s searcher) Move(ctx context.Context, turn Turn) (Reply, error) {
	forced := false
	found := s.engine.Search(turn.Position, engine.Limits{
		Nodes:  s.nodes,
		Report: func(r engine.Result) { _, forced = r.Lines[0].Score.Forced() },
		Stop:   func() bool { return forced || ctx.Err() != nil },
	})
	if ctx.Err() == nil && found.Lines[0].Score.Chances() < hopeless {
		return Reply{}, &Fault{Resignation, "it saw no hope"}
	}
	return Reply{Move: found.Lines[0].Moves[0], Nodes: found.Nodes}, ctx.Err()
}

func (searcher) Close() {}

// Playing is one of our engine's opponents in this process. The seed and the
// opening settle its moves, whichever table a game is played at.
func Playing(name string, options engine.Options, as engine.Opponent, seed uint64) Entrant {
	return Entrant{Name: name, Launch: func(context.Context) (Player, error) {
		return opponent{engine.New(options), as, seed}, nil
	}}
}

type opponent struct {
	engine *engine.Engine
	as     engine.Opponent
	seed   uint64
}

func (opponent) NewGame(context.Context) error { return nil }

func (o opponent) Move(ctx context.Context, turn Turn) (Reply, error) {
	stop := func() bool { return ctx.Err() != nil }
	reply := o.engine.PlayAs(o.as, engine.Turn{Position: turn.Position, Played: turn.Moves, Seed: o.seed, Stop: stop})
	return Reply{Move: reply.Lines[0].Moves[0], Nodes: reply.Nodes}, ctx.Err()
}

func (opponent) Close() {}

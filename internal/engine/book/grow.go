package book

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	choicesKept = 4
	// fullPlies is how deep every legal move is followed, so that no first move of either side leaves the book.
	fullPlies = 2
	// A line costs plyCost a move, and what each move falls short of the best. The cheapest are searched first.
	plyCost = 10
	// unlistedCost stands in for the shortfall of a move that is not among the best.
	unlistedCost = 25
	// batchSize is fixed, so that the book is the same for any number of threads.
	batchSize = 8
	hashMB    = 64
)

// Options says how a book grows.
type Options struct {
	// Positions is the size to route.
	Positions int
	Nodes     uint64
	Threads   int
	Network   *nnue.Network
	// Keep is given each batch of new entries, before the next is begun.
	Keep func([]Entry) error
}

// Grow searches the likeliest positions that the book lacks, until it has enough.
func (b Book) Grow(ctx context.Context, options Options) error {
	engines := make(chan *engine.Engine, batchSize)
	for range min(options.Threads, batchSize) {
		engines <- engine.New(engine.Options{HashMB: hashMB, Network: options.Network})
	}
	for len(b) < options.Positions {
		batch := b.frontier(min(batchSize, options.Positions-len(b)))
		entries := make([]Entry, len(batch))
		var searches sync.WaitGroup
		for i, end := range batch {
			searches.Go(func() {
				e := <-engines
				defer func() { engines <- e }()
				entries[i] = Entry{end.line, search(ctx, e, end.position, options.Nodes)}
			})
		}
		searches.Wait()
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := options.Keep(entries); err != nil {
			return err
		}
		for i, end := range batch {
			b[end.position] = entries[i].Best
		}
	}
	return nil
}

func search(ctx context.Context, e *engine.Engine, position rules.Position, nodes uint64) []Choice {
	limits := engine.Limits{Nodes: nodes, MultiPV: choicesKept, Stop: func() bool { return ctx.Err() != nil }}
	if position == position.Mirror() {
		limits.Only = slices.DeleteFunc(position.Moves(), func(m rules.Move) bool { return m.From > m.Mirror().From })
	}
	e.Clear()
	var best []Choice
	for _, line := range e.Search(position, limits).Lines {
		best = append(best, Choice{line.Moves[0], line.Score})
	}
	return best
}

// route is a line of moves to a position, and its cost.
type route struct {
	position rules.Position
	line     []rules.Move
	cost     engine.Score
}

// frontier returns the count positions that the book should have next.
func (b Book) frontier(count int) []route {
	var lacking []route
	// The walk goes ply by ply, and keeps the cheapest route to each position.
	seen := map[rules.Position]bool{}
	for atPly := []route{{position: rules.Start()}}; len(atPly) > 0; {
		slices.SortStableFunc(atPly, cheapestFirst)
		var next []route
		for _, at := range atPly {
			if seen[at.position] || seen[at.position.Mirror()] || at.position.Over() {
				continue
			}
			seen[at.position] = true
			if best := b.Best(at.position); len(best) > 0 {
				next = append(next, at.onward(best)...)
			} else {
				lacking = append(lacking, at)
			}
		}
		atPly = next
	}
	slices.SortStableFunc(lacking, func(x, y route) int {
		return cmp.Or(min(len(x.line), fullPlies+1)-min(len(y.line), fullPlies+1), cheapestFirst(x, y))
	})
	return lacking[:min(count, len(lacking))]
}

func cheapestFirst(x, y route) int { return int(x.cost - y.cost) }

func (r route) onward(best []Choice) []route {
	var next []route
	for _, move := range r.position.Moves() {
		shortfall := best[0].Score - best[len(best)-1].Score + unlistedCost
		if i := slices.IndexFunc(best, func(c Choice) bool { return c.Move == move }); i >= 0 {
			shortfall = best[0].Score - best[i].Score
		} else if len(r.line) >= fullPlies {
			continue
		}
		position, _ := r.position.Play(move)
		next = append(next, route{position, append(slices.Clip(r.line), move), r.cost + plyCost + shortfall})
	}
	return next
}

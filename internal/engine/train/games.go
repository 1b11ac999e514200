package train

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
)

// Each use of chance has a stream of its own, so that a resumed run repeats exactly.
const (
	streamWeights = iota
	streamSelfPlay
	streamFit
	streamMatch
)

func (r *run) random(stream, item int) *rand.Rand {
	const spread = 0x9e3779b97f4a7c15
	return rand.New(rand.NewPCG(r.Seed, (uint64(r.generation)<<40|uint64(stream)<<32|uint64(item))*spread))
}

// eachGame plays games 0 to count-1 on all threads. Every thread calls
// newPlayer once, for a function that plays the game with a given number.
func (r *run) eachGame(ctx context.Context, stage string, count int, newPlayer func() func(game int)) error {
	var next atomic.Int64
	var reporting sync.Mutex
	done := 0
	var threads sync.WaitGroup
	for range r.Threads {
		threads.Go(func() {
			play := newPlayer()
			for game := int(next.Add(1)) - 1; game < count && ctx.Err() == nil; game = int(next.Add(1)) - 1 {
				play(game)
				reporting.Lock()
				done++
				r.Progress(Progress{r.generation, stage, done, count})
				reporting.Unlock()
			}
		})
	}
	threads.Wait()
	return ctx.Err()
}

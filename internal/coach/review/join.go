package review

import (
	"cmp"
	"sync"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/notation"
)

// Game reviews a game's main line, with a thread for each coach. Their number changes nothing in the
// result. report, if set, is told how many moves are done.
func Game(first *coach.Coach, game notation.Game, report func(moves int), helpers ...*coach.Coach) (Review, error) {
	stretches := make([]Stretch, Stretches(game))
	var (
		threads     sync.WaitGroup
		mu          sync.Mutex
		taken, done int
		failure     error
	)
	for _, c := range append([]*coach.Coach{first}, helpers...) {
		threads.Go(func() {
			mu.Lock()
			defer mu.Unlock()
			for taken < len(stretches) && failure == nil {
				index := taken
				taken++
				mu.Unlock()
				stretch, err := Examine(c, game, index)
				mu.Lock()
				stretches[index], failure = stretch, cmp.Or(failure, err)
				if done += len(stretch.Moves); report != nil && failure == nil {
					report(done)
				}
			}
		})
	}
	if threads.Wait(); failure != nil {
		return Review{}, failure
	}
	return Join(game, stretches)
}

// Join makes a review of a game's first stretches. It has its summaries once all are there.
func Join(game notation.Game, stretches []Stretch) (Review, error) {
	if len(stretches) == 0 {
		return Review{}, errUnfit
	}
	r := Review{Version: version, Engine: engine.Version(), Start: notation.FEN(game.Start), Standing: stretches[0].Start, Moves: []Move{}}
	blue := r.Chances
	for _, stretch := range stretches {
		for _, m := range stretch.Moves {
			r.Moves, blue = append(r.Moves, m.following(blue)), m.Chances
		}
	}
	whole := len(stretches) == Stretches(game)
	if !whole {
		game.Steps = game.Steps[:min(len(r.Moves), len(game.Steps))]
	}
	if !r.fits(game) {
		return Review{}, errUnfit
	}
	if whole {
		r.conclude(game)
	}
	return r, nil
}

// following holds a mark that has no cause to the graph, given Blue's chances before the move.
// Only now are those known for a move that opens a stretch.
func (m Move) following(blue int) Move {
	if m.Mistake == nil || m.Mistake.Cause.Code != coach.NoCause {
		return m
	}
	wrong, before, after := *m.Mistake, m.Side.Chances(blue), m.Side.Chances(m.Chances)
	wrong.Cause, m.Mistake = chancesFell(m.Side.Rules(), before, after), &wrong
	if before-after < inaccuracyLoss {
		m.Mistake = nil // neither the board nor the graph has anything to show
	}
	return m
}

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
	open := make(chan int, len(stretches))
	for index := range stretches {
		open <- index
	}
	close(open)

	var reporting sync.Mutex
	done := 0
	coaches := append([]*coach.Coach{first}, helpers...)
	failures := make([]error, len(coaches))
	var threads sync.WaitGroup
	for thread, c := range coaches {
		threads.Go(func() {
			for index := range open {
				stretches[index], failures[thread] = Examine(c, game, index)
				if failures[thread] != nil {
					return
				}
				reporting.Lock()
				done += len(stretches[index].Moves)
				if report != nil {
					report(done)
				}
				reporting.Unlock()
			}
		})
	}
	threads.Wait()
	if err := cmp.Or(failures...); err != nil {
		return Review{}, err
	}
	return Join(game, stretches)
}

// Join makes a review of a game's first stretches. It has its summaries once all are there.
func Join(game notation.Game, stretches []Stretch) (Review, error) {
	if len(stretches) == 0 {
		return Review{}, errUnfit
	}
	r := Review{Version: version, Engine: engine.Version(), Start: notation.FEN(game.Start), Standing: stretches[0].Start, Moves: []Move{}}
	r.Deep = stretches[0].Deep
	blue := r.Chances
	for _, stretch := range stretches {
		for _, m := range stretch.Moves {
			r.Moves = append(r.Moves, m.heldToTheGraph(blue))
			blue = m.Chances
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

// heldToTheGraph restates a mark that has no cause in the graph's figures, or drops it if the graph shows no fall.
// It needs Blue's chances before the move, which for the first move of a stretch come from the stretch before.
func (m Move) heldToTheGraph(blue int) Move {
	if m.Mistake == nil || m.Mistake.Cause.Code != coach.NoCause {
		return m
	}
	before := m.Side.Chances(blue)
	after := m.Side.Chances(m.Chances)
	if before-after < inaccuracyLoss {
		m.Mistake = nil
		return m
	}
	return m.withFallFrom(blue)
}

// withFallFrom words a mark that has no cause, given Blue's chances before the move. The move's own Mistake is not changed.
func (m Move) withFallFrom(blue int) Move {
	wrong := *m.Mistake
	wrong.Cause = chancesFell(m.Side.Rules(), m.Side.Chances(blue), m.Side.Chances(m.Chances))
	m.Mistake = &wrong
	return m
}

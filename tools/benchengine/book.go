package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/book"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// topNodes is about what level 10 searches in the page, in its two seconds.
	topNodes = 2_000_000
	// finishNodes is for both sides after the opening, so that a match takes minutes and not days.
	finishNodes = 3000
)

// bookRow plays from the start. While the book lasts, one side takes its moves from it, and the other
// searches as level 10 does. The same engine then plays on for both.
func bookRow() row {
	return row{"book", "Level 10's openings with the book, against its own search", "no loss shown", func(ctx context.Context, s *setup) (finding, error) {
		shipped, err := book.Shipped()
		if err != nil {
			return finding{}, err
		}
		o := opener{shipped: shipped, searched: book.Book{}, deep: engine.New(engine.Options{Network: nnue.Wide()}), quick: engine.New(engine.Options{HashMB: 1})}
		var score arena.Score
		for pair := range uint64(cmp.Or(s.Games, 600) / 2) {
			if ctx.Err() != nil {
				return finding{}, ctx.Err()
			}
			wins := 0
			for _, side := range []rules.Side{rules.Blue, rules.Red} {
				if o.winner(side, s.Seed<<32+pair<<8) == side {
					wins++
				}
			}
			score[wins]++
		}
		_, high := score.Interval()
		return finding{fmt.Sprintf("%v; %.1f moves a game from the book", score, float64(o.booked)/float64(score.Games())), metIf(high >= 0)}, nil
	}}
}

type opener struct {
	// searched remembers the long searches, which repeat from game to game.
	shipped, searched book.Book
	deep, quick       *engine.Engine
	booked            int
}

func (o *opener) winner(withBook rules.Side, seed uint64) rules.Side {
	pos := rules.Start()
	for ; pos.Turn() != withBook || len(o.shipped.Best(pos)) > 0; seed++ {
		from := o.shipped
		if pos.Turn() == withBook {
			o.booked++
		} else {
			from = o.search(pos)
		}
		m, _ := from.Pick(pos, seed)
		pos, _ = pos.Play(m)
	}
	o.quick.Clear()
	// The budget differs a little from game to game, so that one opening is not always played out alike.
	for limits := (engine.Limits{Nodes: finishNodes + seed>>8%1000}); !pos.Over(); {
		pos, _ = pos.Play(o.quick.Search(pos, limits).Lines[0].Moves[0])
	}
	outcome, _ := pos.Outcome()
	return outcome.Winner
}

func (o *opener) search(pos rules.Position) book.Book {
	const openingCandidates = 3
	if len(o.searched.Best(pos)) == 0 {
		o.deep.Clear()
		for _, line := range o.deep.Search(pos, engine.Limits{Nodes: topNodes, MultiPV: openingCandidates}).Lines {
			o.searched[pos] = append(o.searched[pos], book.Choice{Move: line.Moves[0], Score: line.Score})
		}
	}
	return o.searched
}

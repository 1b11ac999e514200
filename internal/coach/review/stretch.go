package review

import (
	"fmt"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// Nodes is the engine's work on a position that a mark may rest on.
	Nodes = 30_000
	// glanceNodes is its work on any other.
	glanceNodes = 10_000
	// doubt is the swing in points of chance, either way, that calls for more than a glance.
	doubt = 7
	// stretchPlies weighs an even load on the threads against the position that two stretches both search.
	stretchPlies = 6
)

// Stretch is the review of a few moves in a row. It depends on no other, so any thread can make it.
type Stretch struct {
	Start Standing `json:"start"`
	Moves []Move   `json:"moves"`
}

// Stretches returns how many a game has. One with no moves has one, for its start.
func Stretches(game notation.Game) int { return max((len(game.Steps)+stretchPlies-1)/stretchPlies, 1) }

// Examine reviews the stretch with this index, from 0.
func Examine(c *coach.Coach, game notation.Game, index int) (Stretch, error) {
	if _, err := game.End(); err != nil {
		return Stretch{}, fmt.Errorf("the game has an illegal move: %w", err)
	}
	if index < 0 || index >= Stretches(game) {
		return Stretch{}, fmt.Errorf("the game has no stretch %d", index)
	}
	first, all := index*stretchPlies, game.Moves()
	moves := all[first:min(first+stretchPlies, len(all))]
	c.Clear()
	views := survey(c, fact.After(game.Start, all[:first]...), moves)
	stretch := Stretch{views[0].standing(), make([]Move, len(moves))}
	for i, m := range moves {
		before, after := views[i], views[i+1]
		loss, mistake := assess(c, before.pos, before.Opinion, option{m, after.pos, after.Opinion})
		stretch.Moves[i] = Move{
			Ply:      first + i + 1,
			Number:   max(game.FirstNumber, 1) + (first+i+int(game.Start.Turn()))/2,
			Side:     SideOf(before.pos.Turn()),
			Move:     m.String(),
			Text:     notation.MoveText(before.pos, m),
			Standing: after.standing(),
			Loss:     loss,
			Mistake:  mistake,
		}
		if mistake != nil && mistake.Mark == "" {
			stretch.Moves[i].Mistake = nil
			stretch.Moves[i].Slip = mistake
		}
		stretch.Moves[i].offerExercise()
	}
	if err := c.Err(); err != nil {
		return Stretch{}, err
	}
	return stretch, nil
}

// view is the opinion of a position, and the nodes that went into it.
type view struct {
	coach.Opinion
	pos   rules.Position
	nodes uint64
}

func (v *view) look(c *coach.Coach, nodes uint64) (changed bool) {
	if v.nodes >= nodes || v.Forced != 0 {
		return false
	}
	v.Opinion = c.Judge(v.pos, nodes)
	v.nodes = nodes
	return true
}

func (v *view) standing() Standing {
	return Standing{SideOf(v.pos.Turn()).Chances(percent(v.Chances)), v.Forced != 0 || v.pos.Over()}
}

// survey judges the positions before, between and after some moves. It goes backwards, so that each search
// finds in the hash table what the game went on to show. Then it looks closer on both sides of every swing.
func survey(c *coach.Coach, start rules.Position, moves []rules.Move) []view {
	views := make([]view, len(moves)+1)
	for i := len(moves); i >= 0; i-- {
		views[i].pos = fact.After(start, moves[:i]...)
		views[i].look(c, glanceNodes)
	}
	for again := true; again; {
		again = false
		for i := len(moves) - 1; i >= 0; i-- {
			if swing := views[i].standing().Chances - views[i+1].standing().Chances; max(swing, -swing) >= doubt {
				after := views[i+1].look(c, Nodes)
				before := views[i].look(c, Nodes)
				again = again || after || before
			}
		}
	}
	return views
}

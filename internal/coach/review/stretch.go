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
	// deepNodes is a deep review's work on every position.
	deepNodes = 200_000
	// doubt is the swing in points of chance, either way, that calls for more than a glance.
	doubt = 7
	// stretchPlies weighs an even load on the threads against the position that two stretches both search.
	stretchPlies = 6
)

// Stretch is the review of a few moves in a row. It depends on no other, so any thread can make it.
type Stretch struct {
	Start Standing `json:"start"`
	Moves []Move   `json:"moves"`
	Deep  bool     `json:"deep,omitempty"`
}

// Stretches returns how many a game has. One with no moves has one, for its start.
func Stretches(game notation.Game) int { return max((len(game.Steps)+stretchPlies-1)/stretchPlies, 1) }

// Examine reviews the stretch with this index, from 0.
func Examine(c *coach.Coach, game notation.Game, index int) (Stretch, error) {
	return examiner{coach: c, glanceNodes: glanceNodes, closeNodes: Nodes}.examine(game, index)
}

// ExamineDeeply is [Examine] for a deep review. It searches much longer, and takes what [Prove] found as settled.
func ExamineDeeply(c *coach.Coach, game notation.Game, index int, proofs []Proof) (Stretch, error) {
	settled, err := settledBy(proofs, game)
	if err != nil {
		return Stretch{}, err
	}
	return examiner{coach: c, glanceNodes: deepNodes, closeNodes: deepNodes, deep: true, settled: settled}.examine(game, index)
}

// examiner is the coach, with the effort that it is to make.
type examiner struct {
	coach                   *coach.Coach
	glanceNodes, closeNodes uint64
	deep                    bool
	settled                 map[rules.Position]settlement
}

func (e examiner) examine(game notation.Game, index int) (Stretch, error) {
	if _, err := game.End(); err != nil {
		return Stretch{}, fmt.Errorf("the game has an illegal move: %w", err)
	}
	if index < 0 || index >= Stretches(game) {
		return Stretch{}, fmt.Errorf("the game has no stretch %d", index)
	}
	first, all := index*stretchPlies, game.Moves()
	moves := all[first:min(first+stretchPlies, len(all))]
	e.coach.Clear()
	views := e.survey(fact.After(game.Start, all[:first]...), moves)
	stretch := Stretch{views[0].standing(), make([]Move, len(moves)), e.deep}
	falls := make([]*fall, len(moves))
	for i, m := range moves {
		before, after := views[i], views[i+1]
		stretch.Moves[i] = Move{
			Ply:      first + i + 1,
			Number:   max(game.FirstNumber, 1) + (first+i+int(game.Start.Turn()))/2,
			Side:     SideOf(before.pos.Turn()),
			Move:     m.String(),
			Text:     notation.MoveText(before.pos, m),
			Standing: after.standing(),
		}
		stretch.Moves[i].Loss, falls[i] = e.weigh(before, option{m, after.pos, after.Opinion})
		if mover := before.pos.Turn(); e.deep && before.standing().IsWonBy(mover) && !after.standing().IsWonBy(mover) {
			stretch.Moves[i].Win = before.Line[0].String()
		}
	}
	// Explanations come last, because their searches would change the figures through the hash table.
	for i, f := range falls {
		switch {
		case f == nil:
		case f.mark == "":
			stretch.Moves[i].Slip = f.explain(e.coach)
		default:
			stretch.Moves[i].Mistake = f.explain(e.coach)
			stretch.Moves[i].offerExercise()
		}
	}
	if err := e.coach.Err(); err != nil {
		return Stretch{}, err
	}
	return stretch, nil
}

// judge returns the coach's opinion, unless the solver has proved better.
func (e examiner) judge(pos rules.Position, nodes uint64) coach.Opinion {
	known, isSettled := e.settled[pos]
	if !isSettled {
		return e.coach.Judge(pos, nodes)
	}
	// The search has only to find a line to show.
	opinion := e.coach.Judge(pos, Nodes)
	switch {
	case opinion.Forced != 0 || pos.Over():
	case known.winner == pos.Turn():
		opinion = e.coach.Choose(pos, []rules.Move{known.move}, Nodes)
		opinion.Chances = 1
	default:
		opinion.Chances = 0
	}
	return opinion
}

// view is the opinion of a position, and the nodes that went into it.
type view struct {
	coach.Opinion
	pos     rules.Position
	nodes   uint64
	settled bool
}

func (e examiner) look(v *view, nodes uint64) (changed bool) {
	if v.nodes >= nodes || v.Forced != 0 {
		return false
	}
	v.Opinion = e.judge(v.pos, nodes)
	v.nodes = nodes
	return true
}

func (v *view) standing() Standing {
	return Standing{SideOf(v.pos.Turn()).Chances(percent(v.Chances)), v.Forced != 0 || v.settled || v.pos.Over()}
}

// survey judges the positions before, between and after some moves. It goes backwards, so that each search
// finds in the hash table what the game went on to show. Then it looks closer on both sides of every swing.
func (e examiner) survey(start rules.Position, moves []rules.Move) []view {
	views := make([]view, len(moves)+1)
	for i := len(moves); i >= 0; i-- {
		views[i].pos = fact.After(start, moves[:i]...)
		_, views[i].settled = e.settled[views[i].pos]
		e.look(&views[i], e.glanceNodes)
	}
	for again := true; again; {
		again = false
		for i := len(moves) - 1; i >= 0; i-- {
			if swing := views[i].standing().Chances - views[i+1].standing().Chances; max(swing, -swing) >= doubt {
				after := e.look(&views[i+1], e.closeNodes)
				before := e.look(&views[i], e.closeNodes)
				again = again || after || before
			}
		}
	}
	return views
}

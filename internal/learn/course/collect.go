package course

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

func (t turn) judgeCollect(try rules.Move) coach.Verdict {
	left := t.Marks()
	if left == 0 {
		left = t.Position().Pieces(red)
	}
	for _, m := range append(slices.Clip(t.played), try) {
		left &^= fact.Only(m.To)
	}
	after := t.After(t.pos, try)
	walk := walker{t.Exercise, map[errand]bool{}}
	switch {
	case left == 0:
		return solved(message.New("lesson.collected", nil))
	case walk.canVisit(errand{after, left}):
		return coach.Verdict{Outcome: coach.Right, Note: coach.Say(0, message.New("lesson.to-collect", message.Values{"squares": left}))}
	}
	for square := range left.All() {
		if !walk.canVisit(errand{after, fact.Only(square)}) {
			return wrong(fact.Only(square), message.New("lesson.why.out-of-reach", message.Values{"square": square}))
		}
	}
	return wrong(left, message.New("lesson.why.not-all", nil))
}

// errand is a position with the squares that are still to be visited.
type errand struct {
	pos  rules.Position
	left rules.SquareSet
}

// walker moves Blue's pieces alone, and remembers the errands that failed.
type walker struct {
	Exercise
	failed map[errand]bool
}

func (w walker) canVisit(e errand) bool {
	var inReach rules.SquareSet
	for square := range e.pos.Pieces(blue).All() {
		inReach |= fact.Cone(blue, square)
	}
	if e.left == 0 {
		return true
	}
	if e.left&^inReach != 0 || w.failed[e] {
		return false
	}
	for _, m := range e.pos.Moves() {
		if w.canVisit(errand{w.After(e.pos, m), e.left &^ fact.Only(m.To)}) {
			return true
		}
	}
	w.failed[e] = true
	return false
}

package course

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Guess judges an answer to who wins a [Race]. Right or wrong, the race is counted and then run.
func (e Exercise) Guess(winner rules.Side) coach.Verdict {
	pos := e.Position()
	var at [2]rules.Square
	for _, side := range []rules.Side{blue, red} {
		at[side], _ = fact.Leader(side, runners(pos, side))
	}
	ours, theirs := fact.StepsLeft(blue, at[blue]), fact.StepsLeft(red, at[red])
	verdict := coach.Verdict{Outcome: coach.Wrong, Note: coach.Say(fact.Only(at[blue]).With(at[red]),
		message.New("lesson.race.count", message.Values{"blue": at[blue], "ours": ours, "red": at[red], "theirs": theirs}))}
	for !pos.Over() {
		moves, side := pos.Moves(), pos.Turn()
		m := rules.Move{From: at[side]}
		m.To, _ = rules.SquareAt(m.From.File(), m.From.Rank()+[2]int{blue: 1, red: -1}[side])
		if !slices.Contains(moves, m) {
			m = moves[slices.IndexFunc(moves, func(other rules.Move) bool { return other.From == m.From })]
		}
		verdict.Line, at[side], pos = append(verdict.Line, m), m.To, fact.After(pos, m)
	}
	outcome, _ := pos.Outcome()
	why := message.New("lesson.race.fewer", message.Values{"side": outcome.Winner})
	if ours == theirs {
		why = message.New("lesson.race.first", message.Values{"side": outcome.Winner})
	}
	if verdict.Note.Messages = append(verdict.Note.Messages, why); winner == outcome.Winner {
		verdict.Outcome = coach.Solved
	}
	return verdict
}

// runners returns the pieces of side that have no enemy in their cone.
func runners(pos rules.Position, side rules.Side) (free rules.SquareSet) {
	for square := range pos.Pieces(side).All() {
		if fact.Cone(side, square)&pos.Pieces(side.Other()) == 0 {
			free = free.With(square)
		}
	}
	return free
}

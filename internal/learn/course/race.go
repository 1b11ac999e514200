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
	ours := fact.StepsLeft(blue, at[blue])
	theirs := fact.StepsLeft(red, at[red])
	verdict := coach.Verdict{Outcome: coach.Wrong, Note: coach.Say(fact.Only(at[blue]).With(at[red]),
		message.New("lesson.race.count", message.Values{"blue": at[blue], "ours": ours, "red": at[red], "theirs": theirs}))}
	for !pos.Over() {
		side := pos.Turn()
		m := runOn(pos, at[side])
		verdict.Line = append(verdict.Line, m)
		at[side] = m.To
		pos = fact.After(pos, m)
	}
	outcome, _ := pos.Outcome()
	why := message.New("lesson.race.fewer", message.Values{"side": outcome.Winner})
	if ours == theirs {
		why = message.New("lesson.race.first", message.Values{"side": outcome.Winner})
	}
	verdict.Note.Messages = append(verdict.Note.Messages, why)
	if winner == outcome.Winner {
		verdict.Outcome = coach.Solved
	}
	return verdict
}

// runOn moves a runner straight ahead, or diagonally if a piece of its own side is in the way.
func runOn(pos rules.Position, runner rules.Square) rules.Move {
	moves := slices.DeleteFunc(pos.Moves(), func(m rules.Move) bool { return m.From != runner })
	for _, m := range moves {
		if m.To.File() == runner.File() {
			return m
		}
	}
	return moves[0]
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

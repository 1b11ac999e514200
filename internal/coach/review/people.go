package review

import (
	"maps"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// ForPeople returns the review as the page shows it: every figure of chances is a person's, not the
// engine's. Losses, marks and accuracy stay as they are. The result must not be stored.
func (r Review) ForPeople() Review {
	trusted := r.trustsCertainties()
	r.Standing = r.Standing.forPeople(trusted)
	r.Moves = slices.Clone(r.Moves)
	blue := r.Chances
	for i := range r.Moves {
		m := &r.Moves[i]
		m.judged = new(m.Standing)
		m.Standing = m.Standing.forPeople(trusted)
		if m.Mistake != nil && m.Mistake.Cause.Code == coach.NoCause {
			*m = m.withFallFrom(blue)
		}
		m.Verdict = m.verdict(m.Side.Chances(blue), m.Ply == r.TurningPoint)
		blue = m.Chances
	}
	if r.Closing != nil {
		closing := *r.Closing
		closing.Messages = slices.Clone(closing.Messages)
		said := &closing.Messages[0]
		said.Values = maps.Clone(said.Values)
		said.Values["chances"] = Side(said.Values["side"].(string)).Chances(blue)
		r.Closing = &closing
	}
	return r
}

// verdict returns nil for a move on which the coach has no remark. The mover's chances before it are a person's.
func (m Move) verdict(before int, isTurningPoint bool) *message.Message {
	threwWin := m.Win != "" && m.Proven
	if !threwWin && !isTurningPoint && m.Mistake == nil {
		return nil
	}
	label := message.New("review.move", message.Values{"number": m.Number, "side": string(m.Side), "move": m.Text})
	switch {
	case threwWin:
		return new(message.New("review.comment.threw-win", message.Values{"move": label}))
	case isTurningPoint:
		return new(message.New("review.comment.turned", message.Values{"move": label}))
	case m.Mistake.Mark == Inaccuracy && m.IsWonBy(m.Side.Rules().Other()) && before < Recovered:
		// A light mark means that the engine saw little left to lose, but a person may still have been in the game.
		return new(message.New("review.comment.hastened", message.Values{"move": label}))
	}
	return new(message.New("review.comment.marked", message.Values{"move": label, "mark": string(m.Mistake.Mark)}))
}

// Graph returns a side's chances as the page shows them: at the start, and then after each move.
func (r Review) Graph(side rules.Side) []int {
	shown := func(s Standing) int { return SideOf(side).Chances(s.forPeople(r.trustsCertainties()).Chances) }
	graph := []int{shown(r.Standing)}
	for _, m := range r.Moves {
		graph = append(graph, shown(m.Standing))
	}
	return graph
}

// trustsCertainties is true of version 1, which did not note what was proven.
func (r Review) trustsCertainties() bool { return r.Engine == unrecorded }

// forPeople shows only a proven result as certain.
func (s Standing) forPeople(trusted bool) Standing {
	// An opinion that was rounded to 0 or 100 lies within half a point of it.
	const edge = 0.0025
	chances := float64(s.Chances) / 100
	if !s.Proven && !trusted {
		chances = min(max(chances, edge), 1-edge)
	}
	return Standing{percent(coach.ForPeople(chances)), s.Proven}
}

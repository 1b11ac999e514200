package course

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// inSight is the longest win of Red's that a beginner can be asked to see coming.
const inSight = 3

// judgeWin takes a puzzle's verdict, and puts it in simpler words. With no limit
// the whole horizon is allowed afresh at every turn, so any move that keeps the win is right.
func (t turn) judgeWin(try rules.Move) (coach.Verdict, error) {
	limit := t.Moves
	if limit == 0 {
		limit = len(t.played)/2 + 1 + coach.Horizon
	}
	verdict, err := puzzle.Puzzle{Position: t.Position(), Kind: puzzle.Win, Moves: limit}.Try(t.Coach, t.played, try)
	if err != nil || verdict.Outcome == coach.Aside {
		return verdict, err
	}
	after, reply := fact.After(t.pos, try), verdict.Line[0]
	switch end, over := fact.After(after, verdict.Line...).Outcome(); {
	case verdict.Outcome == coach.Right:
		return t.goesOnToWin(try, reply), nil
	case over && end.Winner == red && verdict.Note.Code != coach.Defended:
		return t.whyLost(try, verdict.Line), nil
	case after.IsCapture(reply):
		return wrong(0, message.New("lesson.why.stopped-by-capture", message.Values{"square": reply.To}), reply), nil
	}
	return wrong(0, message.New("lesson.why.stopped", message.Values{"from": reply.From, "to": reply.To}), reply), nil
}

// goesOnToWin says that a piece which was given away is no mishap, unless the exercise has its own words for that.
func (t turn) goesOnToWin(try, reply rules.Move) coach.Verdict {
	after := fact.After(t.pos, try)
	verdict := goesOn(after, reply)
	if _, remarked := t.remark(try); after.IsCapture(reply) && !remarked {
		verdict.Note.Messages = []message.Message{message.New("lesson.reply.lured", message.Values{"from": reply.From, "square": reply.To})}
	}
	return verdict
}

// judgeHold looks as far as the horizon from the start, so that a move which was accepted can be followed up.
func (t turn) judgeHold(try rules.Move) coach.Verdict {
	after, made := fact.After(t.pos, try), len(t.played)/2
	if loss := t.Coach.Settle(after, red, coach.Horizon-made); loss.Verdict == proof.Yes {
		return t.whyLost(try, loss.Line)
	}
	if made+1 >= t.Moves {
		return solved(message.New("lesson.held", nil))
	}
	return goesOn(after, t.mostTesting(after))
}

// mostTesting returns the move of Red's that the most answers fail against, and of those the boldest.
func (t turn) mostTesting(pos rules.Position) (best rules.Move) {
	most := -1
	for _, m := range pos.Moves() {
		next := fact.After(pos, m)
		failing := len(next.Moves()) - len(t.holding(next))
		if score := 8*failing + fact.StepsLeft(blue, m.To); score > most {
			best = m
			most = score
		}
	}
	return best
}

// holding returns Blue's moves after which no win of Red's is in sight.
func (t turn) holding(pos rules.Position) []rules.Move {
	return slices.DeleteFunc(pos.Moves(), func(m rules.Move) bool {
		return t.Coach.Settle(fact.After(pos, m), red, inSight).Verdict == proof.Yes
	})
}

// judgePlay lets every move stand, until a loss is in sight.
func (t turn) judgePlay(try rules.Move) coach.Verdict {
	after := fact.After(t.pos, try)
	if loss := t.Coach.Settle(after, red, inSight); loss.Verdict == proof.Yes {
		verdict := t.whyLost(try, loss.Line)
		if len(t.holding(t.pos)) == 0 {
			verdict.Note.Code = coach.TooLate
			verdict.Note.Messages = append(verdict.Note.Messages, message.New("lesson.why.too-late", nil))
		}
		return verdict
	}
	reply, _ := t.Computer.Play(after, t.Level, 0, nil)
	return goesOn(after, reply)
}

// whyLost explains the line by which Red wins after a try, by what is easiest to see in it.
func (t turn) whyLost(try rules.Move, line []rules.Move) coach.Verdict {
	after := fact.After(t.pos, try)
	first := line[0]
	last := line[len(line)-1]
	runner := fact.Origin(line)
	steps := fact.StepsLeft(red, runner)
	opened := fact.Gaps(after, blue) &^ fact.Gaps(t.pos, blue)
	waiting := fact.Cone(blue, try.To) & after.Pieces(red)
	racing := fact.StepsLeft(blue, try.To) <= fact.PastHalfway || t.Task == Win && fact.Cone(red, runner)&t.pos.Pieces(blue) == 0
	switch {
	case fact.StepsLeft(red, first.To) == 0:
		return wrong(0, message.New("lesson.why.walks-in", message.Values{"piece": runner}), line...)
	case after.IsCapture(first):
		return wrong(0, message.New("lesson.why.captured", message.Values{"square": first.To}), line...)
	case fact.StepsLeft(red, last.To) > 0:
		return wrong(0, message.New("lesson.why.all-captured", nil), line...)
	case opened.Has(last.From) && t.brings(try, len(line)):
		return wrong(fact.Only(last.From), message.New("lesson.why.gap", message.Values{"square": last.From, "piece": runner}), line...)
	case len(line) == 2*steps-1 && racing:
		return wrong(0, message.New("lesson.why.outrun", message.Values{"piece": runner, "steps": steps}), line...)
	case fact.StepsLeft(blue, try.To) <= fact.PastHalfway && waiting.Count() > 1:
		return wrong(0, message.New("lesson.why.held-up", message.Values{"square": try.To, "piece": runner}), line...)
	case len(line) == 2*steps-1:
		return wrong(0, message.New("lesson.why.runs-through", message.Values{"piece": runner, "steps": steps}), line...)
	}
	return wrong(0, message.New("lesson.why.breaks-through", message.Values{"piece": runner}), line...)
}

// brings reports whether a loss in so many plies is the try's doing: it was not
// coming anyway, or else the try is a capture, which dealt with what was.
func (t turn) brings(try rules.Move, plies int) bool {
	return t.pos.IsCapture(try) || t.Coach.Settle(fact.Pass(t.pos), red, (plies+1)/2).Verdict == proof.No
}

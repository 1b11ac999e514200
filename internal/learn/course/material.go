package course

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// judgeMaterial judges Safe, Defend and Gain, by the count of pieces once the captures are over.
func (t turn) judgeMaterial(try rules.Move) coach.Verdict {
	after, marked := fact.After(t.pos, try), soleSquare(t.Marks())
	if loss := t.Coach.Settle(after, red, inSight); loss.Verdict == proof.Yes {
		return t.whyLost(try, loss.Line)
	}
	lost, line := captures(after)
	gained := lead(after) - lead(t.Position()) - lost
	switch {
	case t.Task == Safe && try.From != marked:
		return aside(message.New("lesson.aside.move-marked", message.Values{"square": marked}))
	case gained < 0:
		return whyPieceIsLost(after, line)
	case t.Task == Gain:
		return t.judgeGain(try, gained, line)
	case t.Task == Defend && (try.From == marked || t.pos.IsCapture(try)):
		return aside(message.New("lesson.aside.bring-a-friend", message.Values{"square": marked}))
	case t.Task == Defend:
		return solved(message.New("lesson.backed-up", message.Values{"square": marked}))
	case fact.Attackers(after, red, try.To) != 0:
		return solved(message.New("lesson.backed-up", message.Values{"square": try.To}))
	}
	return solved(message.New("lesson.safe", message.Values{"square": try.To}))
}

// whyPieceIsLost shows the captures on a piece that hangs, which are easier to follow than any others that win one.
func whyPieceIsLost(pos rules.Position, line []rules.Move) coach.Verdict {
	if square, hangs := fact.Leader(blue, fact.Hanging(pos, blue)); hangs {
		line = nil
		for fact.Attackers(pos, pos.Turn(), square) != 0 {
			capture := rules.Move{From: soleSquare(fact.Attackers(pos, pos.Turn(), square)), To: square}
			line = append(line, capture)
			pos = fact.After(pos, capture)
		}
	}
	if len(line) == 1 {
		return wrong(0, message.New("lesson.why.lost-piece", message.Values{"square": line[0].To}), line...)
	}
	return wrong(0, message.New("lesson.why.lost-exchange", message.Values{"square": line[0].To}), line...)
}

// judgeGain has Red capture back even in vain, so that the learner finishes the exchange.
func (t turn) judgeGain(try rules.Move, gained int, line []rules.Move) coach.Verdict {
	after := fact.After(t.pos, try)
	defender, defended := fact.Leader(red, fact.Attackers(after, red, try.To))
	back := rules.Move{From: defender, To: try.To}
	switch {
	case !t.pos.IsCapture(try):
		return aside(message.New("lesson.aside.capture", nil))
	case gained == 0:
		// A capture elsewhere may do as well, but is harder to follow.
		if defended {
			if won, _ := captures(fact.After(after, back)); won == 0 {
				line = []rules.Move{back}
			}
		}
		return wrong(0, message.New("lesson.why.only-a-trade", message.Values{"square": line[0].To}), line...)
	case defended:
		return goesOn(after, back)
	}
	return solved(message.New("lesson.gained", nil))
}

// lead is how many more pieces Blue has than Red.
func lead(pos rules.Position) int { return pos.Pieces(blue).Count() - pos.Pieces(red).Count() }

// captures returns the most pieces that the side to move can win by captures alone, and how.
func captures(pos rules.Position) (won int, line []rules.Move) {
	for _, m := range pos.Moves() {
		if !pos.IsCapture(m) {
			continue
		}
		if lost, rest := captures(fact.After(pos, m)); 1-lost > won {
			won = 1 - lost
			line = append([]rules.Move{m}, rest...)
		}
	}
	return won, line
}

package review

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Mark says how bad a move is.
type Mark string

// The marks, from the lightest.
const (
	Inaccuracy Mark = "inaccuracy"
	Error      Mark = "mistake"
	Blunder    Mark = "blunder"
)

const (
	// A move earns each mark by losing at least so many points of chance.
	inaccuracyLoss = 10
	errorLoss      = 20
	blunderLoss    = 30
	// slipLoss is the least that a slip loses of a person's chances.
	slipLoss = 6
	// shownPlies is how much of an unproven line is worth showing.
	shownPlies = 6
)

// Mistake explains a marked move.
type Mistake struct {
	// Mark is empty for a slip.
	Mark Mark `json:"mark,omitempty"`
	// Cause is true after the move played and false after the better one. Its
	// code is [coach.NoCause] if no such fact was found.
	Cause coach.Note `json:"cause"`
	// Line is the move played and what follows.
	Line []string `json:"line"`
	// Better is the better move as players write it, and Reason what it does.
	Better     string     `json:"better"`
	Reason     coach.Note `json:"reason"`
	BetterLine []string   `json:"betterLine"`
	// Exercise reports that the move can be tried again: the position was not lost anyway.
	Exercise bool `json:"exercise"`
}

// option is a move, the position after it, and how that stands for the opponent.
type option struct {
	rules.Move
	after   rules.Position
	opinion coach.Opinion
}

func consider(c *coach.Coach, pos rules.Position, m rules.Move) option {
	after := fact.After(pos, m)
	return option{m, after, c.Judge(after, Nodes)}
}

// chances returns the mover's chances, in percent.
func (o option) chances() int { return 100 - percent(o.opinion.Chances) }

// forMover returns the opinion from before the move.
func (o option) forMover() coach.Opinion {
	turned := coach.Opinion{Chances: 1 - o.opinion.Chances, Line: append([]rules.Move{o.Move}, o.opinion.Line...), Forced: -o.opinion.Forced}
	if turned.Forced > 0 {
		turned.Forced++
	}
	return turned
}

// fall is a move that earns a mark or may be a slip, beside a better one. A slip has no mark.
type fall struct {
	pos            rules.Position
	played, better option
	mark           Mark
}

// weigh returns what a move loses and, if that calls for an explanation, its fall.
func (e examiner) weigh(before view, played option) (int, *fall) {
	best := before.Opinion
	if played.Move == best.Line[0] {
		return 0, nil
	}
	loss := max(percent(best.Chances)-played.chances(), 0)
	if loss < inaccuracyLoss && !turnsOnPlainWin(best, played) && !slips(best.Chances, 1-played.opinion.Chances) {
		return loss, nil
	}
	// The fall may only be the engine seeing one move further, so both moves are searched alike.
	after := fact.After(before.pos, best.Line[0])
	return compare(before.pos, played, option{best.Line[0], after, e.judge(after, e.closeNodes)})
}

// slips reports whether a fall between two chances takes much from a person who is behind.
// The engine thinks such a position all but lost, and so sees little loss in it.
func slips(from, to float64) bool {
	return from < 0.5 && percent(coach.ForPeople(from)-coach.ForPeople(to)) >= slipLoss
}

// turnsOnPlainWin reports whether the move allows a short win that could be
// avoided, or lets one slip altogether. That is marked however little it costs.
func turnsOnPlainWin(best coach.Opinion, played option) bool {
	allowed := played.opinion.Forced
	missesWin := best.Forced > 0 && best.Forced <= coach.PlainWin && allowed >= 0 && !played.after.Over()
	allowsWin := allowed > 0 && allowed <= coach.PlainWin && best.Forced >= 0
	return missesWin || allowsWin
}

func compare(pos rules.Position, played, better option) (int, *fall) {
	loss := max(better.chances()-played.chances(), 0)
	var mark Mark
	switch {
	case loss >= blunderLoss:
		mark = Blunder
	case loss >= errorLoss:
		mark = Error
	case loss >= inaccuracyLoss || turnsOnPlainWin(better.forMover(), played):
		mark = Inaccuracy
	case !slips(1-better.opinion.Chances, 1-played.opinion.Chances):
		return loss, nil
	}
	return loss, &fall{pos, played, better, mark}
}

// explain says why the move is worse. It returns nil for a slip that has no concrete cause.
func (f fall) explain(c *coach.Coach) *Mistake {
	q := newInquiry(c, f.pos, f.played, f.better)
	found := q.explain()
	if f.mark == "" && found.note.Code == coach.NoCause {
		return nil
	}
	return &Mistake{
		Mark:       f.mark,
		Cause:      found.note,
		Line:       spell(c, f.played, found.line),
		Better:     notation.MoveText(f.pos, f.better.Move),
		Reason:     c.Reason(f.pos, q.better.forMover()),
		BetterLine: spell(c, f.better, shown(q.better.opinion)),
	}
}

// shown returns all of a proven line, and the start of any other.
func shown(opinion coach.Opinion) []rules.Move {
	if opinion.Forced != 0 {
		return opinion.Line
	}
	return opinion.Line[:min(len(opinion.Line), shownPlies-1)]
}

// spell writes a line out. It plays on where the engine's line breaks off early,
// as it does when the rest was already in the hash table.
func spell(c *coach.Coach, first option, rest []rules.Move) []string {
	end := fact.After(first.after, rest...)
	for len(rest) < shownPlies-1 && !end.Over() {
		next := c.Judge(end, Nodes/20).Line[0]
		rest = append(slices.Clip(rest), next)
		end = fact.After(end, next)
	}
	line := []string{first.String()}
	for _, m := range rest {
		line = append(line, m.String())
	}
	return line
}

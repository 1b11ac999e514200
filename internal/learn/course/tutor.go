package course

import (
	"errors"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// Computer plays Red where a position is played out. An engine is one.
type Computer interface {
	Play(pos rules.Position, strength level.Level, seed uint64, stop func() bool) (rules.Move, bool)
}

// Tutor judges the exercises that are answered by moves. It keeps no state of
// theirs: each question comes with the moves so far.
type Tutor struct {
	Coach    *coach.Coach
	Computer Computer
}

// turn is the learner's turn in an exercise.
type turn struct {
	Tutor
	Exercise
	played []rules.Move
	pos    rules.Position
}

var errNoTurn = errors.New("it is not the learner's turn to move")

func (t Tutor) reach(e Exercise, played []rules.Move) (turn, error) {
	pos := e.Position()
	for _, m := range played {
		if _, err := pos.Play(m); err != nil {
			return turn{}, errors.New(m.String() + " cannot have been played: " + err.Error())
		}
		pos = e.After(pos, m)
	}
	if pos.Over() || pos.Turn() != blue || e.Task == Tap || e.Task == Race {
		return turn{}, errNoTurn
	}
	return turn{t, e, played, pos}, nil
}

// Try judges a move. An illegal move gives a [rules.MoveError].
func (t Tutor) Try(e Exercise, played []rules.Move, try rules.Move) (coach.Verdict, error) {
	now, err := t.reach(e, played)
	if err != nil {
		return coach.Verdict{}, err
	}
	if _, err := now.pos.Play(try); err != nil {
		return coach.Verdict{}, err
	}
	verdict, err := now.judge(try)
	if err != nil {
		return coach.Verdict{}, err
	}
	switch remark, remarked := now.remark(try); {
	case verdict.Outcome == coach.Solved && e.Learned != "":
		verdict.Note.Messages = append(verdict.Note.Messages, e.Learned.Message())
	case !remarked || e.Task == Choose:
	case verdict.Outcome == coach.Right:
		verdict.Note.Messages = append(verdict.Note.Messages, remark.Says.Message())
	default:
		verdict.Note.Messages = []message.Message{remark.Says.Message()}
	}
	return verdict, t.Coach.Err()
}

func (t turn) judge(try rules.Move) (coach.Verdict, error) {
	switch after := fact.After(t.pos, try); {
	case t.Task == Rule:
		rule, _ := t.rule()
		return rule.Try(try)
	case t.Task == Collect:
		return t.judgeCollect(try), nil
	case after.Over():
		return solved(message.New("lesson.won", nil)), nil
	case t.Task == Win:
		return t.judgeWin(try)
	case t.Task == Hold:
		return t.judgeHold(try), nil
	case t.Task == Choose:
		return t.judgeChoice(try), nil
	case t.Task == Play:
		return t.judgePlay(try), nil
	}
	return t.judgeMaterial(try), nil
}

// hintNodes is enough for the engine to win what is given to be played out.
const hintNodes = 20_000

// Hint returns a right move.
func (t Tutor) Hint(e Exercise, played []rules.Move) (rules.Move, error) {
	now, err := t.reach(e, played)
	if err != nil {
		return rules.Move{}, err
	}
	if e.Best != "" && len(played) == 0 {
		return readMoves(e.Best)[0], nil
	}
	if e.Task == Win || e.Task == Play {
		// The fastest win, so that following hints gets somewhere.
		return t.Coach.Judge(now.pos, hintNodes).Line[0], t.Coach.Err()
	}
	for _, m := range now.pos.Moves() {
		if verdict, err := now.judge(m); err != nil || verdict.Outcome.Accepted() {
			return m, errors.Join(err, t.Coach.Err())
		}
	}
	return rules.Move{}, errors.New("these moves have left the solution")
}

// RemarkOn returns the exercise's own words for a first move.
func (e Exercise) RemarkOn(first rules.Move) (Remark, bool) {
	for _, name := range []string{first.String(), first.From.String()} {
		if i := slices.IndexFunc(e.Remarks, func(r Remark) bool { return slices.Contains(r.On, name) }); i >= 0 {
			return e.Remarks[i], true
		}
	}
	return Remark{}, false
}

// remark returns the exercise's own words for a try, which it has for first moves only.
func (t turn) remark(try rules.Move) (Remark, bool) {
	remark, found := t.RemarkOn(try)
	return remark, found && len(t.played) == 0
}

func (t turn) judgeChoice(try rules.Move) coach.Verdict {
	remark, offered := t.RemarkOn(try)
	switch {
	case !offered:
		return aside(message.New("lesson.aside.follow-an-arrow", nil))
	case try.String() == t.Best:
		return solved(remark.Says.Message())
	case remark.Reply != "":
		return wrong(0, remark.Says.Message(), readMoves(remark.Reply)...)
	}
	opened := fact.Gaps(fact.After(t.pos, try), blue) &^ fact.Gaps(t.pos, blue)
	return wrong(opened, remark.Says.Message())
}

func solved(said message.Message) coach.Verdict {
	return coach.Verdict{Outcome: coach.Solved, Note: coach.Say(0, said)}
}

// aside takes a move back, and does not hold it against the learner.
func aside(said message.Message) coach.Verdict {
	return coach.Verdict{Outcome: coach.Aside, Note: coach.Say(0, said)}
}

func wrong(squares rules.SquareSet, why message.Message, line ...rules.Move) coach.Verdict {
	return coach.Verdict{Outcome: coach.Wrong, Note: coach.Say(squares, why), Line: line}
}

// goesOn accepts a move, and tells Red's reply to it.
func goesOn(after rules.Position, reply rules.Move) coach.Verdict {
	said := message.New("lesson.reply.step", message.Values{"from": reply.From, "to": reply.To})
	if after.IsCapture(reply) {
		said = message.New("lesson.reply.capture", message.Values{"square": reply.To})
	}
	return coach.Verdict{Outcome: coach.Right, Note: coach.Say(0, said), Line: []rules.Move{reply}}
}

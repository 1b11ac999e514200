package review

import (
	"cmp"
	"errors"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// worthAProof is the engine's chance, in percent, below which a try is refused without a wait for the solver.
const worthAProof = 15

var errNoExercise = errors.New("that move of the review is no exercise in this position")

// Retry judges a try in the position before a marked move that is an exercise.
// An illegal try gives a [rules.MoveError].
func Retry(c *coach.Coach, pos rules.Position, marked Move, try rules.Move) (coach.Verdict, error) {
	wrong := marked.Mistake
	if wrong == nil || !wrong.Exercise || !wrong.fits(pos) {
		return coach.Verdict{}, errNoExercise
	}
	if _, err := pos.Play(try); err != nil {
		return coach.Verdict{}, err
	}
	if try == Replay(pos, wrong.Line)[0] {
		return coach.Verdict{Outcome: coach.Wrong, Note: coach.Say(0, message.New("coach.retry.same-move", nil))}, nil
	}
	better := Replay(pos, wrong.BetterLine)[0]
	if try == better {
		return praise(ReasonFor(c, pos, try), message.New("coach.retry.best", nil)), c.Err()
	}
	q := newInquiry(c, pos, consider(c, pos, try), consider(c, pos, better))
	// The review has looked far ahead already, and holds each line that it proved whole.
	q.horizon[q.side] = max(coach.Horizon, len(wrong.BetterLine)/2)
	q.horizon[q.enemy] = max(coach.Horizon, len(wrong.Line)/2)
	mends := q.mends(marked)
	if marked.Win != "" {
		// Where a deep review has proved a win, only another proof will do. A short one has been looked for above.
		mends = q.played.opinion.Forced < 0
		if chances := q.played.chances(); !mends && chances >= worthAProof {
			verdict, proved, err := bySolver(c, q.played.after)
			if proved || err != nil || chances >= 50 {
				return verdict, err
			}
		}
	}
	if !mends {
		found := q.explain()
		line := Replay(pos, spell(c, q.played, found.line))
		if code := found.note.Code; code == coach.LostPiece || code == coach.LostExchange {
			line = throughExchange(line)
		}
		return coach.Verdict{Outcome: coach.Wrong, Note: q.withoutAnswer(found.note, wrong), Line: line[1:]}, c.Err()
	}
	reason := c.Reason(pos, q.played.forMover())
	if reason.Code == coach.NoReason {
		reason.Messages = nil // that sentence would call the try the best move
	}
	return praise(reason, message.New("coach.retry.good", nil)), c.Err()
}

// bySolver judges the position after a try that was to keep a proven win.
func bySolver(c *coach.Coach, after rules.Position) (verdict coach.Verdict, proved bool, err error) {
	winner, proved, err := c.Solve(after)
	switch {
	case !proved:
		// The try may well win, so it is not held against the player.
		verdict = coach.Verdict{Outcome: coach.Aside, Note: coach.Say(0, message.New("coach.retry.unproven", nil))}
	case winner == after.Turn():
		verdict = coach.Verdict{Outcome: coach.Wrong, Note: coach.Say(0, message.New("coach.retry.proven-loss", nil))}
	default:
		verdict = coach.Verdict{Outcome: coach.Solved, Note: coach.Say(0, message.New("coach.retry.proven-win", nil))}
	}
	return verdict, proved, cmp.Or(err, c.Err())
}

// throughExchange ends a try's line with the captures that the reply begins, so that the board shows what is told.
func throughExchange(line []rules.Move) []rules.Move {
	end := 2
	for end < len(line) && line[end].To == line[1].To {
		end++
	}
	return line[:end]
}

// ReasonFor says what the best move of a position does.
func ReasonFor(c *coach.Coach, pos rules.Position, best rules.Move) coach.Note {
	return c.Reason(pos, consider(c, pos, best).forMover())
}

func praise(reason coach.Note, verdict message.Message) coach.Verdict {
	reason.Messages = slices.Insert(reason.Messages, 0, verdict)
	return coach.Verdict{Outcome: coach.Solved, Note: reason}
}

// mends reports whether the move tried is free of what spoilt the marked one. It must not
// lose by force, must keep a forced win that was missed, and must win back at least half of the chances.
func (q *inquiry) mends(marked Move) bool {
	// This proof has no budget, since one that was cut short would pass the try.
	if loss := q.coach.Settle(q.played.after, q.enemy, q.horizon[q.enemy]); loss.Verdict == proof.Yes {
		q.played.opinion = coach.Opinion{Chances: 1, Line: loss.Line, Forced: loss.Moves}
		return false
	}
	if marked.Mistake.Cause.Code == coach.MissedWin {
		win := q.coach.ProveWith(2*farNodes, q.played.after, q.side, q.horizon[q.side])
		if win.Verdict == proof.Yes {
			q.played.opinion = coach.Opinion{Line: win.Line, Forced: -win.Moves}
		}
		return win.Verdict == proof.Yes
	}
	loss := q.better.chances() - q.played.chances()
	return loss < inaccuracyLoss && 2*loss <= marked.Loss && !turnsOnPlainWin(q.better.forMover(), q.played)
}

// withoutAnswer keeps a cause from pointing at the move that is to be found, or at a graph that is not there.
func (q *inquiry) withoutAnswer(cause coach.Note, wrong *Mistake) coach.Note {
	vague := cause.Code == coach.NoCause || cause.Code == coach.MissedAttack
	switch {
	case cause.Code == coach.MissedCapture:
		return coach.Tell(cause.Code, 0, message.New("coach.retry.missed-capture", message.Values{"side": q.side}))
	case cause.Code == coach.MissedAdvance:
		return coach.Tell(cause.Code, 0, message.New("coach.retry.missed-advance", message.Values{"side": q.side}))
	case vague && wrong.Cause.Code == coach.MissedWin:
		return coach.Tell(coach.MissedWin, 0, message.New("coach.retry.win-elsewhere", nil))
	case vague:
		return coach.Tell(coach.NoCause, 0, message.New("coach.retry.weaker", message.Values{"side": q.side, "chances": percent(coach.ForPeople(1 - q.played.opinion.Chances))}))
	}
	return cause
}

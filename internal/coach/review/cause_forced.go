package review

import (
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// nearlyWon is the engine's chance, in percent, from which a game counts as decided.
	nearlyWon = 85
	// Where a side's chances reach likelyForced, wins are looked for up to farHorizon.
	likelyForced = 94
	farHorizon   = 12
	// farNodes is the budget of such a proof.
	farNodes = 200_000
)

// decidesTheRound finds a forced win that the move allows or misses. If both,
// it tells of the shorter, which is the easier to learn from.
func (q *inquiry) decidesTheRound() (finding, bool) {
	allowed, allows := q.onlyAfter(q.played, q.better, q.enemy, 100-q.played.chances())
	missed, misses := q.onlyAfter(q.better, q.played, q.side, q.better.chances())
	// A proof replaces the engine's line, so that the words and the lines agree.
	if allows {
		q.played.opinion.Line = allowed.Line
		q.played.opinion.Forced = allowed.Moves
	}
	if misses {
		q.better.opinion.Line = missed.Line
		q.better.opinion.Forced = -missed.Moves
	}
	switch {
	case allows && (!misses || allowed.Moves <= missed.Moves):
		return q.found(q.allows(allowed).Claiming(q.played.after, q.enemy, allowed.Moves)), true
	case misses && missed.Moves == 0:
		return q.found(coach.Tell(coach.MissedWin, fact.Only(q.better.To),
			message.New("coach.cause.missed-win-at-once", message.Values{"side": q.side}))), true
	case misses:
		return q.found(coach.Tell(coach.MissedWin, 0,
			message.New("coach.cause.missed-win", message.Values{"side": q.side, "moves": missed.Moves + 1})).
			Claiming(q.better.after, q.side, missed.Moves)), true
	}
	return finding{}, false
}

// onlyAfter proves that winner wins by force after one move, and not as soon
// after the other.
func (q *inquiry) onlyAfter(with, without option, winner rules.Side, chances int) (proof.Result, bool) {
	if chances < likelyForced {
		return proof.Result{}, false
	}
	win := q.coach.ProveWith(farNodes, with.after, winner, q.horizon[winner])
	if win.Verdict != proof.Yes {
		return win, false
	}
	return win, q.coach.ProveWith(farNodes, without.after, winner, max(win.Moves, coach.Horizon)).Verdict == proof.No
}

// allows tells how the move lets the enemy win.
func (q *inquiry) allows(win proof.Result) coach.Note {
	first, runner := win.Line[0], fact.Origin(win.Line)
	opening := notation.MoveText(q.played.after, first)
	if win.Moves == 1 {
		return coach.Tell(coach.AllowedWin, fact.Only(runner),
			message.New("coach.cause.allowed-win-at-once", message.Values{"side": q.enemy, "move": opening}))
	}
	if gap := win.Line[len(win.Line)-1].From; q.openedGaps().Has(gap) {
		return coach.Tell(coach.MovedGuard, fact.Only(gap).With(runner),
			message.New("coach.cause.opened-gap", message.Values{"square": gap, "side": q.enemy, "piece": runner, "moves": win.Moves}))
	}
	if own, ok := q.losesRace(win); ok {
		return coach.Tell(coach.LostRace, fact.Only(runner).With(fact.Origin(own.Line)),
			message.New("coach.cause.lost-race", message.Values{"side": q.side, "needed": own.Moves, "moves": win.Moves, "move": opening})).Claiming(fact.Pass(q.played.after), q.side, own.Moves)
	}
	// A learner cannot follow a long win, but can see what it starts from.
	if win.Moves > coach.Countable {
		if seen, ok := q.onTheBoard(); ok && len(seen.line) > 0 && seen.line[0] == first {
			seen.note.Code = coach.AllowedWin
			seen.note.Messages = append(seen.note.Messages, message.New("coach.cause.now-wins", message.Values{"side": q.enemy, "moves": win.Moves}))
			return seen.note
		}
	}
	if runner == first.From {
		return coach.Tell(coach.AllowedWin, fact.Only(runner),
			message.New("coach.cause.let-through", message.Values{"side": q.enemy, "piece": runner, "moves": win.Moves, "move": opening}))
	}
	return coach.Tell(coach.AllowedWin, fact.Only(first.From).With(first.To),
		message.New("coach.cause.allowed-win", message.Values{"side": q.enemy, "moves": win.Moves, "move": opening}))
}

// openedGaps returns the squares before the home row that only the move played leaves unguarded.
func (q *inquiry) openedGaps() rules.SquareSet {
	return fact.Gaps(q.played.after, q.side) &^ fact.Gaps(q.before, q.side) &^ fact.Gaps(q.better.after, q.side)
}

// losesRace reports whether the mover, given the turn, would win about as fast.
func (q *inquiry) losesRace(win proof.Result) (proof.Result, bool) {
	if win.Moves > coach.Countable {
		return proof.Result{}, false
	}
	own := q.coach.Prove(fact.Pass(q.played.after), q.side, win.Moves+1)
	return own, own.Verdict == proof.Yes && own.Moves >= win.Moves
}

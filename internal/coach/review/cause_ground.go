package review

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// footing is how safe a piece is on the square that it steps to.
type footing int

const (
	noFooting footing = iota // the step is no quiet move, or loses the piece
	tradable
	unattacked
)

func footingOf(pos rules.Position, m rules.Move) footing {
	next, err := pos.Play(m)
	if err != nil || pos.IsCapture(m) {
		return noFooting
	}
	switch exchange := fact.ExchangeOn(next, pos.Turn(), m.To); {
	case exchange.Lost():
		return noFooting
	case exchange.Attackers != 0:
		return tradable
	}
	return unattacked
}

// footingOn returns the best footing that the side to move can get on the square.
func footingOn(pos rules.Position, s rules.Square) footing {
	best := noFooting
	for _, m := range pos.Moves() {
		if m.To == s {
			best = max(best, footingOf(pos, m))
		}
	}
	return best
}

// movesGuard finds that the move opens a gap before the home row, and an enemy piece is
// near it, or a step further off and on its way.
func (q *inquiry) movesGuard() (finding, bool) {
	const near = 2
	for gap := range q.openedGaps().All() {
		runner, ok := fact.Leader(q.enemy, fact.Cone(q.side, gap)&q.played.after.Pieces(q.enemy))
		steps := fact.StepsLeft(q.enemy, runner) - 1
		comes := slices.ContainsFunc(shown(q.played.opinion), func(m rules.Move) bool {
			return m.From == runner && fact.Cone(q.side, gap).Has(m.To)
		})
		if ok && (steps <= near || steps == near+1 && comes) {
			said := message.New("coach.cause.moved-guard", message.Values{"square": gap, "steps": steps, "side": q.enemy, "piece": runner})
			if gap == q.played.To {
				said = message.New("coach.cause.exposed-guard", message.Values{"square": gap, "steps": steps, "side": q.enemy, "piece": runner})
			}
			return q.found(coach.Tell(coach.MovedGuard, fact.Only(gap).With(runner), said)), true
		}
	}
	return finding{}, false
}

// letsPieceIn finds that an enemy piece can step past halfway more safely than any could
// on that square after the better move.
func (q *inquiry) letsPieceIn() (finding, bool) {
	line, ok := q.punishment(func(m rules.Move) bool {
		return fact.StepsLeft(q.enemy, m.To) <= fact.PastHalfway && footingOf(q.played.after, m) > footingOn(q.better.after, m.To)
	})
	if !ok {
		return finding{}, false
	}
	step, steps := line[0], fact.StepsLeft(q.enemy, line[0].To)
	said := message.New("coach.cause.gave-up-square", message.Values{"square": step.To, "side": q.enemy, "piece": step.From, "steps": steps})
	if footingOf(q.played.after, step) == unattacked {
		said = message.New("coach.cause.left-square", message.Values{"square": step.To, "side": q.enemy, "piece": step.From, "steps": steps})
	}
	return finding{coach.Tell(coach.LetPieceIn, fact.Only(step.From).With(step.To), said), line}, true
}

// leavesTheDefence finds that an enemy piece goes on past halfway, and the moved piece has
// left the heart of its cone, where the better move keeps more defenders.
func (q *inquiry) leavesTheDefence() (finding, bool) {
	const heart = 2 // files to each side
	line := shown(q.played.opinion)
	for i := 0; i < len(line); i += 2 {
		attacker, post := fact.Origin(line[:i+1]), line[i].To
		cone := fact.Cone(q.enemy, post)
		across := post.File() - q.played.From.File()
		wasInTheWay := cone.Has(q.played.From) && max(across, -across) <= heart
		isOutOfTheWay := !fact.Cone(q.enemy, attacker).Has(q.played.To)
		fewerDefend := (cone & q.played.after.Pieces(q.side)).Count() < (cone & q.better.after.Pieces(q.side)).Count()
		if fact.StepsLeft(q.enemy, post) <= fact.PastHalfway && wasInTheWay && isOutOfTheWay && fewerDefend {
			return q.found(coach.Tell(coach.LeftDefence, fact.Only(attacker).With(q.played.To),
				message.New("coach.cause.left-defence", message.Values{"side": q.enemy, "piece": attacker, "square": post}),
				message.New("coach.cause.no-way-back", message.Values{"square": q.played.To}))), true
		}
	}
	return finding{}, false
}

// missesAdvance finds that the better move gets a piece past halfway, and after the move
// played the enemy's best reply makes that square less safe.
func (q *inquiry) missesAdvance() (finding, bool) {
	post, line := q.better.To, q.played.opinion.Line
	if len(line) == 0 || q.played.To == post || fact.StepsLeft(q.side, post) > fact.PastHalfway {
		return finding{}, false
	}
	steps := fact.StepsLeft(q.side, post)
	reply := notation.MoveText(q.played.after, line[0])
	later := footingOn(fact.After(q.played.after, line[0]), post)
	if later >= footingOf(q.before, q.better.Move) {
		return finding{}, false
	}
	said := message.New("coach.cause.missed-advance", message.Values{"square": post, "steps": steps, "move": reply})
	if later == tradable {
		said = message.New("coach.cause.missed-safe-advance", message.Values{"square": post, "steps": steps, "move": reply})
	}
	return q.found(coach.Tell(coach.MissedAdvance, fact.Only(post), said)), true
}

// runsAlone finds that the move takes a piece past halfway with no defender, towards
// squares that are all guarded. The better move does no such thing.
func (q *inquiry) runsAlone() (finding, bool) {
	alone := func(o option) bool {
		steps := fact.StepsLeft(q.side, o.To)
		return steps > 1 && steps <= fact.PastHalfway && !q.before.IsCapture(o.Move) &&
			fact.Attackers(o.after, q.side, o.To) == 0 && fact.Cone(q.side, o.To)&fact.Gaps(o.after, q.enemy) == 0
	}
	if !alone(q.played) || alone(q.better) {
		return finding{}, false
	}
	said := message.New("coach.cause.ran-alone", message.Values{"square": q.played.To, "side": q.enemy})
	return q.found(coach.Tell(coach.RanAlone, fact.Only(q.played.To), said)), true
}

// invitesAttack finds that the move takes a piece up to halfway or past it with no defender, where the
// enemy gains by attacking it. The better move's piece is open to no such attack.
func (q *inquiry) invitesAttack() (finding, bool) {
	attacksLonePiece := func(o option) func(rules.Move) bool {
		exchange := fact.ExchangeOn(o.after, q.side, o.To)
		alone := exchange == fact.Exchange{} && !q.before.IsCapture(o.Move) && fact.StepsLeft(q.side, o.To) <= fact.UpToHalfway
		return func(reply rules.Move) bool {
			return alone && fact.Attacks(q.enemy, fact.Only(reply.To)).Has(o.To) && footingOf(o.after, reply) != noFooting
		}
	}
	if slices.ContainsFunc(q.better.after.Moves(), attacksLonePiece(q.better)) {
		return finding{}, false
	}
	line, ok := q.punishment(attacksLonePiece(q.played))
	if !ok {
		return finding{}, false
	}
	attack := notation.MoveText(q.played.after, line[0])
	said := message.New("coach.cause.invited-attack", message.Values{"square": q.played.To, "side": q.enemy, "move": attack})
	return finding{coach.Tell(coach.RanAlone, fact.Only(q.played.To).With(line[0].To), said), line}, true
}

// The two causes below show no harm within a few moves, so they come after all that do.

// leavesHome finds that the move takes a guard off the home row with nothing to capture, and the better move
// keeps them all. A corner piece is no such guard: it covers only one square.
func (q *inquiry) leavesHome() (finding, bool) {
	posts := func(m rules.Move) rules.SquareSet {
		return fact.Attacks(q.side, fact.Only(m.From)&fact.Row(q.side, fact.HomeSteps))
	}
	left := posts(q.played.Move)
	if left.Count() < 2 || q.before.IsCapture(q.played.Move) || posts(q.better.Move).Count() == 2 {
		return finding{}, false
	}
	return q.found(coach.Tell(coach.LeftHome, left, message.New("coach.cause.left-home", message.Values{"squares": left}))), true
}

// missesAttack finds that the better move safely threatens to win a piece that has come out, and the move played threatens none.
func (q *inquiry) missesAttack() (finding, bool) {
	threatened := fact.Hanging(q.better.after, q.enemy) & fact.Attacks(q.side, fact.Only(q.better.To))
	target, ok := fact.Leader(q.enemy, threatened)
	if !ok || q.before.IsCapture(q.better.Move) || fact.Hanging(q.better.after, q.side) != 0 || fact.Hanging(q.played.after, q.enemy) != 0 {
		return finding{}, false
	}
	return q.found(coach.Tell(coach.MissedAttack, fact.Only(target),
		message.New("coach.cause.missed-attack", message.Values{"side": q.enemy, "piece": target}))), true
}

package coach

import (
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// hintNodes keeps a hint well within half a second in a browser.
const hintNodes = 100_000

// Hint is a good move and why it is good.
type Hint struct {
	Move   rules.Move
	Reason Note
}

// Hint suggests a move. A finished round gives [rules.RoundOver].
func (c *Coach) Hint(pos rules.Position) (Hint, error) {
	if pos.Over() {
		return Hint{}, rules.RoundOver
	}
	opinion := c.Judge(pos, hintNodes)
	return Hint{opinion.Line[0], c.Reason(pos, opinion)}, c.Err()
}

// Reason says what the first move of an opinion's line does. It gives the
// weightiest fact that holds, and invents none when the move is only good.
func (c *Coach) Reason(pos rules.Position, opinion Opinion) Note {
	m := opinion.Line[0]
	s := candidate{before: pos, after: fact.After(pos, m), Move: m, side: pos.Turn(), enemy: pos.Turn().Other()}
	for _, reason := range []func() (Note, bool){
		func() (Note, bool) { return s.wins(opinion.Forced) },
		func() (Note, bool) { return c.holdsLongest(s, -opinion.Forced) },
		s.mustCapture,
		func() (Note, bool) { return c.stopsThreat(s) },
		s.captures, s.rescues, s.attacks, s.advances, s.covers, s.supports, s.blocks, s.develops,
	} {
		if note, ok := reason(); ok {
			return note
		}
	}
	return Tell(NoReason, 0, message.New("coach.reason.best-chances", nil))
}

// candidate is a move with the positions around it.
type candidate struct {
	before, after rules.Position
	rules.Move
	side, enemy rules.Side
}

func (s candidate) wins(forced int) (Note, bool) {
	switch {
	case s.after.Over():
		return Tell(WinsNow, fact.Only(s.To), message.New("coach.reason.wins-now", nil)), true
	case forced > 0:
		said := message.New("coach.reason.wins-by-force", message.Values{"moves": forced})
		return Tell(WinsByForce, fact.Only(s.To), said).Claiming(s.after, s.side, forced-1), true
	}
	return Note{}, false
}

// holdsLongest asks about the position itself: that one move loses says nothing of the others.
func (c *Coach) holdsLongest(s candidate, moves int) (Note, bool) {
	if moves <= 0 || c.Prove(s.before, s.enemy, moves).Verdict != proof.Yes {
		return Note{}, false
	}
	said := message.New("coach.reason.holds-longest", message.Values{"side": s.enemy, "moves": moves})
	return Tell(HoldsLongest, 0, said).Claiming(s.before, s.enemy, moves), true
}

func (s candidate) mustCapture() (Note, bool) {
	if !s.before.IsCapture(s.Move) || fact.StepsLeft(s.enemy, s.To) != 1 {
		return Note{}, false
	}
	return Tell(MustCapture, fact.Only(s.To), message.New("coach.reason.must-capture", message.Values{"square": s.To})), true
}

func (c *Coach) stopsThreat(s candidate) (Note, bool) {
	passed := fact.Pass(s.before)
	threat := c.Prove(passed, s.enemy, Countable)
	if threat.Verdict != proof.Yes || c.Prove(s.after, s.enemy, Horizon).Verdict != proof.No {
		return Note{}, false
	}
	first := threat.Line[0]
	said := message.New("coach.reason.stops-threat", message.Values{"side": s.enemy, "moves": threat.Moves, "move": notation.MoveText(passed, first)})
	return Tell(StopsThreat, fact.Only(first.From), said).Claiming(passed, s.enemy, threat.Moves), true
}

func (s candidate) captures() (Note, bool) {
	if !s.before.IsCapture(s.Move) {
		return Note{}, false
	}
	exchange := fact.ExchangeOn(s.before, s.enemy, s.To)
	target := fact.Only(s.To)
	switch steps := fact.StepsLeft(s.enemy, s.To); {
	case exchange.Defenders == 0:
		return Tell(CapturesFree, target, message.New("coach.reason.captures-free", message.Values{"square": s.To})), true
	case exchange.Lost():
		return Tell(WinsExchange, target, message.New("coach.reason.wins-exchange", message.Values{"square": s.To})), true
	case steps <= fact.PastHalfway:
		return Tell(TradesLeader, target,
			message.New("coach.reason.trades-leader", message.Values{"square": s.To, "steps": steps})), true
	}
	return Tell(Trades, target, message.New("coach.reason.trades", message.Values{"square": s.To})), true
}

func (s candidate) rescues() (Note, bool) {
	saved, ok := fact.Leader(s.side, fact.Hanging(s.before, s.side))
	switch {
	case !ok || fact.Hanging(s.after, s.side) != 0:
		return Note{}, false
	case saved == s.From:
		return Tell(Escapes, fact.Only(saved), message.New("coach.reason.escapes", message.Values{"square": saved})), true
	}
	return Tell(Defends, fact.Only(saved), message.New("coach.reason.defends", message.Values{"square": saved})), true
}

func (s candidate) attacks() (Note, bool) {
	exchange := fact.ExchangeOn(s.after, s.side, s.To)
	if exchange.Attackers == 0 || exchange.Lost() {
		return Note{}, false
	}
	if victim, ok := fact.Leader(s.enemy, fact.Hanging(s.after, s.enemy)&exchange.Attackers); ok {
		return Tell(Attacks, fact.Only(victim), message.New("coach.reason.attacks", message.Values{"square": victim})), true
	}
	return Tell(Challenges, exchange.Attackers,
		message.New("coach.reason.challenges", message.Values{"targets": exchange.Attackers, "defenders": exchange.Defenders})), true
}

func (s candidate) advances() (Note, bool) {
	steps := fact.StepsLeft(s.side, s.To)
	if steps > fact.PastHalfway || fact.Attackers(s.after, s.enemy, s.To) != 0 {
		return Note{}, false
	}
	return Tell(Advances, fact.Only(s.To),
		message.New("coach.reason.advances", message.Values{"steps": steps, "side": s.enemy})), true
}

func (s candidate) supports() (Note, bool) {
	own := s.after.Pieces(s.side)
	alone := own &^ fact.Attacks(s.side, s.before.Pieces(s.side))
	if friend, ok := fact.Leader(s.side, alone&fact.Attacks(s.side, fact.Only(s.To))); ok {
		return Tell(Supports, fact.Only(friend), message.New("coach.reason.supports", message.Values{"square": friend})), true
	}
	return Note{}, false
}

// covers finds a square past halfway that an enemy piece could have stepped to unattacked.
func (s candidate) covers() (Note, bool) {
	covered := fact.Attacks(s.side, fact.Only(s.To)) &^ fact.Attacks(s.side, s.before.Pieces(s.side))
	for _, m := range fact.Pass(s.before).Moves() {
		if covered.Has(m.To) && fact.StepsLeft(s.enemy, m.To) <= fact.PastHalfway {
			return Tell(Covers, fact.Only(m.To),
				message.New("coach.reason.covers", message.Values{"square": m.To, "side": s.enemy, "piece": m.From})), true
		}
	}
	return Note{}, false
}

// blocks finds an enemy piece that has reached the middle, just ahead of the move.
func (s candidate) blocks() (Note, bool) {
	leader, ok := fact.Leader(s.enemy, s.after.Pieces(s.enemy)&fact.Cone(s.side, s.To))
	steps := fact.StepsLeft(s.enemy, leader)
	if !ok || steps > fact.PastHalfway+1 || steps-fact.StepsLeft(s.enemy, s.To) > 2 || fact.ExchangeOn(s.after, s.side, s.To).Lost() {
		return Note{}, false
	}
	return Tell(Blocks, fact.Only(leader),
		message.New("coach.reason.blocks", message.Values{"side": s.enemy, "piece": leader})), true
}

func (s candidate) develops() (Note, bool) {
	exchange := fact.ExchangeOn(s.after, s.side, s.To)
	if exchange.Defenders == 0 || exchange.Lost() {
		return Note{}, false
	}
	return Tell(Develops, exchange.Defenders, message.New("coach.reason.develops", message.Values{"defenders": exchange.Defenders})), true
}

package coach

import (
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Reason says what the first move of an opinion's line does. It gives the
// weightiest fact that holds, and invents none when the move is only good.
func (c *Coach) Reason(pos rules.Position, opinion Opinion) Note {
	m := opinion.Line[0]
	s := step{pos, fact.After(pos, m), m, pos.Turn(), pos.Turn().Other()}
	if note, ok := s.decides(opinion.Forced); ok {
		return note
	}
	if note, ok := c.stopsThreat(s); ok {
		return note
	}
	for _, reason := range []func() (Note, bool){s.captures, s.rescues, s.attacks, s.advances, s.covers, s.supports, s.blocks, s.develops} {
		if note, ok := reason(); ok {
			return note
		}
	}
	return Say("best-chances", 0, "It keeps the best chances that the engine can find.")
}

// step is a move with the positions around it.
type step struct {
	before, after rules.Position
	rules.Move
	side, enemy rules.Side
}

func (s step) decides(forced int) (Note, bool) {
	switch {
	case s.after.Over():
		return Say("wins-now", fact.Only(s.To), "It wins the round."), true
	case forced > 0:
		return Say("wins-by-force", fact.Only(s.To), "It wins by force in %d.", forced).Claiming(s.after, s.side, forced-1), true
	case forced < 0:
		return Say("holds-longest", 0, "%v wins by force in %d whatever happens, and no move holds out longer.", s.enemy, -forced).
			Claiming(s.before, s.enemy, -forced), true
	case s.before.IsCapture(s.Move) && fact.StepsLeft(s.enemy, s.To) == 1:
		return Say("must-capture", fact.Only(s.To), "It captures %v, which is one step from winning.", s.To), true
	}
	return Note{}, false
}

func (c *Coach) stopsThreat(s step) (Note, bool) {
	const plainThreat = 5 // a longer one means little to a reader
	passed := fact.Pass(s.before)
	threat := c.Prove(passed, s.enemy, plainThreat)
	if threat.Verdict != proof.Yes || c.Prove(s.after, s.enemy, Horizon).Verdict != proof.No {
		return Note{}, false
	}
	first := threat.Line[0]
	return Say("stops-threat", fact.Only(first.From), "It stops %v's threat to win by force in %d, starting with %s.",
		s.enemy, threat.Moves, notation.MoveText(passed, first)).Claiming(passed, s.enemy, threat.Moves), true
}

func (s step) captures() (Note, bool) {
	if !s.before.IsCapture(s.Move) {
		return Note{}, false
	}
	exchange, target := fact.ExchangeOn(s.before, s.enemy, s.To), fact.Only(s.To)
	switch steps := fact.StepsLeft(s.enemy, s.To); {
	case exchange.Defenders == 0:
		return Say("captures-free", target, "It captures %v, and nothing can capture back.", s.To), true
	case exchange.Lost():
		return Say("wins-exchange", target, "It wins the exchange on %v: two attackers against one defender.", s.To), true
	case steps <= fact.PastHalfway:
		return Say("trades-leader", target, "It trades off %v, which is %s from winning.", s.To, Count(steps, "step")), true
	}
	return Say("trades", target, "It trades off %v before that piece can capture or step past.", s.To), true
}

func (s step) rescues() (Note, bool) {
	saved, ok := fact.Leader(s.side, fact.Hanging(s.before, s.side))
	switch {
	case !ok || fact.Hanging(s.after, s.side) != 0:
		return Note{}, false
	case saved == s.From:
		return Say("escapes", fact.Only(saved), "It takes the piece on %v out of danger.", saved), true
	}
	return Say("defends", fact.Only(saved), "It defends %v, which had more attackers than defenders.", saved), true
}

func (s step) attacks() (Note, bool) {
	exchange := fact.ExchangeOn(s.after, s.side, s.To)
	if exchange.Attackers == 0 || exchange.Lost() {
		return Note{}, false
	}
	if victim, ok := fact.Leader(s.enemy, fact.Hanging(s.after, s.enemy)&exchange.Attackers); ok {
		return Say("attacks", fact.Only(victim), "It attacks %v, which now has more attackers than defenders.", victim), true
	}
	return Say("challenges", exchange.Attackers, "It attacks %s, with %s behind to capture back.", List(exchange.Attackers), List(exchange.Defenders)), true
}

func (s step) advances() (Note, bool) {
	steps := fact.StepsLeft(s.side, s.To)
	if steps > fact.PastHalfway || fact.Attackers(s.after, s.enemy, s.To) != 0 {
		return Note{}, false
	}
	return Say("advances", fact.Only(s.To), "It gets within %s of winning, on a square that %v does not attack.", Count(steps, "step"), s.enemy), true
}

func (s step) supports() (Note, bool) {
	own := s.after.Pieces(s.side)
	alone := own &^ fact.Attacks(s.side, s.before.Pieces(s.side))
	if friend, ok := fact.Leader(s.side, alone&fact.Attacks(s.side, fact.Only(s.To))); ok {
		return Say("supports", fact.Only(friend), "It backs up %v, which had no defender.", friend), true
	}
	return Note{}, false
}

// covers finds a square past halfway that an enemy piece could have stepped to unattacked.
func (s step) covers() (Note, bool) {
	covered := fact.Attacks(s.side, fact.Only(s.To)) &^ fact.Attacks(s.side, s.before.Pieces(s.side))
	for _, m := range fact.Pass(s.before).Moves() {
		if covered.Has(m.To) && fact.StepsLeft(s.enemy, m.To) <= fact.PastHalfway {
			return Say("covers", fact.Only(m.To), "It guards %v, where %v's %v could have stepped safely.", m.To, s.enemy, m.From), true
		}
	}
	return Note{}, false
}

// blocks finds an enemy piece that has reached the middle, just ahead of the move.
func (s step) blocks() (Note, bool) {
	leader, ok := fact.Leader(s.enemy, s.after.Pieces(s.enemy)&fact.Cone(s.side, s.To))
	steps := fact.StepsLeft(s.enemy, leader)
	if !ok || steps > fact.PastHalfway+1 || steps-fact.StepsLeft(s.enemy, s.To) > 2 || fact.ExchangeOn(s.after, s.side, s.To).Lost() {
		return Note{}, false
	}
	return Say("blocks", fact.Only(leader), "It puts a defender in the path of %v's %v.", s.enemy, leader), true
}

func (s step) develops() (Note, bool) {
	exchange := fact.ExchangeOn(s.after, s.side, s.To)
	if exchange.Defenders == 0 || exchange.Lost() {
		return Note{}, false
	}
	return Say("develops", exchange.Defenders, "It brings a piece forward, with %s behind to defend it.", List(exchange.Defenders)), true
}

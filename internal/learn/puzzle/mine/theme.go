package mine

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/rules"
)

// theme names the idea of a winning line for the side to move, or gives "".
// Where several fit, the rarer one is the point of the puzzle.
func (e examiner) theme(pos rules.Position, line []rules.Move) puzzle.Theme {
	switch {
	case e.isZugzwang(pos, line):
		return puzzle.Zugzwang
	case e.hasTwoThreats(pos, line):
		return puzzle.TwoThreats
	case isDeflection(pos, line):
		return puzzle.Deflection
	case isSacrifice(pos, line):
		return puzzle.Sacrifice
	case e.isRace(pos, line):
		return puzzle.Race
	case isRunner(line):
		return puzzle.Runner
	}
	return ""
}

// movesAfter returns how many of the attacker's moves follow line[i].
func movesAfter(line []rules.Move, i int) int { return (len(line) - i) / 2 }

// isZugzwang reports whether at some turn the defender would escape the win in time, if only
// it could pass.
func (e examiner) isZugzwang(pos rules.Position, line []rules.Move) bool {
	for i := 1; i < len(line); i += 2 {
		if !e.wins(fact.Pass(fact.After(pos, line[:i]...)), pos.Turn(), movesAfter(line, i)) {
			return true
		}
	}
	return false
}

// hasTwoThreats reports whether, after the first move, two pieces threaten to win in time on
// different squares. The defender can parry any one threat, but not these two.
func (e examiner) hasTwoThreats(pos rules.Position, line []rules.Move) bool {
	after, left := fact.After(pos, line[0]), movesAfter(line, 1)
	works := func(pos rules.Position, m rules.Move) bool {
		next, err := pos.Play(m)
		return err == nil && e.wins(next, pos.Turn(), left-1)
	}
	// beats holds, for each threat, a bit for each quiet defence that it overcomes.
	beats, beaten := map[rules.Move]uint64{}, uint64(0)
	defences := slices.DeleteFunc(after.Moves(), after.IsCapture)
	for _, threat := range fact.Pass(after).Moves() {
		if !works(fact.Pass(after), threat) {
			continue
		}
		for i, defence := range defences {
			if works(fact.After(after, defence), threat) {
				beats[threat] |= 1 << i
			}
		}
		beaten |= beats[threat]
	}
	paired := false
	for a, first := range beats {
		if first == beaten {
			return false
		}
		for b, second := range beats {
			paired = paired || a.From != b.From && a.To != b.To && first|second == beaten
		}
	}
	return paired
}

// isDeflection reports whether a defender takes a piece that was offered, and the attacker at
// once or a move later uses the other square that this defender was guarding.
func isDeflection(pos rules.Position, line []rules.Move) bool {
	defender := pos.Turn().Other()
	for i := 1; i < len(line); i += 2 {
		taken := line[i]
		if taken.To != line[i-1].To {
			continue
		}
		abandoned := fact.Attacks(defender, fact.Only(taken.From)) &^ fact.Only(taken.To)
		for j := i + 1; j < min(i+4, len(line)); j += 2 {
			if abandoned.Has(line[j].To) && fact.Attackers(fact.After(pos, line[:j]...), defender, line[j].To) == 0 {
				return true
			}
		}
	}
	return false
}

// isSacrifice reports whether the first or second move offers a piece for nothing, and it is taken.
func isSacrifice(pos rules.Position, line []rules.Move) bool {
	for i := 0; i <= 2 && i+1 < len(line); i += 2 {
		before, offer := fact.After(pos, line[:i]...), line[i]
		if line[i+1].To == offer.To && !before.IsCapture(offer) && fact.ExchangeOn(fact.After(before, offer), pos.Turn(), offer.To).Lost() {
			return true
		}
	}
	return false
}

// isRace reports whether the defender would win as fast if it had the move.
func (e examiner) isRace(pos rules.Position, line []rules.Move) bool {
	return e.wins(fact.Pass(pos), pos.Turn().Other(), (len(line)+1)/2)
}

// isRunner reports whether the piece that moves first is the one that wins.
func isRunner(line []rules.Move) bool { return fact.Origin(line) == line[0].From }

package debrief

import (
	"cmp"
	"math"
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/words/message"
	"github.com/breakthrough/breakthrough/rules"
)

// idea returns advice on the side's most telling mistake, and its subject. A winner who made none learns from the loser's.
func (s story) idea(side rules.Side) (Point, coach.Note) {
	general := func(said message.Message) (Point, coach.Note) { return point(said, len(s.moves)), coach.Say(0, said) }
	isLoser := side == s.loser
	faults := s.explained(side)
	switch by := s.game.Ending.By; {
	case isLoser && by == record.Time && (s.cutShort() || len(faults) == 0):
		return general(message.New("coach.idea.clock", nil))
	case isLoser && s.cutShort() && by == record.Resignation:
		return general(message.New("coach.idea.play-on", nil))
	case s.reader.Skill() == Expert:
		return general(s.expertAdvice(side))
	case len(faults) == 0 && !isLoser:
		faults = s.explained(side.Other())
	}
	if len(faults) == 0 {
		return general(message.New("coach.idea.none", nil))
	}
	// A long forced win is told by what it starts from, so the note's own code may not be what the sentence is about.
	worst := faults[0]
	said, code := advice(s.recount(worst).ID)
	return pointAt(said, worst), coach.Tell(code, 0, worst.Fault().Cause.Messages[0])
}

// expertAdvice answers the story. An expert knows the rules of thumb that answer a single mistake.
func (s story) expertAdvice(side rules.Side) message.Message {
	isMarked := func(m review.Move) bool { return m.Side.Rules() == side && m.Mistake != nil }
	if side == s.loser {
		switch s.plot.kind {
		case ThrownWin, LostLead:
			return message.New("coach.idea.convert", nil)
		case SecondChance:
			return message.New("coach.idea.stay-alert", nil)
		case BadOpening:
			return message.New("coach.idea.opening", nil)
		case Squeeze:
			return message.New("coach.idea.spare-moves", nil)
		}
	}
	if slices.ContainsFunc(s.review.Moves, isMarked) {
		return message.New("coach.idea.calculate", nil)
	}
	return message.New("coach.idea.clean", nil)
}

// advice answers the sentence that recounts a mistake. It also returns the code of the cause that the advice is about.
func advice(recounted string) (message.Message, coach.Code) {
	switch recounted {
	case "coach.turn.allowed-win":
		return message.New("coach.idea.threats", nil), coach.AllowedWin
	case "coach.turn.let-through", "coach.turn.left-defence":
		return message.New("coach.idea.runners", nil), coach.LeftDefence
	case "coach.turn.lost-race":
		return message.New("coach.idea.race", nil), coach.LostRace
	case "coach.turn.missed-win":
		return message.New("coach.idea.finish", nil), coach.MissedWin
	case "coach.turn.moved-guard", "coach.turn.left-home":
		return message.New("coach.idea.guards", nil), coach.MovedGuard
	case "coach.turn.lost-piece":
		return message.New("coach.idea.defend", nil), coach.LostPiece
	case "coach.turn.lost-exchange":
		return message.New("coach.idea.count", nil), coach.LostExchange
	case "coach.turn.missed-capture":
		return message.New("coach.idea.take", nil), coach.MissedCapture
	case "coach.turn.spared-piece":
		return message.New("coach.idea.take-first", nil), coach.SparedPiece
	case "coach.turn.let-piece-in":
		return message.New("coach.idea.cover", nil), coach.LetPieceIn
	case "coach.turn.trade-brings-piece", "coach.turn.traded-leader", "coach.turn.allowed-trade":
		return message.New("coach.idea.trades", nil), coach.BadTrade
	case "coach.turn.missed-attack":
		return message.New("coach.idea.attack", nil), coach.MissedCapture
	case "coach.turn.missed-advance":
		return message.New("coach.idea.advance", nil), coach.MissedAdvance
	}
	return message.New("coach.idea.together", nil), coach.RanAlone
}

const (
	mostMoments = 3
	// A side with fairChance is level, and one with someChance is still in the game.
	fairChance = 40
	someChance = 25
)

// explained returns a side's mistakes and slips that have a concrete cause. The turning point comes
// first if it is one of them, and then those that lose and teach most.
func (s story) explained(side rules.Side) []review.Move {
	moves := slices.DeleteFunc(slices.Clone(s.review.Moves), func(m review.Move) bool {
		return m.Side.Rules() != side || m.Fault() == nil
	})
	weight := func(m review.Move) int {
		if m.Ply == s.review.TurningPoint {
			return math.MaxInt
		}
		return m.Loss/2 + m.Teaches()
	}
	slices.SortStableFunc(moves, func(a, b review.Move) int { return cmp.Compare(weight(b), weight(a)) })
	return moves
}

// costliest returns a side's moves by how much they lose. An expert wants those, however hard their causes are to see.
func (s story) costliest(side rules.Side) []review.Move {
	moves := slices.DeleteFunc(slices.Clone(s.review.Moves), func(m review.Move) bool { return m.Side.Rules() != side })
	slices.SortStableFunc(moves, func(a, b review.Move) int { return cmp.Compare(b.Loss, a.Loss) })
	return moves
}

// moments chooses the moves to try again: the turning point, those of the story, and then the most telling mistakes.
// A chance that was passed over twice running is asked about once.
func (s story) moments(side rules.Side) []int {
	candidates := s.explained(side)
	if s.reader.Skill() == Expert {
		candidates = s.costliest(side)
	}
	for _, ply := range []int{s.plot.blow, s.plot.last, s.plot.first, s.plot.key, s.review.TurningPoint} {
		if ply > 0 && side == s.loser {
			candidates = slices.Insert(candidates, 0, s.move(ply))
		}
	}
	plies := []int{}
	answers := map[string]bool{}
	for _, m := range candidates {
		if m.Mistake != nil && m.Mistake.Exercise && !answers[m.Mistake.Better] && len(plies) < mostMoments {
			plies = append(plies, m.Ply)
			answers[m.Mistake.Better] = true
		}
	}
	slices.Sort(plies)
	return plies
}

// wonAt returns the plies of the marked moves whose side stood to win.
func (s story) wonAt() []int {
	graphs := [2][]int{s.review.Graph(rules.Blue), s.review.Graph(rules.Red)}
	plies := []int{}
	for _, m := range s.review.Moves {
		if m.Mistake != nil && graphs[m.Side.Rules()][m.Ply-1] >= winning {
			plies = append(plies, m.Ply)
		}
	}
	return plies
}

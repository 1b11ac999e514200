package remark

import (
	"slices"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// moment is something to remark on. Every line of a moment is true whenever the moment is.
type moment int

const (
	hello moment = iota
	rematch
	welcomeBack
	// In the last turn the animal captured, the player did, or both did.
	took
	gave
	traded
	// The player's first piece has come within runnerSteps of the far row, and is still there.
	runner
	// The player has as many pieces as the animal again, after being farBehind.
	comeback
	// The player has won: in any way, at the far row, or with every piece left.
	beaten
	gotThrough
	flawless
	// The animal has won: in any way, with a piece of the player's one step from the far row, or by resignation.
	won
	oneStepShort
	resigned
)

const (
	runnerSteps = 2
	farBehind   = 2
)

// story is a round with the position after each number of moves.
type story struct {
	Round
	positions []rules.Position
}

func tell(round Round) story {
	positions := []rules.Position{round.Start}
	for i, m := range round.Moves {
		positions = append(positions, fact.After(positions[i], m))
	}
	return story{round, positions}
}

func (s story) now() rules.Position { return s.positions[len(s.Moves)] }

// hasBegun reports whether the player has moved.
func (s story) hasBegun() bool {
	return len(s.Moves) > 1 || len(s.Moves) == 1 && s.Start.Turn() == s.Human
}

func greeting(known Acquaintance) moment {
	switch {
	case known.Rematch:
		return rematch
	case known.Return:
		return welcomeBack
	}
	return hello
}

// happenings returns the weightiest thing that happened in the player's last move and the reply, if anything did.
// Captures are common, so an animal that has not rested passes over them.
func (s story) happenings(hasRested bool) []moment {
	ply := len(s.Moves)
	if ply < 2 || s.now().Turn() != s.Human {
		return nil
	}
	playerCaptured := s.positions[ply-2].IsCapture(s.Moves[ply-2])
	animalCaptured := s.positions[ply-1].IsCapture(s.Moves[ply-1])
	switch {
	case s.hasCaughtUp():
		return []moment{comeback}
	case s.hasRunner(s.now()) && !slices.ContainsFunc(s.positions[:ply-1], s.hasRunner):
		return []moment{runner}
	case !hasRested:
		return nil
	case playerCaptured && animalCaptured:
		return []moment{traded}
	case playerCaptured:
		return []moment{gave}
	case animalCaptured:
		return []moment{took}
	}
	return nil
}

// stepsLeft returns how far the player's leading piece is from the far row.
func (s story) stepsLeft(pos rules.Position) int {
	leader, found := fact.Leader(s.Human, pos.Pieces(s.Human))
	if !found {
		return fact.HomeSteps
	}
	return fact.StepsLeft(s.Human, leader)
}

func (s story) hasRunner(pos rules.Position) bool { return s.stepsLeft(pos) <= runnerSteps }

// hasCaughtUp looks only at the positions after the animal's moves, back to when the player was last level.
func (s story) hasCaughtUp() bool {
	behind := func(ply int) int {
		return s.positions[ply].Pieces(s.Human.Other()).Count() - s.positions[ply].Pieces(s.Human).Count()
	}
	if behind(len(s.Moves)) > 0 {
		return false
	}
	for ply := len(s.Moves) - 2; ply >= 0 && behind(ply) > 0; ply -= 2 {
		if behind(ply) >= farBehind {
			return true
		}
	}
	return false
}

// endings returns all that can be said of the end. What is rare is said alone.
func (s story) endings() []moment {
	if rules.Side(s.Ending.Winner) != s.Human {
		switch {
		case s.Ending.By == record.Resignation:
			return []moment{resigned}
		case s.stepsLeft(s.now()) == 1:
			return []moment{won, oneStepShort}
		}
		return []moment{won}
	}
	switch {
	case s.Ending.By != record.FarRow:
		return []moment{beaten}
	case s.Start == rules.Start() && s.now().Pieces(s.Human).Count() == s.Start.Pieces(s.Human).Count():
		return []moment{flawless}
	}
	return []moment{beaten, gotThrough}
}

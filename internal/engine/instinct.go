package engine

import "github.com/breakthrough/breakthrough/internal/engine/board"

// What a move is worth to someone who has just learned the rules, in score units.
const (
	captureAppeal  Score = 28
	progressAppeal Score = 4 // for each row that the piece has come
	// dangerAppeal is for a step onto an attacked square. A whim can outweigh it,
	// because a beginner in a hurry sometimes fails to see the attacker.
	dangerAppeal Score = -30
)

// instinct rates a move as a beginner does, without looking ahead: take what
// is there, keep out of harm's way, and move the front pieces on.
func instinct(b board.Board, m board.Move) Score {
	appeal := progressAppeal * Score(m.To()/8)
	switch to := m.ToBit(); {
	case b.Enemy&to != 0:
		appeal += captureAppeal
	case board.AttacksDown(b.Enemy)&to != 0:
		appeal += dangerAppeal
	}
	return appeal
}

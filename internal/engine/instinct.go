package engine

import "github.com/breakthrough/breakthrough/internal/engine/board"

// What a move is worth to someone who has just learned the rules, in score units.
const (
	captureAppeal  Score = 32
	progressAppeal Score = 8 // for each row that the piece has come
	// dangerAppeal is for a step onto an attacked square. It is small, because a
	// beginner often fails to see the attacker.
	dangerAppeal Score = -11
)

// instinct rates a move as a beginner does, without looking ahead: take what
// is there, and hurry the front piece towards the far row.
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

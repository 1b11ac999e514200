package engine

import (
	"cmp"
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/rules"
)

// result turns the best root moves into real squares.
func (s *searcher) result() Result {
	roots := s.roots[:s.wanted()]
	result := Result{
		Lines:   make([]Line, 0, len(roots)),
		Depth:   s.depth,
		Nodes:   s.nodes + s.job.helperNodes.Load(),
		Elapsed: time.Since(s.job.start),
	}
	for i := range roots {
		result.Lines = append(result.Lines, s.lineOf(&roots[i]))
	}
	slices.SortStableFunc(result.Lines, func(a, b Line) int { return cmp.Compare(b.Score, a.Score) })
	if s.solvedWin != nil && s.solvedWin.Score > result.Lines[0].Score {
		result.Lines[0] = *s.solvedWin
	}
	return result
}

// lineOf returns the play that starts with a first move. Where it ends in a race that the rules settle, the
// race is played to its end, so that a reader sees the win.
func (s *searcher) lineOf(root *rootMove) Line {
	whole := Line{Score: root.score, Moves: make([]rules.Move, 0, root.line.length)}
	b := s.frames[0].board
	side := s.job.position.Turn()
	for i := 0; !b.Lost(); i++ {
		var m board.Move
		if i < root.line.length {
			m = root.line.moves[i]
		} else if root.score.decisive() {
			m = raceMove(b)
		}
		if m == board.NoMove {
			break
		}
		whole.Moves = append(whole.Moves, m.For(side))
		b = b.Play(m)
		side = side.Other()
	}
	return whole
}

// raceMove returns a best move if the race rules settle the board, else NoMove.
func raceMove(b board.Board) board.Move {
	plies, _ := b.Race()
	if plies == 0 {
		return board.NoMove
	}
	var list [board.MaxMoves]board.Move
	for _, m := range b.Moves(&list, board.Anywhere) {
		next := b.Play(m)
		score := won - 1
		if !next.Lost() {
			after, _ := next.Race()
			if after == 0 {
				continue
			}
			score = -raceScore(after, 1)
		}
		if score == raceScore(plies, 0) {
			return m
		}
	}
	return board.NoMove
}

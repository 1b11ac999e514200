package review

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const version = 1

var errUnfit = errors.New("the stored review is damaged, or is not of this game")

// Read returns a stored review, if it is of this game and all its lines are legal.
func Read(text string, game notation.Game) (Review, error) {
	var r Review
	err := json.Unmarshal([]byte(text), &r)
	if r.Version > version {
		return Review{}, errors.New("the stored review was made by a newer release")
	}
	if err != nil || r.Version < 1 || r.Start != notation.FEN(game.Start) || r.Moves == nil || len(r.Moves) != len(game.Steps) ||
		r.TurningPoint < 0 || r.TurningPoint > len(r.Moves) {
		return Review{}, errUnfit
	}
	pos := game.Start
	for i, m := range r.Moves {
		if m.Ply != i+1 || m.Side != sideName(pos.Turn()) || m.Move != game.Steps[i].Move.String() || m.Mistake != nil && !m.Mistake.fits(pos) {
			return Review{}, errUnfit
		}
		if pos, err = pos.Play(game.Steps[i].Move); err != nil {
			return Review{}, err
		}
	}
	return r, nil
}

func (m *Mistake) fits(pos rules.Position) bool {
	return slices.Contains([]Mark{Inaccuracy, Error, Blunder}, m.Mark) && m.Cause.Squares != nil && m.Reason.Squares != nil &&
		len(replay(pos, m.Line)) > 0 && len(replay(pos, m.BetterLine)) > 0
}

// replay returns a spelt line's moves, or none unless all are legal.
func replay(pos rules.Position, line []string) []rules.Move {
	var moves []rules.Move
	for _, text := range line {
		m, err := notation.ParseMove(text)
		if err == nil {
			pos, err = pos.Play(m)
		}
		if err != nil {
			return nil
		}
		moves = append(moves, m)
	}
	return moves
}

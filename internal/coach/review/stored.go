package review

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const version = 2

// No player sees these errors, since a review that cannot be read is made again.
var (
	errUnfit = errors.New("the stored review is damaged, or is not of this game")
	errNewer = errors.New("the stored review was made by a newer release")
)

// Read returns a stored review of any version, if it is of this game and all its lines are legal.
func Read(stored json.RawMessage, game notation.Game) (Review, error) {
	var r Review
	err := json.Unmarshal(stored, &r)
	if r.Version > version {
		return Review{}, errNewer
	}
	if err == nil && r.Version == 1 {
		err = r.leaveVersion1(stored)
	}
	if err != nil || r.Version != version || !r.fits(game) {
		return Review{}, errUnfit
	}
	r.conclude(game)
	return r, nil
}

// Upgrade returns a stored review of version 1 in the present form, with no search.
// Anything else, and what it cannot read, comes back unchanged.
func Upgrade(stored json.RawMessage, game notation.Game) json.RawMessage {
	var old struct{ Version int }
	if json.Unmarshal(stored, &old) != nil || old.Version != 1 {
		return stored
	}
	r, err := Read(stored, game)
	if err != nil {
		return stored
	}
	upgraded, err := json.Marshal(r)
	if err != nil {
		return stored
	}
	return upgraded
}

// Surpasses reports whether one stored review of a game is to be kept in place of another, which may be missing.
func Surpasses(stored, other json.RawMessage) bool {
	return stored != nil && other == nil || isDeep(stored) && !isDeep(other)
}

func isDeep(stored json.RawMessage) bool {
	var r struct{ Deep bool }
	return json.Unmarshal(stored, &r) == nil && r.Deep
}

func (r Review) fits(game notation.Game) bool {
	if r.Start != notation.FEN(game.Start) || r.Moves == nil || len(r.Moves) != len(game.Steps) ||
		r.TurningPoint < 0 || r.TurningPoint > len(r.Moves) {
		return false
	}
	pos := game.Start
	for i, m := range r.Moves {
		next, err := pos.Play(game.Steps[i].Move)
		sameMove := m.Ply == i+1 && m.Side == SideOf(pos.Turn()) && m.Move == game.Steps[i].Move.String()
		damaged := m.Mistake != nil && !m.Mistake.fits(pos) || m.Slip != nil && !m.Slip.canBeShown(pos)
		illegalWin := m.Win != "" && Replay(pos, []string{m.Win}) == nil
		if err != nil || !sameMove || damaged || illegalWin {
			return false
		}
		pos = next
	}
	return true
}

func (m *Mistake) fits(pos rules.Position) bool {
	return slices.Contains([]Mark{Inaccuracy, Error, Blunder}, m.Mark) && m.canBeShown(pos)
}

func (m *Mistake) canBeShown(pos rules.Position) bool {
	return canBeSaid(m.Cause) && canBeSaid(m.Reason) &&
		len(Replay(pos, m.Line)) > 0 && len(Replay(pos, m.BetterLine)) > 0
}

// canBeSaid reports whether a stored note holds only the coach's messages, with values of the kinds that they take.
func canBeSaid(note coach.Note) bool {
	for _, said := range note.Messages {
		if !strings.HasPrefix(said.ID, "coach.") {
			return false
		}
		for _, value := range said.Values {
			if !isPlain(value) {
				return false
			}
		}
	}
	return len(note.Messages) > 0 && note.Squares != nil
}

func isPlain(value any) bool {
	switch value := value.(type) {
	case string, int, float64, []string:
		return true
	case []any:
		return !slices.ContainsFunc(value, func(item any) bool { _, ok := item.(string); return !ok })
	}
	return false
}

// Replay returns the moves of one of a review's lines, or none unless all are legal.
func Replay(pos rules.Position, line []string) []rules.Move {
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

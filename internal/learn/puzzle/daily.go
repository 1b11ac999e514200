package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/rules"
)

// The first release had so many puzzles. They give the daily ones until their turn ends on
// 15 July 2027, so that a copy of that release shows the same puzzle as this one.
const (
	firstSet      = 630
	firstSetUntil = 21014
)

// Daily returns everyone's puzzle for a date such as "2026-03-14": a win in 3 to 5.
func (s Set) Daily(date string) (Puzzle, error) {
	day, err := dayNumber(date)
	if err != nil {
		return Puzzle{}, err
	}
	if day < firstSetUntil {
		s = s[:min(len(s), firstSet)]
	}
	return s.inTurn(day, func(p Puzzle) bool { return p.Kind == Win && p.Moves >= 3 && p.Moves <= 5 })
}

// EasyDaily returns the easy puzzle that stands beside [Set.Daily]. It is played as Blue.
func (s Set) EasyDaily(date string) (Puzzle, error) {
	day, err := dayNumber(date)
	if err != nil {
		return Puzzle{}, err
	}
	return s.inTurn(day, func(p Puzzle) bool { return p.IsEasy() && p.Position.Turn() == rules.Blue })
}

// inTurn gives each of the puzzles that suit a day, before any comes round again.
func (s Set) inTurn(day int64, suits func(Puzzle) bool) (Puzzle, error) {
	pool := slices.DeleteFunc(slices.Clone(s), func(p Puzzle) bool { return !suits(p) })
	if len(pool) == 0 {
		return Puzzle{}, errors.New("no puzzle suits a daily one")
	}
	// IDs follow no pattern, so their order shuffles the pool.
	slices.SortFunc(pool, func(a, b Puzzle) int { return cmp.Compare(a.ID, b.ID) })
	count := int64(len(pool))
	return pool[(day%count+count)%count], nil
}

func parseDate(date string) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return day, fmt.Errorf("%q is not a date like 2026-03-14", date)
	}
	return day, nil
}

// dayNumber counts the days from 1 January 1970.
func dayNumber(date string) (int64, error) {
	const secondsPerDay = 24 * 60 * 60
	day, err := parseDate(date)
	return day.Unix() / secondsPerDay, err
}

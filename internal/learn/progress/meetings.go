package progress

import (
	"github.com/breakthrough/breakthrough/internal/coach/remark"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// Meetings is what the opponents remember of a player's finished rounds.
type Meetings struct {
	// Rounds counts those against each level, with Echo's first.
	Rounds [level.Max + 1]int `json:"rounds"`
	// Opponent and Day are those of the latest. Day is 0 before the first.
	Opponent level.Level `json:"opponent"`
	Day      int         `json:"day"`
}

func (m *Meetings) add(event *log.Event) {
	round := event.Round
	if round == nil || round.Level < log.Matched || round.Level > level.Max {
		return
	}
	// A round between two people has no level either, but it has no winner against the computer.
	if round.Level == log.Matched && round.Result != log.Won && round.Result != log.Lost {
		return
	}
	m.Rounds[round.Level]++
	m.Opponent = round.Level
	m.Day = event.Date.Day
}

// With returns what one opponent remembers on a day.
func (m Meetings) With(opponent level.Level, today log.Date) remark.Acquaintance {
	met := m.Rounds[min(max(opponent, log.Matched), level.Max)]
	return remark.Acquaintance{
		Rounds:  met,
		Rematch: met > 0 && m.Day == today.Day && m.Opponent == opponent,
		Return:  met > 0 && m.Day < today.Day,
	}
}

package round

import (
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/rules"
)

// Players says who plays. Between two people, Level and Human are only
// remembered for the next round against the computer.
type Players struct {
	Computer bool
	Level    level.Level
	Human    rules.Side
}

func (p Players) check() error {
	if p.Level < level.Min || p.Level > level.Max {
		return UnknownLevel
	}
	return nil
}

func (p Players) isComputer(side rules.Side) bool { return p.Computer && side != p.Human }

// sameMatch reports whether a result under either would mean the same.
func (p Players) sameMatch(other Players) bool {
	return p == other || !p.Computer && !other.Computer
}

// Settings are the choices that outlast a round.
type Settings struct {
	Players
	// Bottom is the side drawn at the bottom of the board.
	Bottom   rules.Side
	Sound    bool
	Warnings bool
	// FairMatch turns off hints, warnings and undo.
	FairMatch bool
}

func defaultSettings() Settings {
	return Settings{Players: Players{Computer: true, Level: level.Default}, Sound: true}
}

// Settings returns the current settings.
func (s *Session) Settings() Settings { return s.settings }

// Configure changes the settings. A round in progress keeps its position, and
// choosing a side against the computer puts that side at the bottom.
func (s *Session) Configure(next Settings) error {
	if err := next.check(); err != nil {
		return err
	}
	swapped := next.Human != s.settings.Human
	if next.Computer && (swapped || !s.settings.Computer) {
		next.Bottom = next.Human
	}
	s.settings = next
	if s.round.Over() {
		return nil
	}
	if swapped && !s.round.begun {
		// The computer opened for a side that the player now wants.
		s.round.rewind()
		s.behind = 0
	}
	s.round.seat(next.Players)
	return nil
}

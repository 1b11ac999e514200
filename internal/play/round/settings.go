package round

import (
	"cmp"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
)

// Settings are the choices that outlast a round. They are saved under these names.
type Settings struct {
	Players
	// Bottom is the side drawn at the bottom of the board.
	Bottom   record.Side `json:"bottom"`
	Sound    bool        `json:"sound"`
	Warnings bool        `json:"warnings"`
	// FairMatch turns off hints, warnings and undo.
	FairMatch bool `json:"fairMatch"`
	// Terms are the clock and handicap of the next round.
	Terms record.Terms `json:"terms,omitzero"`
	Looks Looks        `json:"looks,omitzero"`
	// FaceToFace gives each of two players a desk of their own, on their side of the board.
	FaceToFace bool `json:"faceToFace,omitempty"`
}

// Looks name the page's pictures, colours and language. The page takes one that is empty, or that it does not know, for its usual one.
type Looks struct {
	Board       string `json:"board,omitempty"`
	Pieces      string `json:"pieces,omitempty"`
	Theme       string `json:"theme,omitempty"`
	Coordinates string `json:"coordinates,omitempty"`
	// Language overrides the browser's.
	Language string `json:"language,omitempty"`
}

func (s Settings) check() error { return cmp.Or(s.Players.check(), checkTerms(s.Terms)) }

func defaultSettings() Settings {
	return Settings{Players: Players{Computer: true, Level: level.Default}, Sound: true}
}

// Settings returns the current settings.
func (s *Session) Settings() Settings { return s.settings }

// Configure changes the settings. A round in progress keeps its position, but the computer takes over
// from nobody who is known by name. Choosing a side against the computer puts that side at the bottom.
func (s *Session) Configure(next Settings) error {
	if err := next.check(); err != nil {
		return err
	}
	if s.settings.Computer && !next.Computer && !next.paired() && (!s.round.Begun || s.round.Over()) {
		next.Pair = s.onlyPair()
	}
	swapped := next.Human != s.settings.Human
	if next.Computer && (swapped || !s.settings.Computer) {
		next.Bottom = next.Human
	}
	if s.CheckFlag(); next.Terms == s.settings.Terms {
		next.Terms = s.termsFor(next.Players)
	}
	before := s.settings
	s.settings = next
	if s.round.Over() {
		return nil
	}
	if next.Computer && s.round.Begun && s.round.pair() != [2]string{} {
		s.NewRound()
		return nil
	}
	// The turn may pass between a person and the computer, who are timed differently.
	if next.Players != before.Players && s.stopClock() {
		defer s.startClock()
	}
	s.seat()
	if r := s.round; swapped && next.Computer && !r.Begun {
		// The computer opened for a side that the player now wants.
		r.rewind(0)
		r.undone, s.behind = nil, 0
	}
	if next.Terms != before.Terms {
		s.changeTerms()
	}
	return nil
}

// seat gives the round the chosen players. Once every move of a person's has
// been taken back, another opponent makes it another round.
func (s *Session) seat() {
	r, players := s.round, s.settings.Players
	if r.Begun || len(r.undone) == 0 || !r.OpponentChanged && players.sameMatch(r.Players(players)) {
		r.seat(players, s.host())
		return
	}
	fresh := newRound(r.Terms.Start, players, s.host()).under(r.Terms)
	fresh.Steps, fresh.positions = r.Steps, r.positions
	s.replace(fresh)
}

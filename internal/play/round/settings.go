package round

import (
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// Settings are the choices that outlast a round: the device's, and those of the table that is shown.
type Settings struct {
	DeviceSettings
	TableSettings
}

// DeviceSettings are the same for every player. They are saved under these names.
type DeviceSettings struct {
	// Computer shows the current player's table. Without it the table for two is shown.
	Computer bool  `json:"computer"`
	Sound    bool  `json:"sound"`
	Looks    Looks `json:"looks,omitzero"`
	// FaceToFace gives each of two players a panel of their own, on their side of the board.
	FaceToFace bool `json:"faceToFace,omitempty"`
	// EngineLines is how many lines the analysis board shows, or 0 for the usual number.
	EngineLines uint8 `json:"engineLines,omitempty"`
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

// TableSettings belong to one table: the table for two has its own, which no player's replace. They are saved under these names.
type TableSettings struct {
	Matchup
	// Terms are the clock and the handicap.
	Terms record.Terms `json:"terms,omitzero"`
	// Bottom is the side drawn at the bottom of the board.
	Bottom   record.Side `json:"bottom"`
	Warnings bool        `json:"warnings"`
	// FairMatch turns off hints, warnings and undo.
	FairMatch bool `json:"fairMatch"`
	// NoRemarks silences the opponents, and ReadAloud has all that is said spoken without a tap.
	NoRemarks bool `json:"noRemarks,omitempty"`
	ReadAloud bool `json:"readAloud,omitempty"`
}

// Matchup says who plays whom. The table for two uses only Pair, and a player's table the rest.
type Matchup struct {
	Level level.Level `json:"level"`
	// Match has the computer follow the player's rating, in place of Level.
	Match bool `json:"match,omitempty"`
	// Human is the player's side against the computer.
	Human record.Side `json:"human"`
	// Pair says who two people are, Blue first: each a player's ID or "guest". Without it, the round is the current player's.
	Pair [2]string `json:"pair,omitzero"`
}

func (m Matchup) hasPair() bool { return m.Pair != [2]string{} }

// Matchup returns who plays whom in the round. Against Echo, its level is [log.Matched].
func (r *Round) Matchup() Matchup {
	human, _ := r.Human()
	matchup := Matchup{Level: r.computerSeat().Level, Human: record.Side(human), Pair: r.Pair()}
	if r.computerSeat().Matched != 0 {
		matchup.Match = true
		matchup.Level = log.Matched
	}
	return matchup
}

func defaultDeviceSettings() DeviceSettings { return DeviceSettings{Computer: true, Sound: true} }

func defaultTableSettings() TableSettings {
	return TableSettings{Matchup: Matchup{Level: level.Default}}
}

// start returns the position that a new round begins from.
func (s TableSettings) start() rules.Position { return record.HandicapStart(s.Terms.Handicap) }

// changeSide gives the player the other colour. Their odds and their edge of the board go with them.
func (s *TableSettings) changeSide(human record.Side) {
	s.Human = human
	s.Bottom = human
	s.Terms = s.Terms.Swapped()
}

// follow takes over a round's opponent and terms.
func (s *TableSettings) follow(r *Round) {
	matchup := r.Matchup()
	if matchup.Level == log.Matched {
		matchup.Level = s.Level
	}
	if matchup.Human != s.Human {
		s.Bottom = matchup.Human
	}
	s.Matchup = matchup
	s.Terms = record.Terms{Handicap: r.Terms.Handicap, Clock: r.Terms.Clock, RedClock: r.Terms.RedClock}
}

func (s TableSettings) check() error {
	switch {
	case s.Level < level.Min || s.Level > level.Max:
		return UnknownLevel
	case s.hasPair() && (s.Pair[0] == s.Pair[1] || s.Pair[0] == "" || s.Pair[1] == ""):
		return UnknownPair
	}
	return checkTerms(s.Terms)
}

// The limits of a clock, in seconds.
const (
	leastTime     = 15
	mostTime      = 180 * 60
	mostIncrement = 180
)

func checkTerms(terms record.Terms) error {
	if !record.ValidHandicap(terms.Handicap) {
		return UnknownHandicap
	}
	if !terms.Timed() && terms.RedClock == (record.Clock{}) {
		return nil
	}
	for _, clock := range [...]record.Clock{terms.Clock, terms.ClockOf(rules.Red)} {
		if clock.Initial < leastTime || clock.Initial > mostTime || clock.Increment < 0 || clock.Increment > mostIncrement {
			return UnknownClock
		}
	}
	return nil
}

// Settings returns the settings that are in force. Reading aloud is the current player's choice at either table.
func (s *Session) Settings() Settings {
	settings := Settings{s.device, s.table().settings}
	settings.ReadAloud = s.tableOf(s.player).settings.ReadAloud
	return settings
}

// Configure changes the settings of the table that is shown, and then the device's, which may show another table.
// Another opponent, side, clock or handicap starts a new round, and the old one can be brought back.
// When the sides change hands, each player's odds go with them.
func (s *Session) Configure(next Settings) error {
	if err := next.check(); err != nil {
		return err
	}
	before := s.table().settings
	if next.Human != before.Human {
		next.changeSide(next.Human)
	} else if changeSeats(before.Pair, next.Pair) {
		next.Terms = next.Terms.Swapped()
	}
	s.configure(next)
	return nil
}

// Start goes on with the seats and terms that were chosen together: in a new round if they are others, or if the round
// has ended. With a position, the new round starts from it. A refusal changes nothing.
func (s *Session) Start(next Settings, from *rules.Position) error {
	if err := next.check(); err != nil {
		return err
	}
	if next.Human != s.table().settings.Human {
		next.Bottom = next.Human
	}
	if from != nil {
		if err := s.PlayFrom(*from, s.device.Computer, next.Human); err != nil {
			return err
		}
	}
	s.configure(next)
	if s.table().round.Over() {
		s.NewRound()
	}
	return nil
}

func (s *Session) configure(next Settings) {
	s.tableOf(s.player).settings.ReadAloud = next.ReadAloud
	s.configureTable(next.TableSettings)
	if next.Computer != s.device.Computer {
		s.show(s.player, next.Computer)
		s.suggestPair()
	}
	s.device = next.DeviceSettings
}

func (s *Session) configureTable(next TableSettings) {
	t := s.table()
	before := t.settings
	t.settings = next
	if next.Matchup == before.Matchup && next.Terms == before.Terms {
		return
	}
	// Someone who has just set up a position is still choosing whom to play it against.
	if r := t.round; r.SetUp() && !r.Begun && !r.Over() {
		t.round = newRound(r.Terms.Start, next.Terms)
		s.beginTurn(true)
		s.behind = 0
		s.seat(t)
		return
	}
	s.NewRound()
}

// changeSeats reports whether a player of one pair has the other colour in the next.
func changeSeats(before, next [2]string) bool {
	for side, id := range before {
		if id != "" && id != record.Guest && id == next[1-side] {
			return true
		}
	}
	return false
}

// Challenge is a round that another screen, or the end of a round, leads to.
type Challenge struct {
	// Opponent is a level, or [log.Matched].
	Opponent level.Level `json:"opponent"`
	// Handicap is how many pieces the opponent gives up.
	Handicap int `json:"handicap,omitempty"`
	// EndsChapter is set for the round that ends a chapter of the course, which is played as Blue and has no clock.
	EndsChapter bool `json:"endsChapter,omitempty"`
}

// odds returns the pieces that each side gives up, when the player has a side.
func (c Challenge) odds(human rules.Side) [2]int {
	var handicap [2]int
	handicap[human.Other()] = c.Handicap
	return handicap
}

// PlayAgainst shows a challenge's round: the one that is under way, if it is such a round, or else a new one.
func (s *Session) PlayAgainst(challenge Challenge) error {
	switch {
	case challenge.Opponent < log.Matched || challenge.Opponent > level.Max:
		return UnknownLevel
	case !record.ValidHandicap(challenge.odds(rules.Blue)):
		return UnknownHandicap
	}
	s.show(s.player, true)
	t := s.table()
	r := t.round
	handicap := challenge.odds(rules.Side(r.Matchup().Human))
	isSame := r.Matchup().Level == challenge.Opponent && r.Terms.Handicap == handicap && !r.SetUp() && !r.OpponentChanged
	if !isSame || !r.isUnderWay() {
		t.settings.accept(challenge)
		s.MoveOn()
	}
	t.round.EndsChapter = t.round.EndsChapter || challenge.EndsChapter
	return nil
}

// accept takes over a challenge's opponent and terms. The player keeps their side, but for a chapter's round,
// and their clock, if that is the same for both sides.
func (s *TableSettings) accept(challenge Challenge) {
	s.Match = challenge.Opponent == log.Matched
	if !s.Match {
		s.Level = challenge.Opponent
	}
	if challenge.EndsChapter && s.Human != record.Side(rules.Blue) {
		s.changeSide(record.Side(rules.Blue))
	}
	if challenge.EndsChapter || s.Terms.RedClock != (record.Clock{}) {
		s.Terms = record.Terms{}
	}
	s.Terms.Handicap = challenge.odds(rules.Side(s.Human))
}

// Package record is the one shape of a game: the round in progress, a finished
// one, an import and a study. PGN is how a record travels.
package record

import (
	"fmt"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Game is a record. Its JSON, which is stored, holds all but the play and the start.
type Game struct {
	Facts
	Play `json:"-"`
}

// Facts is what PGN has no sure place for.
type Facts struct {
	// ID stays the same when the game goes on or is annotated.
	ID   string `json:"id"`
	Kind Kind   `json:"kind"`
	// Name is a study's title.
	Name string `json:"name,omitempty"`
	// Seats has Blue's first.
	Seats  [2]Seat `json:"seats"`
	Terms  Terms   `json:"terms,omitzero"`
	Ending Ending  `json:"ending,omitzero"`
	// Spent is what the turn after the last move has cost on the clock, in milliseconds.
	Spent int64 `json:"spent,omitempty"`
	// Started is when a round was set up, in Unix milliseconds.
	Started int64 `json:"started,omitempty"`
	// Changed is when the main line, the ending or the name last changed here. Of two copies, the later stands.
	Changed int64 `json:"changed,omitempty"`
	// Noted is when a comment was last edited here.
	Noted int64 `json:"noted,omitempty"`
	// Replaced has a digest of each comment that was edited away, so that an older copy does not bring it back.
	Replaced []string `json:"replaced,omitempty"`
	// OpponentChanged keeps a round out of the tally. Only earlier versions let a round change its opponent.
	OpponentChanged bool `json:"opponentChanged,omitempty"`
}

// Play is the tree of moves, under the headers that it came with. Times and
// drawn marks are commands within its comments: see [Comment].
type Play struct {
	Tags        []notation.Tag
	FirstNumber int
	notation.Line
	// Unplayed marks a game of no moves, whose line is all analysis.
	Unplayed bool
}

// Kind says where a game comes from.
type Kind string

// The kinds. A study counts in no statistic.
const (
	Played   Kind = "played"
	Imported Kind = "imported"
	Study    Kind = "study"
)

// Seat is who plays a side, and with what help.
type Seat struct {
	Who Who `json:"who,omitempty"`
	// Player is a local player's ID, or [Guest].
	Player string `json:"player,omitempty"`
	// Name is a stranger's.
	Name string `json:"name,omitempty"`
	// Level is the computer's.
	Level level.Level `json:"level,omitempty"`
	// Matched is the computer's strength if it was matched to the player. Level is then the nearest.
	Matched level.Elo `json:"matched,omitempty"`
	Help    []Help    `json:"help,omitempty"`
}

// Guest stands for someone who plays one of the device's players, and is none of them.
const Guest = "guest"

// Who is the kind of player in a seat. A study's seats are empty.
type Who string

// The kinds of player.
const (
	Local    Who = "local"
	Stranger Who = "stranger"
	Computer Who = "computer"
)

// Help is something that a player was given.
type Help string

// The kinds of help. Version 1 noted only that there was some.
const (
	Hint     Help = "hint"
	Warning  Help = "warning"
	Undo     Help = "undo"
	SomeHelp Help = "some"
)

// Ending says who won and how. The zero value is a game that has not ended.
type Ending struct {
	Winner Side  `json:"winner"`
	By     Cause `json:"by"`
}

// Cause is how a game was won.
type Cause string

// The causes.
const (
	FarRow      Cause = "far-row"
	CapturedAll Cause = "captured-all"
	Resignation Cause = "resignation"
	Time        Cause = "time"
	Unstated    Cause = "unstated"
)

// EndingAt returns the ending that a position shows.
func EndingAt(pos rules.Position) Ending {
	outcome, over := pos.Outcome()
	switch {
	case !over:
		return Ending{}
	case outcome.By == rules.CapturedAll:
		return Ending{Side(outcome.Winner), CapturedAll}
	}
	return Ending{Side(outcome.Winner), FarRow}
}

// Over reports whether the game has ended.
func (f Facts) Over() bool { return f.Ending.By != "" }

// Helped reports whether either seat had help.
func (f Facts) Helped() bool { return len(f.Seats[0].Help)+len(f.Seats[1].Help) > 0 }

// AddHelp notes that a side had help.
func (f *Facts) AddHelp(side rules.Side, help Help) {
	if seat := &f.Seats[side]; !slices.Contains(seat.Help, help) {
		seat.Help = append(slices.Clip(seat.Help), help)
	}
}

// Human returns the side of the person who plays the computer, if that is who plays.
func (f Facts) Human() (rules.Side, bool) {
	if f.Seats[rules.Blue].Who == Computer {
		return rules.Red, true
	}
	return rules.Blue, f.Seats[rules.Red].Who == Computer
}

// Played returns the moves of the main line that were really played.
func (p Play) Played() []rules.Move {
	if p.Unplayed {
		return nil
	}
	return p.Moves()
}

// Side is a side as JSON spells it: "blue" or "red".
type Side rules.Side

// MarshalText implements [encoding.TextMarshaler].
func (s Side) MarshalText() ([]byte, error) {
	return []byte([...]string{rules.Blue: "blue", rules.Red: "red"}[s]), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Side) UnmarshalText(text []byte) error {
	switch string(text) {
	case "blue":
		*s = Side(rules.Blue)
	case "red":
		*s = Side(rules.Red)
	default:
		return fmt.Errorf("%q is neither blue nor red", text)
	}
	return nil
}

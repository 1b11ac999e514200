// Package round keeps what a player has in progress: the round with its history,
// the settings and the tally, and the format in which they are saved.
//
// A [Session] owns all of it. A front end sends it moves and draws what it reports.
package round

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/breakthrough/breakthrough/rules"
)

// Round is one game, from its start to where play stands.
type Round struct {
	id      string
	started int64 // Unix milliseconds
	players Players

	line      []rules.Move     // the moves played, then those that can be redone
	positions []rules.Position // the start, then the position after each move of line
	played    int
	resigned  bool

	begun   bool // a person has moved
	helped  bool // by a hint, a warning or undo
	mixed   bool // the opponent changed after the round had begun
	settled bool // it has finished once, and so has had its effect on the tally
}

func newRound(start rules.Position, players Players) *Round {
	return &Round{
		id:        strconv.FormatUint(rand.Uint64(), 36),
		started:   time.Now().UnixMilli(),
		players:   players,
		positions: []rules.Position{start},
	}
}

// ID tells the round from every other, also across saves.
func (r *Round) ID() string { return r.id }

// Started returns when the round was set up.
func (r *Round) Started() time.Time { return time.UnixMilli(r.started) }

// Players returns who plays the round, or who finished it.
func (r *Round) Players() Players { return r.players }

// Helped reports whether a hint, a warning or undo was used.
func (r *Round) Helped() bool { return r.helped }

// OpponentChanged reports whether the opponent, level or side changed in mid-round.
func (r *Round) OpponentChanged() bool { return r.mixed }

// SetUp reports whether the round began from a position of the player's choosing.
func (r *Round) SetUp() bool { return r.positions[0] != rules.Start() }

// Moves returns the moves played, without those taken back.
func (r *Round) Moves() []rules.Move { return slices.Clone(r.line[:r.played]) }

// After returns the position after the first plies moves.
func (r *Round) After(plies int) rules.Position { return r.positions[plies] }

// Position returns where play stands.
func (r *Round) Position() rules.Position { return r.positions[r.played] }

// Resigned reports whether the round ended by resignation.
func (r *Round) Resigned() bool { return r.resigned }

// Winner returns who won, and whether anyone has.
func (r *Round) Winner() (rules.Side, bool) {
	switch {
	case !r.resigned:
		outcome, over := r.Position().Outcome()
		return outcome.Winner, over
	case r.players.Computer:
		return r.players.Human.Other(), true
	default:
		return r.Position().Turn().Other(), true
	}
}

// Over reports whether the round is won.
func (r *Round) Over() bool { return r.resigned || r.Position().Over() }

// ComputerToMove reports whether play waits for the computer.
func (r *Round) ComputerToMove() bool {
	return !r.Over() && r.players.isComputer(r.Position().Turn())
}

// play adds a move in place of any that could have been redone.
func (r *Round) play(m rules.Move) error {
	if r.resigned {
		return rules.RoundOver
	}
	after, err := r.Position().Play(m)
	if err != nil {
		return err
	}
	r.line = append(r.line[:r.played], m)
	r.played++
	r.positions = append(r.positions[:r.played], after)
	return nil
}

func (r *Round) rewind() {
	r.line, r.positions, r.played = nil, r.positions[:1], 0
}

func (r *Round) seat(players Players) {
	r.mixed = r.mixed || r.begun && !players.sameMatch(r.players)
	r.players = players
}

func (r *Round) clone() *Round {
	copied := *r
	copied.line, copied.positions = slices.Clone(r.line), slices.Clone(r.positions)
	return &copied
}

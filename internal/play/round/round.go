// Package round keeps what a player has in progress: the round with its history,
// the settings and the head of the log, and the format in which they are saved.
//
// A [Session] owns all of it. A front end sends it moves and draws what it reports.
package round

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Tests replace these, to play one session twice.
var (
	now   = func() int64 { return time.Now().UnixMilli() }
	newID = func() string { return strconv.FormatUint(rand.Uint64(), 36) }
)

// Round is a record that is being played.
type Round struct {
	// Game has the moves that stand.
	record.Game
	undone    []rules.Move     // those that can be redone, the next first
	positions []rules.Position // the start, then the position after each move that stands
	times     []int64          // what each move left its player on the clock, those undone too; 0 if unknown
	flags
}

// flags are saved under these names.
type flags struct {
	// Begun: a move of a person's stands.
	Begun bool `json:"begun,omitempty"`
	// Settled: an ending stands in the log and My games. One on the board
	// outlasts Undo, until play takes another course.
	Settled bool `json:"settled,omitempty"`
	// Logged: the log may have an event of this round.
	Logged bool `json:"logged,omitempty"`
	// InBalance: version 1 counted it, for good.
	InBalance bool `json:"inBalance,omitempty"`
	// EndsChapter: the course led to it, so winning it leads back there.
	EndsChapter bool `json:"endsChapter,omitempty"`
}

func newRound(start rules.Position, players Players, by host) *Round {
	r := &Round{positions: []rules.Position{start}}
	r.Facts = record.Facts{ID: newID(), Kind: record.Played, Terms: record.Terms{Start: start}, Started: now()}
	r.seat(players, by)
	return r
}

// After returns the position after the first plies moves.
func (r *Round) After(plies int) rules.Position { return r.positions[plies] }

// Position returns where play stands.
func (r *Round) Position() rules.Position { return r.positions[len(r.Steps)] }

// ComputerToMove reports whether play waits for the computer.
func (r *Round) ComputerToMove() bool {
	return !r.Over() && r.Seats[r.Position().Turn()].Who == record.Computer
}

// Person returns the side that resigns or is helped: that of the person who
// plays the computer, or else the side to move.
func (r *Round) Person() rules.Side {
	if human, against := r.Human(); against {
		return human
	}
	return r.Position().Turn()
}

// play adds a move, and leaves those that could be redone to its caller.
func (r *Round) play(m rules.Move) error {
	if r.Over() {
		return rules.RoundOver
	}
	after, err := r.Position().Play(m)
	if err != nil {
		return err
	}
	// Copies of a round share these lists.
	r.Steps = append(slices.Clip(r.Steps), notation.Step{Move: m})
	r.positions = append(slices.Clip(r.positions), after)
	r.Ending = record.EndingAt(after)
	return nil
}

// rewind goes back to the position after so many moves, keeping the rest to be redone.
func (r *Round) rewind(plies int) {
	r.undone = append(r.Moves()[plies:], r.undone...)
	r.Steps, r.positions, r.Ending = r.Steps[:plies], r.positions[:plies+1], record.Ending{}
}

// touch makes this copy of the round the one that stands.
func (r *Round) touch() { r.Changed = max(now(), r.Changed+1) }

// Package round keeps what the players of a device have in progress: their tables,
// each with its settings and its round, and the head of the log.
//
// A [Session] owns all of it. A front end sends it moves and draws what it reports.
// These rules keep it simple:
//
//   - Every player has a table for rounds against the computer, and the device has one for two players.
//     Switching only chooses which table is shown.
//   - A round's seats and terms are fixed once a person has moved.
//   - A finished round never changes.
package round

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Now returns the device's time in Unix milliseconds. Tests replace it, to set the clock.
var Now = func() int64 { return time.Now().UnixMilli() }

// NewID returns a random name. Tests replace it, to play one session twice.
var NewID = func() string { return strconv.FormatUint(rand.Uint64(), 36) }

// Round is a record that is being played.
type Round struct {
	// Game has the moves that stand.
	record.Game
	// undone has the moves that can be redone, the next first.
	undone []rules.Move
	// positions has the start, and then the position after each move that stands.
	positions []rules.Position
	// times has what each move, undone or not, left its player on the clock. It is 0 where that is unknown.
	times []int64
	flags
}

// flags are saved under these names.
type flags struct {
	// Begun is set once a person has moved or resigned in this round.
	Begun bool `json:"begun,omitempty"`
	// EndsChapter is set if the course led to this round, so that winning it leads back there.
	EndsChapter bool `json:"endsChapter,omitempty"`
}

// newRound returns a round with empty seats. It has the terms' handicap only if that is what its start shows.
func newRound(start rules.Position, terms record.Terms) *Round {
	terms.Start = start
	if start != record.HandicapStart(terms.Handicap) {
		terms.Handicap = [2]int{}
	}
	r := &Round{positions: []rules.Position{start}}
	r.Facts = record.Facts{ID: NewID(), Kind: record.Played, Terms: terms, Started: Now()}
	return r
}

// After returns the position after the first plies moves.
func (r *Round) After(plies int) rules.Position { return r.positions[plies] }

// Position returns where play stands.
func (r *Round) Position() rules.Position { return r.positions[len(r.Steps)] }

// SetUp reports whether the round began from a position of the player's choosing.
func (r *Round) SetUp() bool { return r.Terms.Start != record.HandicapStart(r.Terms.Handicap) }

// AgainstComputer reports whether the computer has a seat.
func (r *Round) AgainstComputer() bool {
	_, against := r.Human()
	return against
}

// ComputerToMove reports whether play waits for the computer.
func (r *Round) ComputerToMove() bool { return !r.Over() && r.isComputersTurnAfter(len(r.Steps)) }

func (r *Round) isComputersTurnAfter(plies int) bool {
	return r.Seats[r.positions[plies].Turn()].Who == record.Computer
}

// Person returns the side that resigns or is helped: that of the person who
// plays the computer, or else the side to move.
func (r *Round) Person() rules.Side {
	if human, against := r.Human(); against {
		return human
	}
	return r.Position().Turn()
}

// computerSeat returns the computer's seat, which is empty between two people.
func (r *Round) computerSeat() record.Seat {
	if human, against := r.Human(); against {
		return r.Seats[human.Other()]
	}
	return record.Seat{}
}

// Strength returns the computer's, or 0 between two people.
func (r *Round) Strength() level.Elo {
	if !r.AgainstComputer() {
		return 0
	}
	return cmp.Or(r.computerSeat().Matched, r.computerSeat().Level.Elo())
}

// Pair returns who two people are, Blue first. It is empty unless they have said so.
func (r *Round) Pair() [2]string {
	pair := [2]string{r.Seats[rules.Blue].Player, r.Seats[rules.Red].Player}
	if r.AgainstComputer() || pair[0] == pair[1] {
		return [2]string{}
	}
	return pair
}

// players returns the ID of each of the device's players who has a seat.
func (r *Round) players() []string {
	var ids []string
	for _, seat := range r.Seats {
		if seat.Who == record.Local && seat.Player != record.Guest && !slices.Contains(ids, seat.Player) {
			ids = append(ids, seat.Player)
		}
	}
	return ids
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
	r.Steps = r.Steps[:plies]
	r.positions = r.positions[:plies+1]
	r.Ending = record.Ending{}
}

// retake returns a new round with the same seats, terms and moves, in which nobody has moved yet.
func (r *Round) retake(id string) *Round {
	again := *r
	again.ID = id
	again.Started = Now()
	again.Begun = false
	return &again
}

// isUnderWay reports whether a person has moved in the round, and it has not ended.
func (r *Round) isUnderWay() bool { return r.Begun && !r.Over() }

// isRetaken reports whether a round that nobody has moved in has a person's moves all the same, from the one that it retakes.
func (r *Round) isRetaken() bool { return !r.Begun && (len(r.Steps) > 1 || len(r.undone) > 0) }

// touch marks this copy of the round as later than any that it came from, whatever the clock says.
func (r *Round) touch() { r.Changed = max(Now(), r.Changed+1) }

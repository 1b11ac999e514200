package engine

import (
	"time"

	"github.com/breakthrough/breakthrough/rules"
)

// Limits says what to search and when to stop: at the first limit reached.
// With none, a search ends only when the result is certain. The first
// iteration always finishes, so that there is a move to play.
type Limits struct {
	Nodes    uint64
	Depth    int
	MoveTime time.Duration
	Clock    Clock

	// MultiPV is the number of best lines wanted; 0 means 1.
	MultiPV int
	// Only restricts the first move to these, unless none of them is legal.
	Only []rules.Move

	// Stop is asked every few hundred nodes, on the caller's goroutine.
	Stop func() bool
	// Report is given the result of each iteration, on the caller's goroutine.
	Report func(Result)
}

// Clock is the mover's time in a timed game. A Left of 0 means no clock.
type Clock struct {
	Left, Increment time.Duration
	// MovesToGo is the number of moves until more time is added, or 0 for never.
	MovesToGo int
}

const (
	// typicalMovesLeft errs low, because a round's last moves are forced and cost nothing.
	typicalMovesLeft = 20
	// moveOverhead is kept back for passing the move to whoever holds the clock.
	moveOverhead = 10 * time.Millisecond
	forever      = time.Duration(1<<63 - 1)
)

// deadlines returns the time after which no iteration is begun, and the time
// at which the search is cut off.
func (l *Limits) deadlines() (soft, hard time.Duration) {
	soft, hard = forever, forever
	if l.Clock.Left != 0 {
		movesLeft := time.Duration(typicalMovesLeft)
		if l.Clock.MovesToGo > 0 {
			movesLeft = min(movesLeft, time.Duration(l.Clock.MovesToGo))
		}
		usable := max(l.Clock.Left-moveOverhead, 0)
		share := usable/movesLeft + l.Clock.Increment
		hard = min(3*share, usable*3/4)
		soft = min(share*2/3, hard)
	}
	if l.MoveTime > 0 {
		hard = min(hard, l.MoveTime)
	}
	return soft, hard
}

package arena

import (
	"context"
	"time"

	"github.com/breakthrough/breakthrough/rules"
)

// Entrant is one side of a match.
type Entrant struct {
	Name string
	// Launch makes a player: one for each table, and another after a fault.
	Launch func(ctx context.Context) (Player, error)
	// Clock is the entrant's time for a game. The zero value is no clock.
	Clock Clock
}

// Clock is the time that is left, and what each move adds to it.
type Clock struct {
	Left, Increment time.Duration
}

// Player plays one game at a time. An error that is a [*Fault] loses the game;
// any other ends the match.
type Player interface {
	NewGame(ctx context.Context) error
	Move(ctx context.Context, turn Turn) (Reply, error)
	Close()
}

// Turn is what a player is told when it must move.
type Turn struct {
	Start    rules.Position
	Moves    []rules.Move
	Position rules.Position // after the moves
	Clocks   [2]Clock       // by side
}

// Reply is a player's move, with the nodes it searched if it says.
type Reply struct {
	Move  rules.Move
	Nodes uint64
}

// Func is a player in this process that needs only the position.
type Func func(pos rules.Position) rules.Move

// NewGame does nothing.
func (Func) NewGame(context.Context) error { return nil }

// Move calls the function.
func (f Func) Move(ctx context.Context, turn Turn) (Reply, error) {
	return Reply{Move: f(turn.Position)}, ctx.Err()
}

// Close does nothing.
func (Func) Close() {}

// FaultKind is a way of losing a game other than on the board.
type FaultKind string

// The kinds of fault.
const (
	Crash       FaultKind = "crash"
	Hang        FaultKind = "hang"
	IllegalMove FaultKind = "illegal move"
	OutOfTime   FaultKind = "out of time"
	Resignation FaultKind = "resignation"
)

// Fault is a player's failure to give a legal move in time.
type Fault struct {
	Kind   FaultKind
	Detail string
}

func (f *Fault) Error() string { return string(f.Kind) + ": " + f.Detail }

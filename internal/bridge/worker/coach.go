package worker

import (
	"sync"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/rules"
)

// coachRoom lends the worker's one coach to a request at a time. The coach has
// an engine of its own, so it never waits for the computer's move.
type coachRoom struct {
	mu     sync.Mutex
	coach  *coach.Coach // made on first use
	prover *sharedProver
}

// handleCoached adds a request that needs the coach.
func handleCoached[Args, Reply any](requests bridge.Requests, room *coachRoom, name string, answer func(*coach.Coach, bridge.Call, Args) (Reply, error)) {
	bridge.HandleLong(requests, name, func(call bridge.Call, args Args) (Reply, error) {
		c, leave := room.enter(call)
		defer leave()
		return answer(c, call, args)
	})
}

// enter waits for the coach, which works until the call is cancelled.
func (room *coachRoom) enter(call bridge.Call) (c *coach.Coach, leave func()) {
	room.mu.Lock()
	if room.coach == nil {
		room.coach = coach.New(engine.New(engine.Options{HashMB: coach.HashMB})).WithSolver(room.prover.solveTry)
	}
	return room.coach.Until(call.Stop), room.mu.Unlock
}

func addCoach(requests bridge.Requests, prover *sharedProver) *coachRoom {
	room := &coachRoom{prover: prover}
	handleCoached(requests, room, "coach.hint", hint)
	handleCoached(requests, room, "coach.warning", warning)
	addReview(requests, room)
	return room
}

type coachArgs struct {
	FEN bridge.FEN `json:"fen"`
}

type hintView struct {
	Move   bridge.MoveView `json:"move"`
	Reason coach.Note      `json:"reason"`
}

func hint(c *coach.Coach, _ bridge.Call, args coachArgs) (hintView, error) {
	found, err := c.Hint(args.FEN.Position)
	if err != nil {
		return hintView{}, err
	}
	return hintView{bridge.ViewMove(args.FEN.Position, found.Move), found.Reason}, nil
}

type warningView struct {
	Note *coach.Note `json:"note,omitempty"`
}

func warning(c *coach.Coach, _ bridge.Call, args coachArgs) (warningView, error) {
	if note, found := c.Warning(args.FEN.Position); found {
		return warningView{&note}, c.Err()
	}
	return warningView{}, c.Err()
}

func rulesMoves(moves []bridge.Move) []rules.Move {
	converted := make([]rules.Move, len(moves))
	for i, m := range moves {
		converted[i] = m.Rules()
	}
	return converted
}

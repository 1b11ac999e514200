package round

import (
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

// All times here are in milliseconds.
const (
	second = 1000
	// freeMoves cost no time and earn no increment: the clock starts once both sides have moved.
	freeMoves = 2
)

var launched = time.Now()

// uptime is monotonic, so setting the device's clock moves no player's. Tests replace it.
var uptime = func() int64 { return time.Since(launched).Milliseconds() }

// stopwatch times a turn, or what is left of one after a pause. Its timestamp
// means nothing to another tab or after a reload, so only its ID is saved, and
// any session but the one that started it finds the round paused.
type stopwatch struct {
	id    string // empty while it is stopped
	since int64
	// before is what the turn had cost when it started.
	before int64
	// idle: the computer has the turn, and cannot think yet.
	idle bool
}

// onTheClock reports whether the side to move is timed. Stepping back through a
// round that was won is not, or a flag could overturn its result.
func (r *Round) onTheClock() bool {
	return r.Terms.Timed() && len(r.Steps) >= freeMoves && !r.Over() && !r.Settled
}

// timeAfter returns what a side had once so many moves were made.
func (r *Round) timeAfter(plies int, side rules.Side) int64 {
	for i := min(plies, len(r.times)) - 1; i >= 0; i-- {
		if r.positions[i].Turn() == side && r.times[i] > 0 {
			return r.times[i]
		}
	}
	return int64(r.Terms.ClockOf(side).Initial) * second
}

// turnTime returns what the side to move had as its turn began.
func (r *Round) turnTime() int64 { return r.timeAfter(len(r.Steps), r.Position().Turn()) }

func (r *Round) increment() int64 {
	return int64(r.Terms.ClockOf(r.Position().Turn()).Increment) * second
}

// Record returns the game with each move's time in its comment.
func (r *Round) Record() record.Game {
	game := r.Game
	if r.Terms.Timed() {
		game.Steps = slices.Clone(game.Steps)
		for i := range game.Steps {
			game.Steps[i].Comment = record.ClockComment(r.timeAfter(i+1, r.positions[i].Turn()))
		}
	}
	return game
}

// allowance is the computer's time for this move. It is charged no more, since
// anything beyond it was a stalled worker or a busy device, and not thought.
func (s *Session) allowance() int64 {
	const movesToCome = 25
	left := s.round.turnTime() - s.watch.before
	return min(left/movesToCome+s.round.increment()*3/4, left/2)
}

// spent returns what this turn has cost so far.
func (s *Session) spent() int64 {
	if s.watch.id == "" {
		return s.round.Spent
	}
	elapsed := max(uptime()-s.watch.since, 0)
	if s.watch.idle {
		elapsed = 0
	} else if s.round.ComputerToMove() {
		elapsed = min(elapsed, s.allowance())
	}
	return min(s.watch.before+elapsed, s.round.turnTime())
}

// stopClock keeps what the turn has cost, and reports whether the clock was running here.
func (s *Session) stopClock() bool {
	running := s.watch.id != ""
	s.round.Spent, s.watch, s.watchID = s.spent(), stopwatch{}, ""
	return running
}

func (s *Session) startClock() {
	if r := s.round; r.onTheClock() {
		s.watch = stopwatch{id: newID(), since: uptime(), before: r.Spent, idle: r.ComputerToMove()}
		s.watchID = s.watch.id
	}
}

// beginTurn follows a change of position.
func (s *Session) beginTurn(paused bool) {
	s.round.Spent, s.watch, s.watchID = 0, stopwatch{}, ""
	if !paused {
		s.startClock()
	}
}

// playTimed adds a move, and notes the time that it leaves its player.
func (s *Session) playTimed(m rules.Move) error {
	r := s.round
	if s.Paused() {
		return ClockPaused
	}
	played, left := len(r.Steps), r.turnTime()
	if r.onTheClock() {
		left = max(left-s.spent(), 1) + r.increment()
	}
	if err := r.play(m); err != nil || !r.Terms.Timed() {
		return err
	}
	// Copies of a round share the old list.
	times := make([]int64, played+1)
	copy(times, r.times)
	times[played], r.times = left, times
	return nil
}

// CheckFlag ends the round if the side to move has no time left, and reports
// whether it did. Whatever could overtake a fallen flag asks this first.
func (s *Session) CheckFlag() bool {
	r := s.round
	if s.watch.id == "" || s.spent() < r.turnTime() {
		return false
	}
	s.stopClock()
	loser := r.Position().Turn()
	r.Ending = record.Ending{Winner: record.Side(loser.Other()), By: record.Time}
	r.undone, s.behind, s.dropped = nil, 0, nil
	s.settle(loser)
	return true
}

// Paused reports whether the round waits for [Session.Unpause].
func (s *Session) Paused() bool { return s.round.onTheClock() && s.watch.id == "" }

// Pause stops the clock, here and in any other tab.
func (s *Session) Pause() {
	if !s.CheckFlag() {
		s.stopClock()
	}
}

// Unpause runs the clock here, and so stops it in any other tab.
func (s *Session) Unpause() {
	if s.Paused() {
		s.startClock()
	}
}

// Think starts the computer's clock, which waits until the engine has loaded.
func (s *Session) Think() {
	if s.watch.idle {
		s.watch.since, s.watch.idle = uptime(), false
	}
}

// Succeed takes over from the session that this one was loaded in place of. Its
// clock runs on, unless the tab that wrote the save has touched it.
func (s *Session) Succeed(old *Session) {
	if s.watchID != "" && s.watchID == old.watch.id && s.round.onTheClock() {
		s.watch = old.watch
	}
}

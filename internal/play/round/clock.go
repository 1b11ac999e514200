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
	// id is empty while the stopwatch is stopped.
	id    string
	since int64
	// before is what the turn had cost when it started.
	before int64
	// idle is set while the computer has the turn, and cannot think yet.
	idle bool
}

// onTheClock reports whether the side to move is timed.
func (r *Round) onTheClock() bool {
	return r.Terms.Timed() && len(r.Steps) >= freeMoves && !r.Over()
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
	left := s.Round().turnTime() - s.watch.before
	return min(left/movesToCome+s.Round().increment()*3/4, left/2)
}

// spent returns what this turn has cost so far.
func (s *Session) spent() int64 {
	if s.watch.id == "" {
		return s.Round().Spent
	}
	elapsed := max(uptime()-s.watch.since, 0)
	if s.watch.idle {
		elapsed = 0
	} else if s.Round().ComputerToMove() {
		elapsed = min(elapsed, s.allowance())
	}
	return min(s.watch.before+elapsed, s.Round().turnTime())
}

// stopClock keeps what the turn has cost.
func (s *Session) stopClock() {
	s.Round().Spent = s.spent()
	s.watch = stopwatch{}
	s.watchID = ""
}

func (s *Session) startClock() {
	if r := s.Round(); r.onTheClock() {
		s.watch = stopwatch{id: NewID(), since: uptime(), before: r.Spent, idle: r.ComputerToMove()}
		s.watchID = s.watch.id
	}
}

// beginTurn follows a change of position.
func (s *Session) beginTurn(paused bool) {
	s.stopClock()
	s.Round().Spent = 0
	if !paused {
		s.startClock()
	}
}

// playTimed adds a move, and notes the time that it leaves its player.
func (s *Session) playTimed(m rules.Move) error {
	r := s.Round()
	if s.Paused() {
		return ClockPaused
	}
	played := len(r.Steps)
	left := r.turnTime()
	if r.onTheClock() {
		left = max(left-s.spent(), 1) + r.increment()
	}
	if err := r.play(m); err != nil {
		return err
	}
	if !r.Terms.Timed() {
		return nil
	}
	// Copies of a round share the old list.
	times := make([]int64, played+1)
	copy(times, r.times)
	times[played] = left
	r.times = times
	return nil
}

// CheckFlag ends the round if the side to move has no time left, and reports
// whether it did. Whatever could overtake a fallen flag asks this first.
func (s *Session) CheckFlag() bool {
	r := s.Round()
	if s.watch.id == "" || s.spent() < r.turnTime() {
		return false
	}
	s.stopClock()
	loser := r.Position().Turn()
	r.Ending = record.Ending{Winner: record.Side(loser.Other()), By: record.Time}
	r.undone = nil
	s.begin()
	s.changed()
	return true
}

// Paused reports whether the round waits for [Session.Unpause].
func (s *Session) Paused() bool { return s.Round().onTheClock() && s.watch.id == "" }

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
		s.watch.since = uptime()
		s.watch.idle = false
	}
}

// Succeed takes over from the session that this one was loaded in place of. Its
// clock runs on, unless the tab that wrote the save has touched it.
func (s *Session) Succeed(old *Session) {
	if s.watchID != "" && s.watchID == old.watch.id && s.Round().onTheClock() {
		s.watch = old.watch
	}
}

// Clocks is what the two clocks show at one moment, in milliseconds. Lists have Blue's first.
type Clocks struct {
	Left [2]int64 `json:"left"`
	// Low is the time from which a side is warned.
	Low [2]int64 `json:"low"`
	// Runs is how much longer the clock of the side to move counts down. It is 0 while neither does.
	Runs int64 `json:"runs"`
	// Live is set from the clock's start to the round's end, but not during a pause.
	Live   bool `json:"live"`
	Paused bool `json:"paused"`
}

// Clocks reads the clocks, or returns nil for a round that has none. Looking back
// through a round that is over shows the times of then; in one that goes on, of now.
func (s *Session) Clocks() *Clocks {
	r := s.Round()
	if !r.Terms.Timed() {
		return nil
	}
	plies := len(r.Steps)
	spent := s.spent()
	if r.Over() && s.behind > 0 {
		plies = s.Shown()
		spent = 0
	}
	clocks := &Clocks{Live: s.watch.id != "", Paused: s.Paused()}
	for _, side := range [...]rules.Side{rules.Blue, rules.Red} {
		clocks.Left[side] = r.timeAfter(plies, side)
		clocks.Low[side] = lowTime(r.Terms.ClockOf(side))
	}
	turn := r.Position().Turn()
	clocks.Left[turn] = max(clocks.Left[turn]-spent, 0)
	switch {
	case !clocks.Live || s.watch.idle:
	case r.ComputerToMove():
		clocks.Runs = s.watch.before + s.allowance() - spent
	default:
		clocks.Runs = clocks.Left[turn]
	}
	return clocks
}

// lowTime is a sixth of a side's time, but between 10 and 60 seconds.
func lowTime(clock record.Clock) int64 { return int64(min(max(clock.Initial/6, 10), 60)) * second }

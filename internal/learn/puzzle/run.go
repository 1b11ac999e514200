package puzzle

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Mode is a kind of run: puzzles one after another, each a little harder, with one try at each.
type Mode string

// The modes.
const (
	Sprint Mode = "sprint"
	Climb  Mode = "climb"
)

// Limits say when a run ends. A limit of zero does not apply.
type Limits struct {
	Time   time.Duration
	Misses int
}

// Limits returns those of the mode.
func (m Mode) Limits() Limits {
	if m == Sprint {
		return Limits{Time: 3 * time.Minute}
	}
	return Limits{Misses: 3}
}

// aim returns the difficulty of a run's next puzzle, after so many have been answered.
func (m Mode) aim(answered int) int {
	const easiest, sprintStep, climbStep = 200, 15, 40
	if m == Sprint {
		return easiest + sprintStep*answered
	}
	return easiest + climbStep*answered
}

// Run is a Sprint or a Climb that is being played. The page keeps it as JSON between moves.
type Run struct {
	Mode Mode   `json:"mode"`
	Seed uint32 `json:"seed"`
	// Solved and Missed have the IDs of the puzzles that were answered.
	Solved []string `json:"solved,omitempty"`
	Missed []string `json:"missed,omitempty"`
	// Current is the ID of the puzzle on the board. It is empty if the set has no puzzle left.
	Current string `json:"current"`
	// Played has both sides' moves in that puzzle so far.
	Played []string `json:"played,omitempty"`
}

// StartRun deals the first puzzle of a run.
func (s Set) StartRun(mode Mode, seed uint32, history Runs) Run {
	run := Run{Mode: mode, Seed: seed}
	s.deal(&run, history)
	return run
}

// ReadRun returns a run that was kept as JSON. It reports false for one that is damaged, or that this set cannot go on with.
func (s Set) ReadRun(saved []byte) (Run, bool) {
	var run Run
	if json.Unmarshal(saved, &run) != nil || run.Mode != Sprint && run.Mode != Climb {
		return Run{}, false
	}
	current, known := s.Find(run.Current)
	_, _, err := current.reach(run.Moves())
	return run, known && err == nil
}

// Moves returns those of Played.
func (r Run) Moves() []rules.Move {
	moves := make([]rules.Move, len(r.Played))
	for i, text := range r.Played {
		// A move that cannot be read stays zero, which no position allows.
		moves[i], _ = notation.ParseMove(text)
	}
	return moves
}

// IsOver reports whether the run has reached its limit, after so much time in play.
func (r Run) IsOver(spent time.Duration) bool {
	limits := r.Mode.Limits()
	outOfTime := limits.Time > 0 && spent >= limits.Time
	outOfMisses := limits.Misses > 0 && len(r.Missed) >= limits.Misses
	return outOfTime || outOfMisses || r.Current == ""
}

// Result returns the run as the log keeps it.
func (r Run) Result() log.Run {
	return log.Run{ID: fmt.Sprintf("%08x", r.Seed), Mode: string(r.Mode), Solved: r.Solved, Missed: r.Missed, Unanswered: r.Current}
}

// PlayInRun judges a move in the run's puzzle, and deals the next puzzle once this one is solved or missed.
// A win that is too slow changes nothing, so the solver tries again.
func (s Set) PlayInRun(c *coach.Coach, run *Run, try rules.Move, history Runs) (coach.Verdict, error) {
	current, _ := s.Find(run.Current)
	verdict, err := current.Try(c, run.Moves(), try)
	if err != nil {
		return verdict, err
	}
	switch verdict.Outcome {
	case coach.Right:
		run.Played = append(run.Played, try.String(), verdict.Line[0].String())
	case coach.Solved:
		run.Solved = append(run.Solved, run.Current)
		s.deal(run, history)
	case coach.Wrong:
		run.Missed = append(run.Missed, run.Current)
		s.deal(run, history)
	}
	return verdict, nil
}

// deal puts the next puzzle on the board. The solver is always Blue, so that the board never turns round in a hurry.
func (s Set) deal(run *Run, history Runs) {
	const (
		// spread lets puzzles of about the same difficulty take their turn.
		spread = 40
		// seenLately dwarfs any distance in rating, so such a puzzle comes only when there is no other.
		seenLately = 1 << 20
	)
	answered := slices.Concat(run.Solved, run.Missed)
	aim := run.Mode.aim(len(answered))
	recent := history.recentPuzzles()
	random := rand.New(rand.NewPCG(uint64(run.Seed), uint64(len(answered))))
	run.Current = ""
	run.Played = nil
	least := -1
	for _, p := range s {
		cost := max(p.Rating-aim, aim-p.Rating) + random.IntN(spread)
		if recent[p.ID] {
			cost += seenLately
		}
		isCheapest := least < 0 || cost < least
		if isCheapest && p.Position.Turn() == rules.Blue && !slices.Contains(answered, p.ID) {
			run.Current = p.ID
			least = cost
		}
	}
}

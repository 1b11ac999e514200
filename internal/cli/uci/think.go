package uci

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/rules"
)

// quietTime is how long a search holds its reports back, to say them together.
// Waking the listener for each would take longer than the first iterations do.
const quietTime = 10 * time.Millisecond

// thinker is what the search goroutine knows of the session.
type thinker struct {
	engine   *engine.Engine
	position rules.Position
	played   []rules.Move
	opponent engine.Opponent
	say      func(lines string)
}

// choose returns the line to play, which is empty when the round is over.
func (t thinker) choose(ctx context.Context, r request) []rules.Move {
	if outcome, over := t.position.Outcome(); over {
		if outcome.Winner != t.position.Turn() {
			t.say("info depth 0 score mate 0")
		} else {
			t.say("info depth 0 score cp 30000") // Only a set-up position gets here, and "mate 0" would call it a loss.
		}
		return nil
	}
	if t.opponent == unlimited {
		return t.analyse(ctx, r).Lines[0].Moves
	}
	const clockShare = 10
	// A limited strength does a set amount of work, and is cut short only to be in time.
	began := time.Now()
	spent := func(limit time.Duration) bool { return limit > 0 && time.Since(began) >= limit }
	stop := func() bool {
		return ctx.Err() != nil || spent(r.limits.MoveTime) || spent(r.limits.Clock.Left/clockShare)
	}
	reply := t.engine.PlayAs(t.opponent, engine.Turn{Position: t.position, Played: t.played, Seed: rand.Uint64(), Stop: stop})
	t.say(info(reply))
	return reply.Lines[0].Moves[:1]
}

func (t thinker) analyse(ctx context.Context, r request) engine.Result {
	reported := uint64(math.MaxUint64) // The last report was made after this many nodes.
	mated := false
	var unsaid []string
	flush := func() {
		if len(unsaid) > 0 {
			t.say(strings.Join(unsaid, "\n"))
			unsaid = unsaid[:0]
		}
	}
	report := func(result engine.Result) {
		if len(result.Lines) > 0 && result.Nodes != reported {
			reported = result.Nodes
			unsaid = append(unsaid, info(result))
			if result.Elapsed >= quietTime {
				flush()
			}
			moves, forced := result.Lines[0].Score.Forced()
			mated = forced && 0 < moves && moves <= r.mate
		}
	}
	r.limits.Report = report
	r.limits.Stop = func() bool { return mated || ctx.Err() != nil }
	result := t.engine.Search(t.position, r.limits)
	report(result) // An unfinished iteration may have changed the move.
	flush()
	return result
}

func info(result engine.Result) string {
	lines := make([]string, len(result.Lines))
	speed := float64(result.Nodes) / max(result.Elapsed, time.Microsecond).Seconds()
	for i, line := range result.Lines {
		score := fmt.Sprintf("cp %d", int(line.Score))
		if moves, forced := line.Score.Forced(); forced {
			score = fmt.Sprintf("mate %d", moves)
		}
		lines[i] = fmt.Sprintf("info depth %d multipv %d score %s nodes %d nps %.0f time %d pv %s",
			result.Depth, i+1, score, result.Nodes, speed, result.Elapsed.Milliseconds(), strings.Trim(fmt.Sprint(line.Moves), "[]"))
	}
	return strings.Join(lines, "\n")
}

func bestMove(line []rules.Move) string {
	switch len(line) {
	case 0:
		return "bestmove (none)"
	case 1:
		return fmt.Sprintf("bestmove %v", line[0])
	}
	return fmt.Sprintf("bestmove %v ponder %v", line[0], line[1])
}

package uci

import (
	"fmt"
	"strconv"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// request is a "go" command.
type request struct {
	limits           engine.Limits
	mate, perft      int
	infinite, ponder bool
}

// limited reports whether the search has a limit of its own to end it.
func (r request) limited() bool {
	l := r.limits
	return l.Nodes > 0 || l.Depth > 0 || l.MoveTime > 0 || l.Clock.Left > 0
}

func parseRequest(args []string, pos rules.Position, overhead time.Duration) (request, error) {
	var r request
	var clocks [2]engine.Clock
	// To the engine a limit of zero is none, so the least is one.
	count := func(n int64) int { return int(min(max(n, 1), 1<<20)) }
	duration := func(ms int64) time.Duration { return time.Duration(min(max(ms, 0), 1<<40)) * time.Millisecond }
	numbers := map[string]func(n int64){
		"nodes":     func(n int64) { r.limits.Nodes = uint64(max(n, 1)) },
		"depth":     func(n int64) { r.limits.Depth = count(n) },
		"mate":      func(n int64) { r.mate = count(n) },
		"perft":     func(n int64) { r.perft = count(n) },
		"movetime":  func(n int64) { r.limits.MoveTime = max(duration(n), 1) },
		"wtime":     func(n int64) { clocks[rules.Blue].Left = max(duration(n)-overhead, time.Millisecond) },
		"btime":     func(n int64) { clocks[rules.Red].Left = max(duration(n)-overhead, time.Millisecond) },
		"winc":      func(n int64) { clocks[rules.Blue].Increment = duration(n) },
		"binc":      func(n int64) { clocks[rules.Red].Increment = duration(n) },
		"movestogo": func(n int64) { clocks[pos.Turn()].MovesToGo = int(n) },
	}
	for len(args) > 0 {
		word := args[0]
		args = args[1:]
		switch {
		case word == "infinite":
			r.infinite = true
		case word == "ponder":
			r.ponder = true
		case word == "searchmoves":
			for ; len(args) > 0 && looksLikeMove(args[0]); args = args[1:] {
				m, _, err := play(pos, args[0])
				if err != nil {
					return r, err
				}
				r.limits.Only = append(r.limits.Only, m)
			}
		case numbers[word] == nil:
			return r, fmt.Errorf("go has no %.40q", word)
		case len(args) == 0:
			return r, fmt.Errorf("go %s needs a number", word)
		default:
			n, err := strconv.ParseInt(args[0], 10, 64)
			if err != nil {
				return r, fmt.Errorf("go %s needs a number, not %.40q", word, args[0])
			}
			numbers[word](n)
			args = args[1:]
		}
	}
	r.limits.Clock = clocks[pos.Turn()]
	if r.mate > 0 && !r.limited() {
		// Twice the mate's plies, since the search looks less deeply at unlikely moves.
		r.limits.Depth = 4 * r.mate
	}
	return r, nil
}

func looksLikeMove(word string) bool {
	_, err := notation.ParseMove(word)
	return err == nil
}

package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/breakthrough/breakthrough/internal/cli/perft"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// Scripts pipe in "quit" right after "go perft", and expect the count. They
	// get it up to scriptedDepth, which takes seconds, or if it ends within perftGrace.
	scriptedDepth = 7
	perftGrace    = 500 * time.Millisecond
	// maxAhead bounds the commands that wait in memory.
	maxAhead = 10_000
)

// perft holds back other commands until the count is done, but looks through
// them for one that ends it.
func (s *session) perft(ctx context.Context, depth int) error {
	counting, cancel := context.WithCancel(ctx)
	defer cancel()
	done := make(chan error)
	go func() { done <- s.count(counting, depth) }()
	var overdue <-chan time.Time
	for {
		// A "stop" after another "go" is meant for that one, but must not wait for ever either.
		if s.input.awaits("stop", "go") == "stop" {
			cancel()
		} else if overdue == nil && depth > scriptedDepth && s.input.awaits("stop", "quit") != "" {
			overdue = time.After(perftGrace)
		}
		arriving := s.input.arriving
		if len(s.input.ahead) >= maxAhead {
			arriving = nil
		}
		select {
		case c := <-arriving:
			s.input.ahead = append(s.input.ahead, c)
		case <-overdue:
			cancel()
		case err := <-done:
			return err
		}
	}
}

func (s *session) count(ctx context.Context, depth int) error {
	total, err := perft.Divide(ctx, s.position, depth, func(m rules.Move, count uint64) {
		s.say(fmt.Sprintf("%v: %d", m, count))
	})
	if err != nil {
		return errors.New("the count was stopped before its end")
	}
	s.say(fmt.Sprintf("\nNodes searched: %d\n", total))
	return nil
}

// awaits returns the first of these commands that is waiting for its turn, or "".
func (in *input) awaits(names ...string) string {
	if i := slices.IndexFunc(in.ahead, func(c command) bool { return slices.Contains(names, c.name) }); i >= 0 {
		return in.ahead[i].name
	}
	return ""
}

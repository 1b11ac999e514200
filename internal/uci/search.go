package uci

import (
	"context"
	"fmt"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/perft"
	"github.com/breakthrough/breakthrough/rules"
)

// search is a "go" command under way. Its methods accept a nil search.
type search struct {
	cancel, endPondering context.CancelFunc
	// endless is true while only the GUI can end the search.
	endless func() bool
	done    chan struct{}
}

func (s *search) stop() {
	if s != nil {
		s.cancel()
	}
}

func (s *search) ponderHit() {
	if s != nil {
		s.endPondering()
	}
}

// settle waits for the latest search's "bestmove". It stops an endless search,
// which would otherwise be waiting for a command that can't be read.
func (s *session) settle() {
	if s.search != nil {
		if s.search.endless() {
			s.search.stop()
		}
		<-s.search.done
	}
}

func (s *session) begin(ctx context.Context, args []string) error {
	r, err := parseRequest(args, s.position, s.settings.overhead)
	if err != nil {
		return err
	}
	s.settle()
	if r.perft > 0 {
		return s.perft(ctx, r.perft)
	}
	s.prepare()
	r.limits.MultiPV = s.settings.multiPV
	t := thinker{engine: s.engine, position: s.position, level: s.settings.level, say: s.say}
	if r.infinite || r.mate > 0 || r.limits.Only != nil {
		t.level = engine.MaxLevel // these ask for analysis, not for an opponent
	}
	ctx, cancel := context.WithCancel(ctx)
	pondering, endPondering := context.WithCancel(ctx)
	s.search = &search{cancel: cancel, endPondering: endPondering, done: make(chan struct{}), endless: func() bool {
		return r.infinite || r.ponder && pondering.Err() == nil || !r.limited() && t.level == engine.MaxLevel
	}}
	go func(done chan<- struct{}) {
		defer close(done)
		defer cancel()
		if r.ponder {
			// Pondering fills the hash table for the search that follows.
			t.analyse(pondering, request{})
			<-pondering.Done()
		}
		line := t.choose(ctx, r)
		if r.infinite {
			<-ctx.Done() // even a settled search must wait for "stop"
		}
		s.say(bestMove(line))
	}(s.search.done)
	return nil
}

// perft runs in the command loop, so that a script's "quit" waits for the count.
func (s *session) perft(ctx context.Context, depth int) error {
	total, err := perft.Divide(ctx, s.position, depth, func(m rules.Move, count uint64) {
		s.say(fmt.Sprintf("%v: %d", m, count))
	})
	if err == nil {
		s.say(fmt.Sprintf("\nNodes searched: %d\n", total))
	}
	return err
}

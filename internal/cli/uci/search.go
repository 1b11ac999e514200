package uci

import "context"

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
	s.settle()
	r, skipped := parseRequest(args, s.position, s.settings.overhead)
	for _, err := range skipped {
		s.complain(err)
	}
	if r.perft > 0 {
		return s.perft(ctx, r.perft)
	}
	s.prepare()
	r.limits.MultiPV = s.settings.multiPV
	t := thinker{engine: s.engine, position: s.position, played: s.played, opponent: s.settings.opponent(), say: s.say}
	if r.infinite || r.mate > 0 || r.limits.Only != nil {
		t.opponent = unlimited // These requests ask for analysis, not for an opponent.
	}
	ctx, cancel := context.WithCancel(ctx)
	pondering, endPondering := context.WithCancel(ctx)
	s.search = &search{cancel: cancel, endPondering: endPondering, done: make(chan struct{}), endless: func() bool {
		return r.infinite || r.ponder && pondering.Err() == nil || !r.limited() && t.opponent == unlimited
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
			<-ctx.Done() // Even a search that has finished must wait for "stop".
		}
		s.say(bestMove(line))
	}(s.search.done)
	return nil
}

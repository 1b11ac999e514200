package engine

import (
	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// pollInterval is the number of nodes between looks at the clock. Timers never
// fire inside a busy loop in WebAssembly, so the search has to ask.
const pollInterval = 256

// searcher is one thread's state.
type searcher struct {
	evaluator *nnue.Evaluator
	table     *table
	margins   Margins
	history   history
	frames    [maxPly + 1]frame
	estimates [estimateSlots]uint64
	rootStore [board.MaxMoves]rootMove

	job      *job
	isHelper bool
	roots    []rootMove
	depth    int // of the last finished iteration
	nodes    uint64
	nextPoll uint64
	stopped  bool

	finisher
}

// frame is the state of one ply of the line being searched.
type frame struct {
	board      board.Board
	hash       uint64
	arrival    board.Move // the move that led here; NoMove after a pass
	action     nnue.Action
	followed   bool // whether the network has been brought up to date
	estimate   Score
	doubt      int32 // the estimate's likely error
	moves      [board.MaxMoves]board.Move
	ratings    [board.MaxMoves]int32
	candidates [board.MaxMoves]candidate
	tried      [board.MaxMoves]board.Move
	line       line
}

// line is the best play found from a position.
type line struct {
	length int
	moves  [maxPly]board.Move
}

func (l *line) set(first board.Move, rest *line) {
	l.moves[0] = first
	l.length = 1 + copy(l.moves[1:], rest.moves[:rest.length])
}

func newSearcher(network *nnue.Network, t *table, margins Margins) *searcher {
	return &searcher{evaluator: nnue.NewEvaluator(network, maxPly), table: t, margins: margins}
}

// play sets up the frame after ply. The network follows later, because the race
// rules or a remembered estimate often make that needless.
func (s *searcher) play(ply int, m board.Move) {
	here := s.frames[ply].board
	next := &s.frames[ply+1]
	next.board = here.Play(m)
	next.arrival = m
	next.hash = next.board.Hash()
	next.action = nnue.ActionOf(here, m)
	next.followed = false
	next.line.length = 0
	s.nodes++
	if s.nodes >= s.nextPoll {
		s.poll()
	}
}

func (s *searcher) pass(ply int) {
	next := &s.frames[ply+1]
	next.board = s.frames[ply].board.Pass()
	next.arrival = board.NoMove
	next.action = nnue.Pass
	next.hash = next.board.Hash()
	next.followed = false
	next.line.length = 0
}

// poll stops the search if a limit is reached.
func (s *searcher) poll() {
	j := s.job
	s.nextPoll = s.nodes + pollInterval
	if s.isHelper {
		j.helperNodes.Add(pollInterval)
		// On a busy machine, the leader may get its turn only once the helpers give way.
		s.stopped = j.done.Load() || j.outOfTime()
		return
	}
	if s.depth == 0 || s.stopped {
		return
	}
	if limit := j.limits.Nodes; limit > 0 {
		s.nextPoll = min(s.nextPoll, limit)
		s.stopped = s.nodes+j.helperNodes.Load() >= limit
	}
	if j.mustStop() {
		s.stopped = true
	}
}

// Package engine finds good moves: an alpha-beta search that a small network
// guides and evaluates, and the playing levels built on it.
package engine

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine/human"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// DefaultHashMB is the size of the hash table unless Options gives another.
	DefaultHashMB = 16
	// MaxThreads is the most threads that an engine uses.
	MaxThreads = 256
)

// Options sets up an engine. The zero value is one thread with the narrow network.
type Options struct {
	// HashMB bounds the hash table; it is rounded down to a power of two.
	HashMB int
	// Threads is cut to the number of cores: more would only keep the thread
	// that watches the clock from running.
	Threads int
	// Network is the narrow one unless given. Full strength needs nnue.Wide.
	Network *nnue.Network
	// LevelNetwork is for the strengths that do a set amount of work. It is the
	// narrow one unless given, because their places on the scale rest on that.
	LevelNetwork *nnue.Network
	// Margins replaces those of MarginsFor, for tuning.
	Margins Margins
	// Solver, if it is given, lets the search prove long wins. The
	// levels and the coach leave it out, because their results must stay as they are.
	Solver SolverChoice
}

// Line is a first move, the best play after it, and where that leads.
type Line struct {
	Score Score
	Moves []rules.Move
}

// Result is what a search has found.
type Result struct {
	// Lines has the best line first. It is empty when the round is over.
	Lines   []Line
	Depth   int
	Nodes   uint64
	Elapsed time.Duration
}

// Engine searches one position at a time, and remembers between searches.
type Engine struct {
	options   Options
	table     *table
	searchers []*searcher  // the first runs on the caller's goroutine
	forLevels *Engine      // made when first needed
	model     *human.Model // only in forLevels
}

// New returns an engine. All that a search needs is allocated here.
func New(options Options) *Engine {
	network := options.Network
	if network == nil {
		network = nnue.Narrow()
	}
	e := &Engine{options: options, table: newTable(cmp.Or(max(options.HashMB, 0), DefaultHashMB))}
	for range min(max(options.Threads, 1), MaxThreads, runtime.GOMAXPROCS(0)) {
		e.searchers = append(e.searchers, newSearcher(network, e.table, cmp.Or(options.Margins, MarginsFor(network))))
	}
	if options.Solver != nil {
		e.searchers[0].newSolver = func() winSolver { return options.Solver.newSolver(network) }
	}
	return e
}

// Kernel names the network's kernel; see [nnue.Kernel].
func (e *Engine) Kernel() string { return nnue.Kernel() }

// Clear forgets earlier searches. After it, a search on one thread with no time
// limit gives the same result on every machine.
func (e *Engine) Clear() {
	e.table.clear()
	for _, s := range e.searchers {
		s.history = history{}
		s.finisher.forget()
	}
}

// job is one search, as its threads share it.
type job struct {
	position   rules.Position
	limits     Limits
	start      time.Time
	soft, hard time.Duration
	// helperNodes lags a little: helpers add to it when they poll.
	helperNodes atomic.Uint64
	done        atomic.Bool
}

func (j *job) outOfTime() bool { return j.hard != forever && time.Since(j.start) >= j.hard }

// mustStop is for the leader alone to ask.
func (j *job) mustStop() bool { return j.outOfTime() || j.limits.Stop != nil && j.limits.Stop() }

// Search returns the best lines that it finds within the limits. A forced
// score is always true: the search prunes nothing that could refute one.
func (e *Engine) Search(position rules.Position, limits Limits) Result {
	if position.Over() {
		return Result{}
	}
	j := &job{position: position, limits: limits, start: time.Now()}
	j.soft, j.hard = limits.deadlines()
	e.table.beginSearch()

	// Helpers search the same tree and share what they find through the table.
	var helpers sync.WaitGroup
	for i, helper := range e.searchers[1:] {
		helpers.Go(func() { helper.deepen(j, i+1) })
	}
	leader := e.searchers[0]
	leader.deepen(j, 0)
	j.done.Store(true)
	helpers.Wait()
	return leader.result()
}

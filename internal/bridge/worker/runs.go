package worker

import (
	"encoding/json"
	"time"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/learn/progress"
	"github.com/breakthrough/breakthrough/internal/learn/puzzle"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

// runRequests serve Sprint and Climb. The page keeps the run, and sends it with each request.
type runRequests struct {
	shelf   *puzzleShelf
	learner *learner
}

func addRuns(requests bridge.Requests, room *coachRoom, l *learner, shelf *puzzleShelf) {
	runs := runRequests{shelf, l}
	handleProgress(requests, l, "run.start", runs.start)
	bridge.Handle(requests, "run.open", runs.open)
	handleCoached(requests, room, "run.play", runs.play)
	handleProgress(requests, l, "run.results", runs.results)
}

// savedRun is what the page keeps of a run.
type savedRun struct {
	Run json.RawMessage `json:"run"`
	// Spent is the time in play, in milliseconds.
	Spent int64 `json:"spent"`
}

type runView struct {
	// Run is handed back with the next request.
	Run   json.RawMessage `json:"run"`
	Score int             `json:"score"`
	// Misses counts the puzzles that were missed.
	Misses int `json:"misses"`
	// Puzzle is missing once the run is over.
	Puzzle *puzzleView `json:"puzzle,omitempty"`
	// Line has both sides' moves in that puzzle so far.
	Line []bridge.LineStep `json:"line,omitempty"`
	// Result is for the log, if the run ends here.
	Result log.Run `json:"result"`
}

func (r runRequests) view(run puzzle.Run, spent int64) runView {
	text, _ := json.Marshal(run) // Numbers and strings always encode.
	view := runView{Run: text, Score: len(run.Solved), Misses: len(run.Missed), Result: run.Result()}
	if run.IsOver(time.Duration(spent) * time.Millisecond) {
		return view
	}
	current, _ := r.shelf.set.Find(run.Current)
	view.Puzzle = new(describePuzzle(current))
	view.Line = bridge.ViewLine(current.Position, run.Moves())
	return view
}

type startRunArgs struct {
	Mode puzzle.Mode `json:"mode"`
	Seed uint32      `json:"seed"`
}

func (r runRequests) start(p *progress.Progress, args startRunArgs) (runView, error) {
	if r.shelf.set == nil {
		return runView{}, errNoFile
	}
	return r.view(r.shelf.set.StartRun(args.Mode, args.Seed, p.Runs), 0), nil
}

// open returns nil for a run that cannot go on.
func (r runRequests) open(saved savedRun) (*runView, error) {
	if r.shelf.set == nil {
		return nil, errNoFile
	}
	var view *runView
	if run, ok := r.shelf.set.ReadRun(saved.Run); ok {
		view = new(r.view(run, saved.Spent))
	}
	return view, nil
}

type playInRunArgs struct {
	Run  json.RawMessage `json:"run"`
	Move bridge.Move     `json:"move"`
}

type playedInRun struct {
	Verdict bridge.VerdictView `json:"verdict"`
	After   runView            `json:"after"`
}

// play does not look at the time: a move that was made before the end counts, however long it takes to judge.
func (r runRequests) play(c *coach.Coach, _ bridge.Call, args playInRunArgs) (playedInRun, error) {
	if r.learner.progress == nil {
		return playedInRun{}, errInterrupted
	}
	run, ok := r.shelf.set.ReadRun(args.Run)
	current, _ := r.shelf.set.Find(run.Current)
	if _, err := r.shelf.found(current, ok); err != nil {
		return playedInRun{}, err
	}
	before := fact.After(current.Position, run.Moves()...)
	verdict, err := r.shelf.set.PlayInRun(c, &run, args.Move.Rules(), r.learner.progress.Runs)
	if err != nil {
		return playedInRun{}, bridge.RefuseMove(args.Move, err)
	}
	return playedInRun{bridge.ViewVerdict(before, args.Move.Rules(), verdict), r.view(run, 0)}, nil
}

type runResults struct {
	// TimeLimit, in milliseconds, and MissLimit are the mode's. One that is zero does not apply.
	TimeLimit int64 `json:"timeLimit"`
	MissLimit int   `json:"missLimit"`
	Best      int   `json:"best"`
	// Last is the latest run of the mode.
	Last *pastRunView `json:"last,omitempty"`
}

type pastRunView struct {
	ID      string       `json:"id"`
	Score   int          `json:"score"`
	WasBest bool         `json:"wasBest"`
	Missed  []puzzleView `json:"missed"`
}

func (r runRequests) results(p *progress.Progress, mode puzzle.Mode) (runResults, error) {
	if r.shelf.set == nil {
		return runResults{}, errNoFile
	}
	limits := mode.Limits()
	results := runResults{TimeLimit: limits.Time.Milliseconds(), MissLimit: limits.Misses, Best: p.Runs.Best[mode]}
	last, played := p.Runs.Last(mode)
	if !played {
		return results, nil
	}
	results.Last = &pastRunView{ID: last.ID, Score: len(last.Solved), WasBest: last.WasBest, Missed: []puzzleView{}}
	for _, id := range last.Missed {
		if missed, known := r.shelf.set.Find(id); known {
			results.Last.Missed = append(results.Last.Missed, describePuzzle(missed))
		}
	}
	return results, nil
}

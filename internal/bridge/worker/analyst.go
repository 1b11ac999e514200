package worker

import (
	"sync"
	"time"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	analysisLines = 3
	// shownPlies is as much of a line as a reader follows.
	shownPlies = 12
	// reportInterval spares the page the flicker of the first, instant iterations.
	reportInterval = 60 * time.Millisecond
)

// analyst is the analysis board's engine. It has its own hash table, so that
// analysing never changes how the computer plays.
type analyst struct {
	mu     sync.Mutex
	engine *engine.Engine // made on first use
}

type searchArgs struct {
	FEN          bridge.FEN `json:"fen"`
	Milliseconds int        `json:"milliseconds"`
}

type evaluation struct {
	Depth int             `json:"depth"`
	Lines []evaluatedLine `json:"lines"`
}

type evaluatedLine struct {
	// BlueChances runs from 0 to 1.
	BlueChances float64           `json:"blueChances"`
	Win         *foreseenWin      `json:"win,omitempty"`
	Moves       []bridge.MoveView `json:"moves"`
}

type foreseenWin struct {
	Winner bridge.Side `json:"winner"`
	Moves  int         `json:"moves"`
}

func (a *analyst) search(call bridge.Call, args searchArgs, report func(evaluation)) (evaluation, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.engine == nil {
		wide, err := newWideEngine()
		if err != nil {
			return evaluation{}, err
		}
		a.engine = wide
	}
	pos := args.FEN.Position
	reported := time.Now()
	result := a.engine.Search(pos, engine.Limits{
		MoveTime: time.Duration(max(args.Milliseconds, 1)) * time.Millisecond,
		MultiPV:  analysisLines,
		Stop:     call.Stop,
		Report: func(result engine.Result) {
			if time.Since(reported) >= reportInterval {
				reported = time.Now()
				report(viewEvaluation(pos, result))
			}
		},
	})
	return viewEvaluation(pos, result), nil
}

func viewEvaluation(start rules.Position, result engine.Result) evaluation {
	view := evaluation{Depth: result.Depth, Lines: []evaluatedLine{}}
	for _, line := range result.Lines {
		shown := evaluatedLine{BlueChances: coach.ForPeople(line.Score.Chances())}
		if start.Turn() == rules.Red {
			shown.BlueChances = 1 - shown.BlueChances
		}
		if moves, forced := line.Score.Forced(); forced && moves > 0 {
			shown.Win = &foreseenWin{bridge.Side(start.Turn()), moves}
		} else if forced {
			shown.Win = &foreseenWin{bridge.Side(start.Turn().Other()), -moves}
		}
		pos := start
		for _, m := range line.Moves[:min(len(line.Moves), shownPlies)] {
			shown.Moves = append(shown.Moves, bridge.ViewMove(pos, m))
			pos, _ = pos.Play(m)
		}
		view.Lines = append(view.Lines, shown)
	}
	return view
}

package worker

import (
	"math"
	"sync"

	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/human"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/study/analysis"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	// glanceDepth is shallow enough that all moves have a score before the piece has landed.
	glanceDepth = 5
	threatNodes = 30_000
)

// addAnalyst serves the scores of the analysis board. The page takes a glance at all
// moves, and then has them searched ever deeper, one move at a time on any of its workers.
func addAnalyst(requests bridge.Requests) {
	scorer := new(analyst)
	bridge.HandleLong(requests, "analysis.glance", scorer.glance)
	bridge.HandleLong(requests, "analysis.deepen", scorer.deepen)
	// The threat has an engine of its own, so that it never waits for a deep search.
	bridge.HandleLong(requests, "analysis.threat", (&analyst{hashMB: 1}).threat)
}

// analyst is an engine of the analysis board. It has its own hash table, so that
// analysing never changes how the computer plays.
type analyst struct {
	hashMB int

	mu     sync.Mutex
	engine *engine.Engine // made on first use
}

// scoredMove is what a search says of one move, from the mover's side.
type scoredMove struct {
	// Line starts with the move.
	Line  []bridge.MoveView `json:"line"`
	Depth int               `json:"depth"`
	// Worth orders the moves of a position. The best has the most.
	Worth int `json:"worth"`
	// Chances is a percentage. Only a forced result has 0 or 100.
	Chances int `json:"chances"`
	// Forced is the number of moves in which the mover wins, or loses if it is negative.
	Forced int `json:"forced,omitempty"`
	// Final is set if a deeper search could change nothing.
	Final bool `json:"final,omitempty"`
	// FarAhead is set if the move leaves one side so far ahead that a proof is worth trying.
	FarAhead bool `json:"farAhead,omitempty"`
}

type glanceArgs struct {
	FEN bridge.FEN `json:"fen"`
	// Played has the last moves before the position, which people's choices depend on.
	Played []bridge.Move `json:"played,omitempty"`
}

type glancedMove struct {
	Score scoredMove `json:"score"`
	// People is the percentage of people who are expected to play the move.
	People int `json:"people"`
}

// glance scores every move quickly, the best first.
func (a *analyst) glance(call bridge.Call, args glanceArgs) ([]glancedMove, error) {
	pos := args.FEN.Position
	scores, err := a.search(pos, engine.Limits{Depth: glanceDepth, MultiPV: len(pos.Moves()), Stop: call.Stop})
	if err != nil {
		return nil, err
	}
	var played []rules.Move
	for _, m := range args.Played {
		played = append(played, m.Rules())
	}
	people := map[bridge.Move]int{}
	for _, chance := range human.New(nnue.Narrow()).Chances(pos, played) {
		people[bridge.MoveOf(chance.Move)] = percentOf(chance.Share)
	}
	moves := []glancedMove{}
	for _, score := range scores {
		moves = append(moves, glancedMove{score, people[bridge.Move{From: score.Line[0].From, To: score.Line[0].To}]})
	}
	return moves, nil
}

type deepenArgs struct {
	FEN   bridge.FEN  `json:"fen"`
	Move  bridge.Move `json:"move"`
	Depth int         `json:"depth"`
}

// deepen scores one move. It is quickest on the worker that searched the same move last.
func (a *analyst) deepen(call bridge.Call, args deepenArgs) (scoredMove, error) {
	pos := args.FEN.Position
	if _, err := pos.Play(args.Move.Rules()); err != nil {
		return scoredMove{}, bridge.RefuseMove(args.Move, err)
	}
	scores, err := a.search(pos, engine.Limits{Depth: max(args.Depth, 1), Only: []rules.Move{args.Move.Rules()}, Stop: call.Stop})
	if err != nil {
		return scoredMove{}, err
	}
	return scores[0], nil
}

// threat returns the best line of the side that is not to move, if it could move now.
func (a *analyst) threat(call bridge.Call, fen bridge.FEN) (*scoredMove, error) {
	passed, err := rules.NewPosition(fen.Pieces(rules.Blue), fen.Pieces(rules.Red), fen.Turn().Other())
	if err != nil {
		return nil, err
	}
	scores, err := a.search(passed, engine.Limits{Nodes: threatNodes, Stop: call.Stop})
	if len(scores) == 0 {
		return nil, err
	}
	return &scores[0], nil
}

func (a *analyst) search(pos rules.Position, limits engine.Limits) ([]scoredMove, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.engine == nil {
		wide, err := wideNetwork()
		if err != nil {
			return nil, err
		}
		a.engine = engine.New(engine.Options{Network: wide, HashMB: a.hashMB})
	}
	result := a.engine.Search(pos, limits)
	var scores []scoredMove
	for _, line := range result.Lines {
		score := scoredMove{
			Line:     viewMoves(pos, line.Moves),
			Depth:    result.Depth,
			Worth:    int(line.Score),
			Chances:  percentOf(coach.ForPeople(line.Score.Chances())),
			Final:    result.Depth < limits.Depth,
			FarAhead: analysis.WorthProving(line.Score.Chances()),
		}
		moves, forced := line.Score.Forced()
		if forced {
			score.Forced = moves
		} else {
			score.Chances = min(max(score.Chances, 1), 99)
		}
		scores = append(scores, score)
	}
	return scores, nil
}

func percentOf(share float64) int { return int(math.Round(100 * share)) }

// viewMoves describes legal moves, given the position before the first.
func viewMoves(pos rules.Position, moves []rules.Move) []bridge.MoveView {
	views := make([]bridge.MoveView, len(moves))
	for i, m := range moves {
		views[i] = bridge.ViewMove(pos, m)
		pos, _ = pos.Play(m)
	}
	return views
}

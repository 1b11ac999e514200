package engine

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/engine/board"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func small() *Engine { return New(Options{HashMB: 1}) }

// misleading returns a network whose every opinion is the opposite of the shipped one's.
func misleading() *nnue.Network {
	network := &nnue.Network{Width: nnue.Narrow().Width, Weights: slices.Clone(nnue.Narrow().Weights)}
	for i := nnue.ValueRows * network.Width; i < len(network.Weights); i++ {
		network.Weights[i] *= -1
	}
	return network
}

// variedEngines has each set of margins, with its own network and with one that misleads it.
func variedEngines() []*Engine {
	return []*Engine{
		small(),
		New(Options{HashMB: 1, Network: misleading()}),
		New(Options{HashMB: 1, Network: nnue.Wide()}),
		New(Options{HashMB: 1, Network: misleading(), Margins: wideMargins()}),
	}
}

func TestWinsFastestAndLosesSlowestWhateverTheNetworkSays(t *testing.T) {
	const depth = 6
	engines := variedEngines()
	random, forced := rand.New(rand.NewPCG(4, 1)), 0
	for range 400 {
		position := sparsePosition(random, 3)
		want := minimax(position, 0, depth)
		if want == 0 {
			continue
		}
		forced++
		for _, e := range engines {
			best := e.Search(position, Limits{Depth: 3 * depth}).Lines[0]
			next, _ := position.Play(best.Moves[0])
			if best.Score != want || -minimax(next, 1, depth-1) != want {
				t.Errorf("%x: got %v for %d, want a move for %d", board.From(position), best.Moves, best.Score, want)
			}
		}
	}
	if forced < 100 {
		t.Errorf("only %d positions had a forced result", forced)
	}
}

// The table is kept between positions, as in a game, so that stale entries get their chance to mislead.
func TestForcedScoresAreTrue(t *testing.T) {
	engines := variedEngines()
	prover, random, checked := proof.New(4), rand.New(rand.NewPCG(4, 2)), 0
	for round := range 30 {
		for _, position := range randomRound(random) {
			moves, forced := engines[round%len(engines)].Search(position, Limits{Nodes: 1 + random.Uint64N(1000)}).Lines[0].Score.Forced()
			if !forced {
				continue
			}
			winner := position.Turn()
			if moves < 0 {
				winner, moves = winner.Other(), -moves
			}
			switch prover.Wins(position, winner, moves, proof.Budget{Nodes: 30_000}).Verdict {
			case proof.No:
				t.Fatalf("%x: %v does not win in %d", board.From(position), winner, moves)
			case proof.Yes:
				checked++
			case proof.Unknown:
			}
		}
	}
	if checked < 200 {
		t.Errorf("only %d forced scores were checked", checked)
	}
}

func mustCapture(position rules.Position) bool {
	b := board.From(position)
	plies, _ := b.Race()
	return plies == 0 && b.Enemy&board.Row2 != 0
}

func TestASearchCutShortClaimsNoFalseLoss(t *testing.T) {
	engines, prover := variedEngines(), proof.New(4)
	random, losses := rand.New(rand.NewPCG(4, 5)), 0
	for trial := range 60 {
		e := engines[1+2*(trial%2)] // the two that are misled
		position := sparsePosition(random, 5)
		for nodes := range uint64(100) {
			e.Clear()
			best := e.Search(position, Limits{Nodes: 1 + nodes}).Lines[0]
			moves, forced := best.Score.Forced()
			if !forced || moves > 0 {
				continue
			}
			losses++
			if prover.Wins(position, position.Turn().Other(), -moves, proof.Budget{Nodes: 30_000}).Verdict == proof.No {
				t.Fatalf("%x, after %d nodes: it is not lost in %d", board.From(position), 1+nodes, -moves)
			}
		}
	}
	if losses < 100 {
		t.Errorf("only %d losses were reported", losses)
	}
}

func TestASearchCutShortStillMakesAForcedCapture(t *testing.T) {
	e, random := small(), rand.New(rand.NewPCG(4, 6))
	isLost := func(position rules.Position, nodes uint64) bool {
		e.Clear()
		return e.Search(position, Limits{Nodes: nodes}).Lines[0].Score <= -slowestWin
	}
	// The danger comes when the capture turns out to lose as well.
	for checked := 0; checked < 5; {
		for _, position := range randomRound(random) {
			if !mustCapture(position) || isLost(position, 1) || !isLost(position, 300) {
				continue
			}
			checked++
			for nodes := range uint64(300) {
				e.Clear()
				m := e.Search(position, Limits{Nodes: 1 + nodes}).Lines[0].Moves[0]
				if board.MoveFrom(m).ToBit()&board.Row2 == 0 || !position.IsCapture(m) {
					t.Fatalf("%x, after %d nodes: %v loses at once", board.From(position), 1+nodes, m)
				}
			}
		}
	}
}

func TestCapturingTheLastPieceWins(t *testing.T) {
	position := rulestest.Diagram(t, rules.Blue, `
		........
		........
		........
		........
		........
		........
		...R....
		..B....B`)
	best := small().Search(position, Limits{}).Lines[0]
	if moves, _ := best.Score.Forced(); moves != 1 || best.Moves[0].String() != "c1d2" {
		t.Errorf("got %v, winning in %d; want c1d2 in 1", best.Moves, moves)
	}
}

func TestLinesAreLegalDistinctAndSorted(t *testing.T) {
	engines := []*Engine{small(), New(Options{HashMB: 1, Threads: 3})}
	property.Check(t, func(t *rapid.T) {
		position := rulestest.Positions().Draw(t, "position")
		limits := Limits{Nodes: rapid.Uint64Range(1, 3000).Draw(t, "nodes"), MultiPV: rapid.IntRange(1, 5).Draw(t, "lines")}
		lines := rapid.SampledFrom(engines).Draw(t, "engine").Search(position, limits).Lines
		if want := min(limits.MultiPV, len(position.Moves())); len(lines) != want {
			t.Fatalf("got %d lines, want %d", len(lines), want)
		}
		seen := map[rules.Move]bool{}
		for i, line := range lines {
			if seen[line.Moves[0]] || i > 0 && line.Score > lines[i-1].Score || line.Score <= -won {
				t.Fatalf("line %d is repeated, unscored or out of order in %v", i, lines)
			}
			seen[line.Moves[0]] = true
			at := position
			for _, m := range line.Moves {
				var err error
				if at, err = at.Play(m); err != nil {
					t.Fatalf("%v in %v: %v", m, line.Moves, err)
				}
			}
		}
	})
}

func TestNodeLimitRepeatsExactly(t *testing.T) {
	e, limits := small(), Limits{Nodes: 20_000}
	first := e.Search(rules.Start(), limits)
	e.Clear()
	second := e.Search(rules.Start(), limits)
	if !reflect.DeepEqual(first.Lines, second.Lines) || first.Nodes != limits.Nodes {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestNodeLimitIsNeverPassed(t *testing.T) {
	// Full of exchanges, so that some limits fall inside quiescence.
	position, err := notation.ParseFEN("1pp2pp1/1p4p1/1p1ppp2/2p3pp/2P1P3/1P1P1PPP/1P2P1P1/1PP2PP1 w")
	if err != nil {
		t.Fatal(err)
	}
	e := small()
	for limit := uint64(3000); limit < 3300; limit++ {
		e.Clear()
		if got := e.Search(position, Limits{Nodes: limit}).Nodes; got != limit {
			t.Fatalf("searched %d nodes with a limit of %d", got, limit)
		}
	}
}

func TestStopIsHeardWithinOnePoll(t *testing.T) {
	polls := 0
	result := small().Search(rules.Start(), Limits{Stop: func() bool { polls++; return polls == 50 }})
	if polls != 50 || result.Nodes > 50*pollInterval || len(result.Lines) != 1 {
		t.Errorf("stopped after %d polls and %d nodes, with %v", polls, result.Nodes, result.Lines)
	}
}

func TestEveryDepthIsReported(t *testing.T) {
	var depths []int
	small().Search(rules.Start(), Limits{Depth: 4, Report: func(r Result) { depths = append(depths, r.Depth) }})
	if !slices.Equal(depths, []int{1, 2, 3, 4}) {
		t.Errorf("got reports of %v", depths)
	}
}

func TestOnlyRestrictsTheFirstMove(t *testing.T) {
	only := rules.Start().Moves()[7:8]
	lines := small().Search(rules.Start(), Limits{Depth: 3, MultiPV: 3, Only: only}).Lines
	if len(lines) != 1 || lines[0].Moves[0] != only[0] {
		t.Errorf("got %v, want one line from %v", lines, only)
	}
}

func TestAllocationsDoNotGrowWithTheSearch(t *testing.T) {
	e := small()
	allocations := func(nodes uint64) float64 {
		return testing.AllocsPerRun(2, func() { e.Search(rules.Start(), Limits{Nodes: nodes}) })
	}
	if short, long := allocations(100), allocations(50_000); long > short {
		t.Errorf("%v allocations for a short search, %v for a long one", short, long)
	}
}

func TestTheClockIsNeverOverdrawn(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		clock := Clock{
			Left:      time.Duration(rapid.Int64Range(1, int64(time.Hour)).Draw(t, "left")),
			Increment: time.Duration(rapid.Int64Range(0, int64(time.Minute)).Draw(t, "increment")),
			MovesToGo: rapid.IntRange(0, 60).Draw(t, "moves"),
		}
		if soft, hard := (&Limits{Clock: clock}).deadlines(); soft > hard || hard >= clock.Left {
			t.Fatalf("%+v gives deadlines of %v and %v", clock, soft, hard)
		}
	})
}

func TestScoreInAPlayersTerms(t *testing.T) {
	for _, test := range []struct {
		score   Score
		moves   int
		chances float64
	}{{0, 0, 0.5}, {raceScore(1, 0), 1, 1}, {raceScore(3, 2), 3, 1}, {raceScore(-2, 0), -1, 0}, {raceScore(-4, 2), -3, 0}} {
		if moves, forced := test.score.Forced(); moves != test.moves || forced != (moves != 0) || test.score.Chances() != test.chances {
			t.Errorf("%d gives %d moves and chances of %v, want %+v", test.score, moves, test.score.Chances(), test)
		}
	}
}

func TestTheLevelsPlayAlikeWhateverNetworkSearches(t *testing.T) {
	narrow, wide := small(), New(Options{HashMB: 1, Network: nnue.Wide()})
	for level := MinLevel; level < MaxLevel; level++ {
		want := narrow.PlayAt(rules.Start(), level.Elo(), 1, nil)
		got := wide.PlayAt(rules.Start(), level.Elo(), 1, nil)
		if got.Nodes != want.Nodes || !reflect.DeepEqual(got.Lines, want.Lines) {
			t.Errorf("level %d: got %+v, want %+v", level, got, want)
		}
	}
}

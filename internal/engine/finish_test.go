package engine

import (
	"reflect"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
)

// In these positions the search alone finds no forced result within the nodes.
func TestALopsidedPositionIsProvenToTheEnd(t *testing.T) {
	e := small()
	for _, fen := range []string{
		"8/1pp2pp1/1pp5/8/1PP2pp1/3P4/8/1PP1PPP1 w",
		"5pp1/2p5/4p3/2ppP1p1/8/4PP2/1PP3P1/6P1 w",
		"1pp5/p6p/2p1pppp/6pP/2PpPPP1/1P6/5PP1/1PPP2P1 b",
	} {
		position, err := notation.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		e.Clear()
		limits := Limits{Nodes: 200_000}
		found := e.Search(position, limits)
		best := found.Lines[0]
		if e.searchers[0].proofNodes == 0 || !best.Score.decisive() || best.Score.plies() != len(best.Moves) {
			t.Fatalf("%s: got %+v", fen, found)
		}
		end := position
		for _, m := range best.Moves {
			end, err = end.Play(m)
			if err != nil {
				t.Fatal(err)
			}
		}
		if outcome, over := end.Outcome(); !over || (outcome.Winner == position.Turn()) != (best.Score > 0) {
			t.Errorf("%s: %v does not bear out %d", fen, best.Moves, best.Score)
		}

		e.Clear()
		if again := e.Search(position, limits); again.Nodes != found.Nodes || !reflect.DeepEqual(again.Lines, found.Lines) {
			t.Errorf("%s: got %+v, then %+v", fen, found, again)
		}
		e.Clear()
		limits.Nodes = found.Nodes - 10
		if e.Search(position, limits).Nodes > limits.Nodes {
			t.Errorf("%s: the prover passed the limit of %d nodes", fen, limits.Nodes)
		}
	}
}

// The win is too long for the search and the prover to find within the nodes.
func TestTheSolverProvesALongWinOnlyWhereItIsAskedFor(t *testing.T) {
	position, err := notation.ParseFEN("1pp2pp1/2pp2p1/3p2p1/p1pPp3/p1P1P3/PPP1P1P1/2P3P1/1P3PP1 b")
	if err != nil {
		t.Fatal(err)
	}
	limits := Limits{Nodes: 20_000}
	if without := small().Search(position, limits); without.Lines[0].Score.decisive() {
		t.Fatalf("got %+v with no solver", without)
	}
	e := New(Options{HashMB: 1, Solver: SmallSolver{}})
	found := e.Search(position, limits)
	e.Clear()
	if again := e.Search(position, limits); again.Nodes != found.Nodes || !reflect.DeepEqual(again.Lines, found.Lines) {
		t.Errorf("got %+v, then %+v", found, again)
	}

	winner := position.Turn()
	defender := small()
	for !position.Over() {
		player := defender
		if position.Turn() == winner {
			player = e
		}
		best := player.Search(position, limits).Lines[0]
		if moves, forced := best.Score.Forced(); player == e && (!forced || moves <= 0) {
			t.Fatalf("%s: got %+v", notation.FEN(position), best)
		}
		position, _ = position.Play(best.Moves[0])
	}
	if outcome, _ := position.Outcome(); outcome.Winner != winner {
		t.Errorf("%v lost a proved win", winner)
	}
}

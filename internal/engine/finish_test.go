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

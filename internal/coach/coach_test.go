package coach

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// favourite stands in for the engine, and picks one move whenever it may.
type favourite rules.Move

func (f favourite) Search(_ rules.Position, limits engine.Limits) engine.Result {
	pick := max(slices.Index(limits.Only, rules.Move(f)), 0)
	return engine.Result{Lines: []engine.Line{{Moves: limits.Only[pick : pick+1]}}}
}

func TestHintReasons(t *testing.T) {
	for _, c := range []struct{ diagram, move, reason string }{
		{`.RR..RR. B....... ........ ........ ........ ........ ........ .BB..BB.`, "a7b8", "It wins the round."},
		{`..R..RR. .......R B....... ........ ........ ........ ........ .BB..BB.`, "a6a7", "It wins by force in 2."},
		{`.RR..RR. ........ ........ ........ ........ R....... ...R.... ..B...B.`, "c1d2", "Red wins by force in 2 whatever happens"},
		{`.RR..RR. RR....RR ........ ........ ........ ........ RB....BB .BB..BB.`, "b1a2", "It captures a2, which is one step from winning."},
		{`.RR..RR. RR....RR ........ ........ ........ R....... .B....BB ..B..BB.`, "b2a3", "It stops Red's threat to win by force in 2, starting with a3-a2."},
		{`.RR..RR. RR....RR ........ ...R.... ....B... ........ BB....BB .BB..BB.`, "e4d5", "It captures d5, and nothing can capture back."},
		{`.RR..RR. RR....RR ..R..... ...R.... ..B.B... ........ BB....BB .BB..BB.`, "e4d5", "It wins the exchange on d5"},
		{`.RR..RR. RR....RR ..R..... ...R.... ....B... ........ BB.B..BB .BB..BB.`, "d2d3", "It defends e4"},
		{`.RR..RR. RR....RR ..R..... ...R.... ....B... ........ BB.B..BB .BB..BB.`, "e4e5", "It takes the piece on e4 out of danger."},
		{`.RR..RR. RR....RR ........ ........ ....B... ........ BB....BB .BB..BB.`, "e4e5", "It gets within 3 steps of winning"},
		{`.RR..RR. RR....RR ........ ........ ....B... ........ BB.B..BB .BB..BB.`, "d2d3", "It backs up e4, which had no defender."},
		{`.RR..RR. RR....RR ........ ...R.... ........ ........ BB.B..BB .BB..BB.`, "d2d3", "It guards c4, where Red's d5 could have stepped safely."},
		{`.RR..RR. RR....RR ..R..... ...R.... ........ ...BB... BB....BB .BB..BB.`, "e3e4", "It attacks d5, with d3 behind to capture back."},
		{`.RR..RR. RR....RR ........ ...R.... ........ ...B.... BB....BB .BB..BB.`, "d3d4", "It puts a defender in the path of Red's d5."},
		{`.RR..RR. RR....RR ........ ........ ........ ........ BB....BB .BB..BB.`, "a2a3", "with b2 behind to defend it."},
	} {
		m, _ := notation.ParseMove(c.move)
		got, err := New(favourite(m)).Hint(rulestest.Diagram(t, rules.Blue, c.diagram))
		if err != nil || got.Move != m || !strings.Contains(words.Sentences(got.Reason.Messages), c.reason) {
			t.Errorf("got %v %q (%v), want %s %q", got.Move, words.Sentences(got.Reason.Messages), err, c.move, c.reason)
		}
	}
}

func TestEveryClaimOfAHintIsProven(t *testing.T) {
	c, checker := New(nil), proof.New(1)
	property.Check(t, func(t *rapid.T) {
		pos := rulestest.Positions().Draw(t, "position")
		if pos.Over() {
			if _, err := c.Hint(pos); !errors.Is(err, rules.RoundOver) {
				t.Fatalf("a finished round gave %v", err)
			}
			return
		}
		c.searcher = favourite(rapid.SampledFrom(pos.Moves()).Draw(t, "move"))
		hint, _ := c.Hint(pos)
		if _, err := pos.Play(hint.Move); err != nil || strings.Contains(words.Sentences(hint.Reason.Messages), "force") != (len(hint.Reason.Claims) > 0) {
			t.Fatalf("got %+v, %v", hint, err)
		}
		for _, claim := range hint.Reason.Claims {
			if checker.Wins(claim.Position, claim.Side, claim.Moves, proof.Budget{}).Verdict != proof.Yes {
				t.Fatalf("%q is false", words.Sentences(hint.Reason.Messages))
			}
		}
	})
}

func TestAMoveThatLosesIsNotSaidToHoldLongestUnlessAllLose(t *testing.T) {
	pos, _ := notation.ParseFEN("1pp2pp1/8/8/8/8/p7/1P5P/2P2PP1 w")
	m, _ := notation.ParseMove("h2h3")
	if got := New(nil).Reason(pos, Opinion{Line: []rules.Move{m}, Forced: -2}); got.Code == HoldsLongest {
		t.Errorf("b2xa3 holds, yet %v", got.Messages)
	}
}

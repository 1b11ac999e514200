package coach

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/notation"
)

func TestAWarningIsWhatMattersMost(t *testing.T) {
	for _, c := range []struct{ fen, want string }{
		{"pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w", ""},
		// Red is one step away too.
		{"pppppppp/pPppppp1/8/8/8/8/1PPPPPpP/PPPPPPPP w", "Blue can win at once with b7xa8."},
		{"2p2pp1/1p6/P7/8/8/7p/8/1PP2P2 w", "Blue can win by force in 2. Look at the piece on a6."},
		{"1pp2pp1/8/8/8/8/8/p7/1PP2PP1 w", "Red's a2 is one step from winning."},
		{"8/8/8/3p4/4P3/8/8/8 w", "Blue can win at once with e4xd5."},
		{"1pp2pp1/8/8/3p4/4P3/8/8/8 w", "Red threatens to capture the last piece with d5xe4."},
		{"1pp2pp1/8/8/3p4/4P3/p7/8/2P2PP1 w", "Red's a3 is about to break through: nothing guards a2."},
		// Taking f3, which has no defender, loses in 3.
		{"p4p1p/pppppp2/p1p1p1p1/2P5/1PPP2Pp/2P2p2/PP1PP3/3PPP1P w", "Red threatens to win by force in 3, starting with h4-g3."},
		{"pp1pp2p/2pppppp/pp6/2p1pP2/2P1P2p/PP5P/P2PP1P1/1PPPPP1P w", "Red threatens to win by force in 3, starting with h4-g3."},
		{"1pp2pp1/pp4pp/8/3p4/4P3/8/PP4PP/1PP2PP1 w", "Red's d5 can be taken for nothing."},
		{"1pp2pp1/pp4pp/2p5/3p4/4P3/8/PP4PP/1PP2PP1 w", "Blue's e4 can be taken for nothing."},
		{"1pp2pp1/pp4pp/2p5/3p4/2P1P3/1P3P2/PP4PP/1PP2PP1 w", "Red's d5 has two attackers and only one defender."},
	} {
		pos, err := notation.ParseFEN(c.fen)
		note, given := New(nil).Warning(pos)
		if got := words.Sentences(note.Messages); err != nil || got != c.want || given != (len(note.Squares) == 1) {
			t.Errorf("%s: got %q at %v (%v), want %q", c.fen, got, note.Squares, err, c.want)
		}
	}
}

func TestAShortWinOrThreatIsNeverPassedOver(t *testing.T) {
	c, prover := New(nil), proof.New(1)
	property.Check(t, func(t *rapid.T) {
		pos := rulestest.Positions().Draw(t, "position")
		note, given := c.Warning(pos)
		switch {
		case pos.Over():
			if given {
				t.Fatalf("a finished round has the warning %v", note)
			}
		case prover.Wins(pos, pos.Turn(), PlainWin, proof.Budget{}).Verdict == proof.Yes:
			if note.Code != CanWin {
				t.Fatalf("there is a win, and the warning is %v", note)
			}
		case prover.Wins(fact.Pass(pos), pos.Turn().Other(), PlainWin, proof.Budget{}).Verdict == proof.Yes:
			if note.Code != BreakingThrough && note.Code != CanWin {
				t.Fatalf("there is a threat, and the warning is %v", note)
			}
		}
	})
}

package review

import (
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/fact"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/proof"
	"github.com/breakthrough/breakthrough/internal/testkit/rulestest"
	"github.com/breakthrough/breakthrough/internal/words"
	"github.com/breakthrough/breakthrough/rules"
)

// indifferent stands in for the network: every move is as good as the first.
type indifferent struct{}

func (indifferent) Search(pos rules.Position, limits engine.Limits) engine.Result {
	return engine.Result{Lines: []engine.Line{{Moves: append(limits.Only, pos.Moves()...)[:1]}}}
}

func TestCauses(t *testing.T) {
	for _, c := range []struct {
		diagram, line, better string
		code                  coach.Code
		text                  string
	}{
		{`.RR..RR. ........ ........ ........ ........ ...R.... .......B ..BB.BB.`,
			"d1d2", "h2h3", coach.MovedGuard, "This leaves c2 unguarded: Red's d3 now wins by force in 2."},
		{`.RR..RR. ........ ........ ........ ........ ........ R......B .BB..BB.`,
			"h2h3", "b1a2", coach.AllowedWin, "This lets Red win at once with a2xb1."},
		{`.RR..RR. ........ ........ ........ ........ R....... .B.....B ..B..BB.`,
			"h2h3", "b2a3", coach.AllowedWin, "This lets Red's a3 get through: it wins by force in 2, starting with a3-a2."},
		{`..R..RR. .......R B....... ........ ........ ........ .......B .BB..BB.`,
			"a6b7", "a6a7", coach.MissedWin, "This misses a forced win: Blue could have won in 2."},
		{`.....RR. ........ ........ B....... .......R ......B. ........ .BB.....`,
			"b1b2", "g3h4", coach.LostRace, "This loses the race: Blue needs 3 more moves, but Red moves first and wins by force in 3"},
		{`.RR..RR. RR....RR ........ ...R.... ........ ....B... BB....BB .BB..BB.`,
			"e3e4 d5e4", "a2a3", coach.LostPiece, "This leaves e4 with no defender: Red takes it for nothing with d5xe4."},
		{`.RR..RR. RR....RR ........ ...R.R.. ........ ...BB... BB....BB .BB..BB.`,
			"e3e4 d5e4", "a2a3", coach.LostExchange, "This loses the exchange on e4: Red attacks it twice, from d5 and f5, and only d3 defends it."},
		{`.RR..RR. RR....RR ........ ...R.... ....B... ...B.... BB....BB .BB..BB.`,
			"a2a3 d5d4", "e4d5", coach.MissedCapture, "Red's d5 could be taken for nothing."},
		{`.RR..RR. RR....RR ........ ...R.... ........ ........ BB....BB .BB..BB.`,
			"c1c2 d5d4", "a2a3", coach.MovedGuard, "leaves b2 unguarded, 3 steps from Red's d5."},
		{`.RR..RR. RR....RR ..R..... ...R.... ....B... ...B.... BB....BB .BB..BB.`,
			"a2a3 d5d4", "e4d5", coach.SparedPiece, "This fails to take Red's d5, which now steps past to d4, 3 steps from winning."},
		{`.RR..RR. RR....RR ........ ...R.... ........ ........ BB.B..BB .BB..BB.`,
			"a2a3 d5e4", "d2d3", coach.LetPieceIn, "This leaves e4 unguarded: Red's d5 can step there safely, 3 steps from winning."},
		// After the better move, a piece on d4 could be traded off.
		{`.RR..RR. RR....RR ........ ...RR... ........ ..B..... B.....BB .BB..BB.`,
			"c3b4 d5d4", "h2h3", coach.LetPieceIn, "This leaves d4 unguarded: Red's d5 can step there safely"},
		{`.RR..RR. RR....RR ........ ...RR... ........ ..B..... B...B.BB .BB..BB.`,
			"h2h3 d5d4", "e2e3", coach.LetPieceIn, "This gives up d4: Red's d5 can now step there without being lost"},
		{`.RR..RR. RR....RR ........ ..R..... ...R.... ....B... BBB...BB .BB..BB.`,
			"e3d4 c5d4", "a2a3", coach.BadTrade, "capturing back with c5xd4 brings another piece forward, 3 steps from winning."},
		{`.RR..RR. RR....RR ........ ..RRR... ........ B.B.B... B.....BB .BB..BB.`,
			"c3b4 d5d4", "h2h3", coach.LeftDefence, "This takes a defender away from Red's d5, which is coming to d4."},
		{`.RR..RR. RR..R.RR ........ ........ ...B.... ........ BB....BB .BB..BB.`,
			"a2a3 e7e6", "d4d5", coach.MissedAdvance, "get a piece to d5, 3 steps from winning: after e7-e6, none can step there safely."},
		{`.RR..RR. RR..R.RR ........ ........ ..BB.... ........ BB....BB .BB..BB.`,
			"a2a3 e7e6", "d4d5", coach.MissedAdvance, "after e7-e6, one that steps there can be traded off."},
		{`.RR..RR. RR....RR ..R..... ...R.... ........ ...BB... BB....BB .BB..BB.`,
			"e3e4 d5e4", "a2a3", coach.AllowedTrade, "This puts a piece on e4, where Red can trade it off with d5xe4. That trade helps Red."},
		{`.RR..RR. RR.R..RR ..R..... ........ ..BB.... ........ BB....BB .BB..BB.`,
			"d4d5 c6d5", "a2a3", coach.AllowedTrade, "with c6xd5. Blue gives a piece that is 3 steps from winning for one that is 5 away."},
		{`.RR..RR. RR....RR ..R..... ...R.... ....B... ...B.... BB....BB .BB..BB.`,
			"a2a3 d5e4", "e4d5", coach.SparedPiece, "This fails to take Red's d5, which now captures first, with d5xe4."},
		{`.RR..RR. RR....RR ........ ........ R....... ........ B.....BB .BB..BB.`,
			"c1b2 h7h6", "h2h3", coach.MovedGuard, "This moves a home-row guard to b2, where nothing defends it, 2 steps from Red's a4."},
		{`.RR..RR. RR....RR ........ ........ ...B.... ........ BB....BB .BB..BB.`,
			"d4d5 a7a6", "a2a3", coach.RanAlone, "nothing defends d5, and one piece alone cannot get past Red's home-row guards."},
		{`.RR..RR. RR....RR ........ ........ ........ ........ BB....BB .BB..BB.`,
			"a2a3 a7a6", "h2h3", coach.NoCause, "Blue's chances fell from 50% to 20%."},
		{`.RR..RR. RR....RR ........ ........ ........ ........ BB....BB .BB..BB.`,
			"c1c2 a7a6", "h2h3", coach.LeftHome, "off the home row too soon: it can never go back to guard b2 and d2."},
		{`.RR..RR. RR....RR ........ ........ ........ ........ BB....BB .BB..BB.`,
			"c1c2 a7a6", "f1f2", coach.NoCause, "chances fell"},
		{`.RR..RR. RR....RR ........ ...R.... ........ ...BB... BB....BB .BB..BB.`,
			"a2a3 a7a6", "e3e4", coach.MissedAttack, "This misses an attack on Red's d5, which would have had more attackers than defenders."},
		{`.RR..RR. RR....RR ...RR... ........ ........ ....B... BB....BB .BB..BB.`,
			"e3e4 d6d5", "a2a3", coach.RanAlone, "This brings a piece to e4 with no defender: Red can attack it safely with d6-d5."},
		// The attacker would have no defender either.
		{`.RR..RR. RR....RR ...R.... ........ ........ ....B... BB....BB .BB..BB.`,
			"e3e4 d6d5", "a2a3", coach.NoCause, "chances fell"},
		// The better move invites the same attack.
		{`.RR..RR. RR....RR ...RR... ........ ........ ....B... BB....BB .BB..BB.`,
			"e3e4 d6d5", "e3f4", coach.NoCause, "chances fell"},
		{`.RR..RR. RR....RR ..R..... ...R.... ....B... ........ BB....BB .BB..BB.`,
			"e4d5 c6d5", "e4e5", coach.BadTrade, "capturing back with c6xd5 brings another piece forward, 4 steps from winning."},
		// Blue can capture last on d4, so this is no trade.
		{`.RR..RR. RR....RR ........ ..R..... ...R.... ..B.B... BBB...BB .BB..BB.`,
			"e3d4 c5d4", "a2a3", coach.NoCause, "chances fell"},
		// The piece hangs after both moves, so it explains nothing.
		{`.RR..RR. RR....RR ..R..... ...R.... ....B... ........ BB....BB .BB..BB.`,
			"a2a3 d5e4", "h2h3", coach.NoCause, "chances fell"},
		// Red wins by force after both moves.
		{`.RR..RR. ........ ........ ........ ........ R....... .......B ..B..BB.`,
			"h2h3", "h2g3", coach.NoCause, "chances fell"},
	} {
		pos, judge := rulestest.Diagram(t, rules.Blue, c.diagram), coach.New(indifferent{})
		line := Replay(pos, strings.Fields(c.line))
		played, better := consider(judge, pos, line[0]), consider(judge, pos, Replay(pos, []string{c.better})[0])
		if len(line) > 1 {
			played.opinion = coach.Opinion{Chances: 0.8, Line: line[1:]}
			better.opinion = coach.Opinion{Chances: 0.5, Line: better.after.Moves()[:1]}
		}
		found := (&inquiry{judge, pos, rules.Blue, rules.Red, played, better, [2]int{farHorizon, farHorizon}}).explain()
		if found.note.Code != c.code || !strings.Contains(words.Sentences(found.note.Messages), c.text) {
			t.Errorf("%s: got %s %q, want %s %q", c.line, found.note.Code, words.Sentences(found.note.Messages), c.code, c.text)
		}
		if strings.Contains(words.Sentences(found.note.Messages), "force") && len(found.note.Claims) == 0 {
			t.Errorf("%q records no claim", words.Sentences(found.note.Messages))
		}
		for _, claim := range found.note.Claims {
			if judge.Settle(claim.Position, claim.Side, claim.Moves).Verdict != proof.Yes {
				t.Errorf("%q is not true", words.Sentences(found.note.Messages))
			}
		}
		if end := fact.After(played.after, found.line...); played.opinion.Forced > 0 && !end.Over() {
			t.Errorf("%s: the line %v stops before the win", c.line, found.line)
		}
	}
}

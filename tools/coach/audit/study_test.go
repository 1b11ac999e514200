package audit

import (
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
)

func TestAThrownWinIsHeldToItsProofs(t *testing.T) {
	moves, err := notation.ParseGame(`[FEN "2p2pp1/1p6/P7/8/8/7p/8/1PP2P2 w - - 0 1"] b1b2 h3h2 a6a7 h2h1 0-1`)
	if err != nil {
		t.Fatal(err)
	}
	a, game := New(), record.Read(moves)
	quick, err := review.Game(a.newCoach(), moves, nil)
	if err != nil {
		t.Fatal(err)
	}
	deep, err := a.Deepen(game, quick)
	if err != nil || len(a.Faults) > 0 || a.Checked["review.comment.threw-win"] != 1 {
		t.Fatalf("checked %v, with the faults %v, %v", a.Checked, a.Faults, err)
	}

	deep.Moves[2].Win = "b2b3" // Blue is lost by then
	a.verdicts(game, deep)
	if !strings.Contains(strings.Join(a.Faults, ""), "threw-win") {
		t.Errorf("the audit lets a lost side throw a win away: %v", a.Faults)
	}
}

func TestOnlyASideThatWasLosingIsSaidToLoseFaster(t *testing.T) {
	for _, text := range []string{
		`[FEN "1pppppp1/2p1p1p1/1p4p1/3pP3/pPpPpPPP/7P/P1PPP1P1/PP1P3P w - - 0 1"] h4g5`,
		`[FEN "pppp1pp1/6p1/1p6/1P1ppppp/1P6/PP1PPPPP/4PPPP/8 w - - 0 1"] b5a6`,
	} {
		moves, err := notation.ParseGame(text)
		if err != nil {
			t.Fatal(err)
		}
		a, game := New(), record.Read(moves)
		r, err := review.Game(a.newCoach(), moves, nil)
		if err != nil {
			t.Fatal(err)
		}
		// In a whole game, the move may be a light mistake that is proved lost, and another the turning point.
		r.TurningPoint = 0
		r.Moves[0].Standing = review.Standing{Proven: true}
		r.Moves[0].Mistake.Mark = review.Inaccuracy
		r.Standing = review.Standing{Chances: 30}
		a.verdicts(game, r)
		if len(a.Faults) > 0 || a.Checked["review.comment.marked"] != 1 {
			t.Errorf("%s: checked %v, with the faults %v", text, a.Checked, a.Faults)
		}

		r.Chances = 1 // now Blue was losing before the move
		a.verdicts(game, r)
		if len(a.Faults) > 0 || a.Checked["review.comment.hastened"] != 1 {
			t.Errorf("%s, from far behind: checked %v, with the faults %v", text, a.Checked, a.Faults)
		}
	}
}

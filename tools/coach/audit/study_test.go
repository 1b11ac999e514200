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

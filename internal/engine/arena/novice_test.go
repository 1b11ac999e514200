package arena

import (
	"fmt"
	"testing"

	"github.com/breakthrough/breakthrough/notation"
)

func TestNoviceWinsThenDefendsThenCaptures(t *testing.T) {
	for fen, want := range map[string]string{
		"7p/P7/8/2p5/3P4/8/6p1/7P w": "[a7a8 a7b8]",
		"7p/8/8/2p5/3P4/8/6p1/7P w":  "[h1g2]",
		"7p/6P1/8/2p5/3P4/8/8/7P b":  "[h8g7]",
		"7p/8/8/2p5/3P4/8/8/7P w":    "[d4c5]",
		"7p/8/8/8/8/8/8/7P w":        "[h1g2 h1h2]",
	} {
		pos, _ := notation.ParseFEN(fen)
		if got := fmt.Sprint(NoviceMoves(pos)); got != want {
			t.Errorf("%s: got %s, want %s", fen, got, want)
		}
	}
}

package progress

import (
	"testing"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/engine/level"
)

func TestACureIsNeverFarBelowThePlayer(t *testing.T) {
	for _, c := range []struct {
		cause  coach.Code
		player level.Level
		want   bool
	}{
		{coach.SparedPiece, 0, true},
		{coach.SparedPiece, 3, false},
		{coach.LostPiece, 3, true},
		{coach.LostPiece, 5, false},
		{coach.AllowedWin, 5, true},
		{coach.NoCode, 0, false},
	} {
		if stage, got := CureFor(coach.Note{Code: c.cause}, c.player); got != c.want {
			t.Errorf("%q at level %d: got %v, with the stage %q", c.cause, c.player, got, stage.ID)
		}
	}
}

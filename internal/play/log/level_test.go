package log

import (
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/rating"
)

func TestAPlayersLevel(t *testing.T) {
	shown := func(strength level.Elo) rating.Rating {
		return rating.Rating{Glicko: rating.Glicko{Value: float64(strength)}, Established: true}
	}
	fourth := level.Level(4).Elo()
	for name, test := range map[string]struct {
		totals     Totals
		level      level.Level
		isBeginner bool
	}{
		"a newcomer":                {Totals{}, 0, true},
		"beat level 3":              {Totals{Ladder: Ladder{2: BeatenAlone}}, 3, true},
		"beat level 4 with help":    {Totals{Ladder: Ladder{3: BeatenWithHelp}}, 0, true},
		"beat level 4":              {Totals{Ladder: Ladder{3: BeatenAlone}}, 4, false},
		"beat only level 9":         {Totals{Ladder: Ladder{8: BeatenAlone}, Rating: shown(fourth)}, 9, false},
		"nearly as strong as 4":     {Totals{Rating: shown(fourth - 1)}, 3, true},
		"as strong as level 4":      {Totals{Rating: shown(fourth), Ladder: Ladder{BeatenAlone}}, 4, false},
		"stronger than every level": {Totals{Rating: shown(level.MaxElo + 100)}, level.Max, false},
		"a strength not yet shown":  {Totals{Rating: rating.Rating{Glicko: rating.Glicko{Value: float64(fourth)}}}, 0, true},
		"has imported games":        {Totals{Aliases: []string{"ann"}}, 0, false},
	} {
		if got := test.totals.Level(); got != test.level {
			t.Errorf("%s: got level %d, want %d", name, got, test.level)
		}
		if got := test.totals.IsBeginner(); got != test.isBeginner {
			t.Errorf("%s: IsBeginner is %v", name, got)
		}
	}
}

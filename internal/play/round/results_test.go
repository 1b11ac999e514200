package round

import (
	"reflect"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

func tallyOf(s *Session) log.Tally { return s.Account().Tally }

func against(l level.Level, wins, helped, losses, run int) log.Tally {
	return log.Tally{Computer: []log.Score{{Level: l, Wins: wins, Helped: helped, Losses: losses, Run: run}}}
}

func TestTheTallyCountsEachFinishedRoundOnce(t *testing.T) {
	win, helpedWin, loss := against(level.Default, 1, 0, 0, 1), against(level.Default, 1, 1, 0, 1), against(level.Default, 0, 0, 1, 0)
	opening, ending := blueWins[:10], blueWins[10:]
	lastMove := blueWins[len(blueWins)-4:]
	for script, want := range map[string]log.Tally{
		blueWins:                win,
		blueWins + " undo redo": win,
		blueWins + " undo undo redo redo undo redo": win,
		blueWins + " undo undo new":                 win,
		blueWins + " new restore":                   win,
		blueWins + " reset flip unreset":            win,
		opening + "new harder restore " + ending:    win,
		opening + "friend a2a3 computer " + ending:  win,
		opening + "undo redo " + ending:             helpedWin,
		"hint fair " + blueWins:                     helpedWin,
		blueWins + " undo " + lastMove:              win,
		blueWins + " undo b7a8":                     against(level.Default, 2, 1, 0, 2),
		opening + "resign undo " + ending:           against(level.Default, 1, 1, 1, 1),
		redWins:                                     loss,
		"red " + blueWins:                           loss,
		"a2a3 resign":                               loss,
		"a2a3 resign undo":                          loss,
		redWins + " undo c2c3":                      loss,
		"harder " + blueWins:                        against(level.Default+1, 1, 0, 0, 1),
		"friend " + redWins:                         {Red: 1},
		"a2a3 h7h6 friend " + redWins:               {Red: 1},
		"friend hint " + redWins:                    {Red: 1, Helped: 1},
		"friend a2a3 computer harder friend resign": {Blue: 1},
		opening + "harder":                          {},
		"setup a7a8":                                {},
		blueWins + " reset undo redo":               {},

		blueWins + " reset new a2a3 resign unreset": against(level.Default, 1, 0, 1, 0),
	} {
		if got := tallyOf(act(t, NewSession(), script)); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %+v, want %+v", script, got, want)
		}
	}
}

func TestMyGamesKeepsAResignedRoundBesideTheOneThatWentOnFromIt(t *testing.T) {
	rounds, _ := act(t, NewSession(), "a2a3 h7h6 resign undo b2b3 new").Unfiled()
	if len(rounds) != 2 || !rounds[0].Over() || rounds[1].ID == rounds[0].ID || rounds[1].Moves != "a2a3 h7h6 b2b3" {
		t.Fatalf("filed %+v", rounds)
	}
}

func TestStepUpFollowsARunOfWins(t *testing.T) {
	wins := func(n int) string { return strings.Repeat(" new "+blueWins, n) }
	for script, want := range map[string]level.Level{
		wins(2):                                0,
		wins(3):                                level.Default + 1,
		wins(2) + " new a2a3 resign" + wins(2): 0,
		wins(3) + " new":                       0,
		wins(3) + " harder":                    0,
		"hardest" + wins(3):                    0,
		"friend" + wins(3):                     0,
	} {
		if got := act(t, NewSession(), script).StepUp(); got != want {
			t.Errorf("%q suggests level %d, want %d", script, got, want)
		}
	}
}

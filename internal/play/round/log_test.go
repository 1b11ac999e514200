package round

import (
	"reflect"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
)

func tallyOf(s *Session) log.Tally { return s.Log().Totals().Tally }

func against(l level.Level, wins, helped, losses, run int) log.Tally {
	return log.Tally{Computer: []log.Score{{Level: l, Wins: wins, Helped: helped, Losses: losses, Run: run}}}
}

func TestTheTallyFollowsWhatStands(t *testing.T) {
	win, helpedWin, loss := against(level.Default, 1, 0, 0, 1), against(level.Default, 1, 1, 0, 1), against(level.Default, 0, 0, 1, 0)
	opening, ending := blueWins[:10], blueWins[10:]
	for script, want := range map[string]log.Tally{
		blueWins:                                 win,
		blueWins + " undo redo":                  win,
		blueWins + " undo undo new":              win,
		blueWins + " friend new restore":         win,
		blueWins + " reset flip unreset":         win,
		opening + "new friend restore " + ending: win,
		opening + "undo redo " + ending:          helpedWin,
		"hint fair " + blueWins:                  helpedWin,
		blueWins + " undo b7a8":                  helpedWin,
		opening + "resign undo " + ending:        helpedWin,
		redWins:                                  loss,
		"red " + blueWins:                        loss,
		"a2a3 resign":                            loss,
		blueWins + " undo undo undo resign":      loss,
		"a2a3 resign undo":                       {},
		redWins + " undo c2c3":                   {},
		"harder " + blueWins:                     against(level.Default+1, 1, 0, 0, 1),
		"friend " + redWins:                      {Red: 1},
		"a2a3 h7h6 undo friend " + redWins:       {Red: 1},
		"a2a3 h7h6 friend undo undo " + redWins:  {Red: 1},
		"friend hint " + redWins:                 {Red: 1, Helped: 1},
		"friend a2a3 harder resign":              {Blue: 1},
		opening + "harder " + ending:             {},
		opening + "friend computer " + ending:    {},
		opening + "red blue " + ending:           {},
		"setup a7a8":                             {},
		blueWins + " reset undo redo":            {},

		blueWins + " reset new a2a3 resign unreset":                   against(level.Default, 1, 0, 1, 0),
		blueWins + strings.Repeat(" undo", 6) + " friend " + blueWins: {Blue: 1, Computer: win.Computer},
	} {
		if got := tallyOf(act(t, NewSession(), script)); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %+v, want %+v", script, got, want)
		}
	}
}

func TestMyGamesHearsOfAnEndingTakenBackAndOfTheMovesAfterIt(t *testing.T) {
	rounds, _ := act(t, NewSession(), "a2a3 h7h6 resign undo b2b3 new").Unfiled()
	if len(rounds) != 3 || !rounds[0].Over() || rounds[1].Over() || rounds[2].Moves != "a2a3 h7h6 b2b3" {
		t.Fatalf("filed %+v", rounds)
	}
	if rounds[0].ID != rounds[2].ID || rounds[0].Changed >= rounds[1].Changed || rounds[1].Changed >= rounds[2].Changed {
		t.Errorf("the later copies would not stand: %+v", rounds)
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
		if got, ok := act(t, NewSession(), script).StepUp(); got != want || ok != (want != 0) {
			t.Errorf("%q suggests level %d, want %d", script, got, want)
		}
	}
}

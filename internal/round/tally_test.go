package round

import (
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/level"
)

func TestWhatTheTallyCounts(t *testing.T) {
	against := func(l level.Level, score Score) (tally Tally) {
		tally.Computer[l] = score
		return tally
	}
	win, helpedWin := against(level.Default, Score{Wins: 1, Run: 1}), against(level.Default, Score{Wins: 1, Helped: 1, Run: 1})
	loss := against(level.Default, Score{Losses: 1})
	opening, ending := blueWins[:10], blueWins[10:]
	for script, want := range map[string]Tally{
		blueWins:                                 win,
		blueWins + " undo redo undo b7a8":        win,
		blueWins + " friend new restore":         win,
		blueWins + " reset unreset":              win,
		opening + "new friend restore " + ending: win,
		opening + "undo redo " + ending:          helpedWin,
		"hint fair " + blueWins:                  helpedWin,
		redWins:                                  loss,
		"red " + blueWins:                        loss,
		"a2a3 resign":                            loss,
		opening + "resign undo " + ending:        loss,
		"harder " + blueWins:                     against(level.Default+1, Score{Wins: 1, Run: 1}),
		"friend " + redWins:                      {TwoPlayers: [2]int{0, 1}},
		"friend hint " + redWins:                 {TwoPlayers: [2]int{0, 1}, TwoPlayersHelped: 1},
		"friend a2a3 harder resign":              {TwoPlayers: [2]int{1, 0}},
		opening + "harder " + ending:             {},
		opening + "friend computer " + ending:    {},
		opening + "red blue " + ending:           {},
		"setup a7a8":                             {},
		blueWins + " reset undo redo":            {},
	} {
		if got := act(t, NewSession(), script).Tally(); got != want {
			t.Errorf("%q: %+v, want %+v", script, got, want)
		}
	}
}

func TestStepUpFollowsARunOfWins(t *testing.T) {
	wins := func(n int) string { return strings.Repeat(" new "+blueWins, n) }
	for script, want := range map[string]level.Level{
		wins(2):                           0,
		wins(3):                           level.Default + 1,
		wins(2) + " new resign" + wins(2): 0,
		wins(3) + " new":                  0,
		wins(3) + " harder":               0,
		"hardest" + wins(3):               0,
		"friend" + wins(3):                0,
	} {
		if got, ok := act(t, NewSession(), script).StepUp(); got != want || ok != (want != 0) {
			t.Errorf("%q suggests level %d, want %d", script, got, want)
		}
	}
}

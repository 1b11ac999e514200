package round

import (
	"reflect"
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

func latestEnding(s *Session) log.Round { return *s.Log().Pending[len(s.Log().Pending)-1].Round }

func TestOnlyAQuickSafeWinWithoutHelpIsEasy(t *testing.T) {
	const safeWin = "a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 g7g6 b7a8"
	for script, want := range map[string]bool{
		safeWin:             true,
		"hint " + safeWin:   false,
		"friend " + safeWin: false,
		blueWins:            false,
		redWins:             false,
	} {
		if got := latestEnding(act(t, NewSession(), script)).Easy; got != want {
			t.Errorf("%q: easy is %v", script, got)
		}
	}
}

func TestAHandicapsResultIsLoggedApartFromTheTally(t *testing.T) {
	s := NewSession()
	must(t, s.PlayAgainst(Challenge{Opponent: level.Min, Handicap: 4}))
	ending := latestEnding(act(t, s, "a2a3 resign"))
	if ending.Result != log.Uncounted || ending.Odds != (log.Odds{Pieces: 4}) {
		t.Errorf("got %+v", ending)
	}
	if s.PlayAgainst(Challenge{Opponent: level.Min, Handicap: 3}) == nil {
		t.Error("an odd handicap was accepted")
	}
}

package round

import (
	"testing"

	"github.com/breakthrough/breakthrough/rules"
)

// begunWith returns a session of two players in which Blue has stepped straight from a square.
func begunWith(t *testing.T, from rules.Square) *Session {
	t.Helper()
	s := NewSession()
	if err := s.Configure(Settings{Players: Players{Level: 1}}); err != nil {
		t.Fatal(err)
	}
	if err := s.Play(rules.Start(), rules.Move{From: from, To: from + 8}); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestMergeIntoAFreshSessionRestoresItAll(t *testing.T) {
	backup, s := begunWith(t, 8), NewSession()
	backup.tally.Computer[2] = Score{Wins: 3, Helped: 1, Losses: 2, Run: 2}
	s.Merge(backup)
	if s.round.Position() != backup.round.Position() || s.settings != backup.settings || s.tally != backup.tally {
		t.Errorf("got %+v", s)
	}
	if s.round.id == backup.round.id {
		t.Error("the restored round would be filed over its later self")
	}
}

func TestMergeKeepsTheRoundInProgressAndFilesTheOther(t *testing.T) {
	backup, s := begunWith(t, 8), begunWith(t, 9)
	backup.settings = Settings{Players: Players{Computer: true, Level: 9}, Sound: true}
	backup.tally.TwoPlayers, s.tally.TwoPlayers = [2]int{5, 0}, [2]int{2, 4}
	backup.tally.Computer[1], s.tally.Computer[1] = Score{Wins: 4, Helped: 4, Run: 4}, Score{Wins: 1, Losses: 2}
	mine := s.round
	s.Merge(backup)
	if waiting, _ := s.Unfiled(); len(waiting) != 1 || waiting[0].Position() != backup.round.Position() {
		t.Errorf("filed %v", waiting)
	}
	s.Merge(backup)
	if s.round != mine || s.settings.Computer || !s.settings.Sound {
		t.Errorf("got %+v", s)
	}
	if s.tally.TwoPlayers != [2]int{5, 4} || s.tally.Computer[1] != (Score{Wins: 4, Helped: 4, Losses: 2, Run: 4}) {
		t.Errorf("got %+v", s.tally)
	}
}

package round

import (
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

func TestReadingAloudFollowsThePlayerToEitherTable(t *testing.T) {
	s := NewSession()
	must(t, configuring(func(s *Settings) { s.ReadAloud = true })(s))
	if !act(t, s, "friend").Settings().ReadAloud {
		t.Error("the table for two is silent")
	}
	must(t, configuring(func(s *Settings) { s.ReadAloud = false })(s))
	if act(t, s, "computer").Settings().ReadAloud {
		t.Error("it was turned off only at the table for two")
	}
}

func TestAChallengeKeepsThePlayersSideUnlessItEndsAChapter(t *testing.T) {
	s := act(t, NewSession(), "red")
	must(t, s.PlayAgainst(Challenge{Opponent: level.Min, Handicap: 4}))
	if got := s.Settings(); got.Human != record.Side(rules.Red) || got.Terms.Handicap != [2]int{rules.Blue: 4} {
		t.Errorf("got %+v", got)
	}
	must(t, s.PlayAgainst(Challenge{Opponent: level.Min, EndsChapter: true}))
	if got := s.Settings(); got.Human != record.Side(rules.Blue) {
		t.Errorf("got %+v", got)
	}
}

func TestStartTakesTheTermsAsGiven(t *testing.T) {
	s := act(t, NewSession(), "a2a3")
	next := s.Settings()
	next.Human = record.Side(rules.Red)
	next.Terms.Handicap = [2]int{rules.Blue: 2}
	must(t, s.Start(next, nil))
	if s.Round().Terms.Handicap != next.Terms.Handicap || s.Settings().Bottom != next.Human {
		t.Errorf("got %+v", s.Settings())
	}
}

func TestARefusedStartChangesNothing(t *testing.T) {
	s := act(t, NewSession(), blueWins)
	before := s.Settings()
	next := before
	next.Level++
	if s.Start(next, new(s.Round().Position())) == nil {
		t.Fatal("a round started from a won position")
	}
	if s.Settings() != before || !s.Round().Over() {
		t.Errorf("got %+v", s.Settings())
	}
}

func TestAResetTallyMakesNobodyANewcomer(t *testing.T) {
	for script, want := range map[string]bool{"": false, "a2a3 resign reset": true} {
		account := act(t, NewSession(), script).Account()
		if got := account.HasPlayed(); got != want {
			t.Errorf("%q: HasPlayed is %v", script, got)
		}
	}
}

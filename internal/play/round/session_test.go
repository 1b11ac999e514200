package round

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

const (
	blueWins = "a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2 b7c8"
	redWins  = "a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 b2b3 h3g2 b3b4 g2f1"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// act runs a script of moves, made by whoever has the turn, and commands.
func act(t *testing.T, s *Session, script string) *Session {
	t.Helper()
	for word := range strings.FieldsSeq(script) {
		if err := do(s, word); err != nil {
			t.Fatalf("%s in %q: %v", word, script, err)
		}
	}
	return s
}

func configuring(change func(*Settings)) func(*Session) error {
	return func(s *Session) error {
		settings := s.Settings()
		change(&settings)
		return s.Configure(settings)
	}
}

var commands = map[string]func(*Session) error{
	"undo":     (*Session).Undo,
	"redo":     (*Session).Redo,
	"resign":   func(s *Session) error { return s.Resign(record.Side(s.Round().Person())) },
	"restore":  (*Session).BringBack,
	"hint":     func(s *Session) error { return s.Help(record.Hint) },
	"unreset":  (*Session).RestoreTally,
	"reset":    func(s *Session) error { s.ResetTally(); return nil },
	"new":      func(s *Session) error { s.NewRound(); return nil },
	"back":     func(s *Session) error { s.Show(s.Shown() - 1); return nil },
	"friend":   configuring(func(s *Settings) { s.Computer = false }),
	"computer": configuring(func(s *Settings) { s.Computer = true }),
	"red":      configuring(func(s *Settings) { s.Human = record.Side(rules.Red) }),
	"blue":     configuring(func(s *Settings) { s.Human = record.Side(rules.Blue) }),
	"harder":   configuring(func(s *Settings) { s.Level++ }),
	"hardest":  configuring(func(s *Settings) { s.Level = level.Max }),
	"fair":     configuring(func(s *Settings) { s.FairMatch = !s.FairMatch }),
	"flip":     configuring(func(s *Settings) { s.Bottom = record.Side(rules.Side(s.Bottom).Other()) }),
	"setup": func(s *Session) error {
		start, err := notation.ParseFEN("8/P6p/8/8/8/8/8/8 w")
		return errors.Join(err, s.PlayFrom(start, s.Settings().Computer, s.Settings().Human))
	},
}

func do(s *Session, word string) error {
	if command := commands[word]; command != nil {
		return command(s)
	}
	m, err := notation.ParseMove(word)
	if err != nil {
		return err
	}
	if s.Round().ComputerToMove() {
		return s.PlayComputer(s.Round().Position(), m)
	}
	return s.Play(s.Round().Position(), m)
}

func TestMovesLeftByAScript(t *testing.T) {
	for _, c := range []struct{ script, want string }{
		{"friend a2a3 h7h6 undo", "a2a3"},
		{"a2a3 h7h6 b2b3 g7g6 undo", "a2a3 h7h6"},
		{"a2a3 h7h6 b2b3 undo", "a2a3 h7h6"},
		{"red a2a3 h7h6 b2b3 undo", "a2a3"},
		{"a2a3 h7h6 b2b3 g7g6 undo undo redo", "a2a3 h7h6"},
		{"a2a3 undo redo", "a2a3"},
		{"friend a2a3 h7h6 undo undo redo", "a2a3"},
		{"a2a3 h7h6 resign undo", "a2a3 h7h6"},
		{"a2a3 h7h6 friend", ""},
		{"a2a3 h7h6 friend b2b3 computer", "a2a3 h7h6"},
		{"a2a3 h7h6 friend b2b3 computer friend", "b2b3"},
		{"a2a3 h7h6 harder", ""},
		{"a2a3 h7h6 harder red restore", "a2a3 h7h6"},
		{"a2a3 h7h6 flip fair", "a2a3 h7h6"},
		{"setup harder a7a8", "a7a8"},
		{"a2a3 h7h6 resign undo harder restore b2b3", "a2a3 h7h6 b2b3"},
		{"red a2a3 blue", ""},
		{"a2a3 new", ""},
		{"a2a3 new new restore", "a2a3"},
		{"a2a3 setup setup new restore", "a2a3"},
		{"red a2a3 h7h6 new b2b3 restore", "a2a3 h7h6"},
		{"setup new restore a7a8", "a7a8"},
		{"a2a3 h7h6 undo harder restore redo", "a2a3 h7h6"},
	} {
		if got := spellMoves(act(t, NewSession(), c.script).Round().Moves()); got != c.want {
			t.Errorf("%q left %q, want %q", c.script, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		script, then string
		want         error
	}{
		{"", "undo", NothingToUndo},
		{"red a2a3", "undo", NothingToUndo},
		{"a2a3 h7h6 undo b2b3", "redo", NothingToRedo},
		{"a2a3 h7h6 b2b3 undo resign", "redo", NothingToRedo},
		{"a2a3 fair", "undo", NoHelp},
		{"fair", "hint", NoHelp},
		{"a2a3 new b2b3", "restore", NothingToRestore},
		{"", "resign", NothingToResign},
		{"friend a2a3 resign", "h7h6", rules.RoundOver},
		{blueWins, "resign", rules.RoundOver},
		{"hardest", "harder", UnknownLevel},
		{"reset unreset", "unreset", NothingToRestore},
		{"", "a2a4", rules.TooFar},
	} {
		if err := do(act(t, NewSession(), c.script), c.then); !errors.Is(err, c.want) {
			t.Errorf("%s after %q: %v, want %v", c.then, c.script, err, c.want)
		}
	}
}

func TestStaleMovesAreRefused(t *testing.T) {
	reply := rules.Move{From: 55, To: 47}
	for _, interruption := range []string{"new", "undo", "friend", "red", "resign", "undo b2b3"} {
		s := act(t, NewSession(), "a2a3")
		asked := s.Round().Position()
		if err := act(t, s, interruption).PlayComputer(asked, reply); !errors.Is(err, Stale) {
			t.Errorf("the computer's move after %q: %v", interruption, err)
		}
	}
	s := act(t, NewSession(), "a2a3")
	if err := s.Play(s.Round().Position(), reply); !errors.Is(err, ComputersTurn) {
		t.Errorf("moving for the computer: %v", err)
	}
	if err := act(t, s, "h7h6").Play(rules.Start(), rules.Move{From: 9, To: 17}); !errors.Is(err, Stale) {
		t.Errorf("a move chosen in an earlier position: %v", err)
	}
}

func TestTheSideAtTheBottom(t *testing.T) {
	for script, want := range map[string]rules.Side{
		"red":                         rules.Red,
		"red flip harder":             rules.Blue,
		"red friend a2a3 h7h6 new":    rules.Blue,
		"red friend computer":         rules.Red,
		"friend flip computer":        rules.Blue,
		"a2a3 h7h6 new red restore":   rules.Blue,
		"flip a2a3 h7h6 new restore ": rules.Red,
	} {
		if got := act(t, NewSession(), script).Settings().Bottom; rules.Side(got) != want {
			t.Errorf("%q puts %v at the bottom, want %v", script, got, want)
		}
	}
}

func TestLookingBackOutlastsOnlyTheComputersMove(t *testing.T) {
	for script, want := range map[string]int{"a2a3 back h7h6": 0, "a2a3 back back": 0, "a2a3 h7h6 back b2b3": 3} {
		if got := act(t, NewSession(), script).Shown(); got != want {
			t.Errorf("%q shows the position after %d moves, want %d", script, got, want)
		}
	}
}

func TestFinishedAndAbandonedRoundsWaitToBeFiled(t *testing.T) {
	s := act(t, NewSession(), "new new "+blueWins+" undo new a2a3 new")
	rounds, receipt := s.Unfiled()
	if len(rounds) != 2 || !rounds[0].Over() || rounds[0].Moves != blueWins || rounds[1].Over() {
		t.Fatalf("unfiled: %+v", rounds)
	}
	act(t, s, "restore resign")
	s.Filed(receipt)
	s.Filed(receipt)
	if later, _ := s.Unfiled(); len(later) != 1 || later[0].ID != rounds[1].ID || !later[0].Over() {
		t.Errorf("after filing: %+v", later)
	}
	if all, _ := act(t, s, strings.Repeat("new a2a3 ", 2*outboxLimit)).Unfiled(); len(all) != outboxLimit {
		t.Errorf("the outbox holds %d rounds", len(all))
	}
}

func TestEitherOfTwoPlayersResignsWhoeverIsToMove(t *testing.T) {
	for _, side := range []rules.Side{rules.Blue, rules.Red} {
		s := act(t, NewSession(), "friend a2a3")
		must(t, s.Resign(record.Side(side)))
		if want := (record.Ending{Winner: record.Side(side.Other()), By: record.Resignation}); s.Round().Ending != want {
			t.Errorf("%v resigned: got %+v", side, s.Round().Ending)
		}
	}
}

func TestNobodyResignsForTheComputer(t *testing.T) {
	s := act(t, NewSession(), "a2a3")
	if err := s.Resign(record.Side(rules.Red)); !errors.Is(err, NotYourSide) || s.Round().Over() {
		t.Errorf("got %v, and the ending %+v", err, s.Round().Ending)
	}
}

func TestUndoAfterTheEndStartsAHelpedRoundAndLeavesTheFinishedOne(t *testing.T) {
	for _, script := range []string{blueWins, "a2a3 h7h6 resign", "=Ann +Ben pair " + blueWins + " computer friend"} {
		s := act(t, NewSession(), script)
		finished := s.Round()
		before := finished.Save()
		r := act(t, s, "undo").Round()
		if r.ID == finished.ID || r.Over() || !r.Helped() || r.Matchup() != finished.Matchup() || !reflect.DeepEqual(finished.Save(), before) {
			t.Errorf("%q, then undo: %+v after %+v", script, r.Save(), finished.Save())
		}
	}
}

package round

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

func idOf(s *Session, name string) string {
	for _, player := range s.log.Ledger().Players() {
		if player.Name == name {
			return player.ID
		}
	}
	return name
}

// The commands about players take part in every random session too.
func init() {
	commands["match"] = configuring(func(s *Settings) { s.Match = !s.Match })
	commands["rematch"] = func(s *Session) error { s.Rematch(); return nil }
	commands["first"] = func(s *Session) error { return s.SwitchPlayer(s.log.Ledger().First) }
	for _, name := range []string{"Ann", "Ben"} {
		commands["+"+name] = func(s *Session) error { _, err := s.AddPlayer(name, "cat"); return err }
		commands["="+name] = func(s *Session) error { return s.EditPlayer(s.log.Current(), name, "cat") }
		commands["@"+name] = func(s *Session) error { return s.SwitchPlayer(idOf(s, name)) }
		commands["-"+name] = func(s *Session) error { return s.RemovePlayer(idOf(s, name)) }
		commands["^"+name] = func(s *Session) error { return s.RestorePlayer(idOf(s, name)) }
	}
	commands["swap"] = configuring(func(s *Settings) { s.Pair = [2]string{s.Pair[1], s.Pair[0]} })
	commands["pair"] = func(s *Session) error {
		return configuring(func(set *Settings) { set.Computer, set.Pair = false, [2]string{idOf(s, "Ann"), idOf(s, "Ben")} })(s)
	}
}

// scores lists each player who is there, with a letter for each win and loss against the computer.
func scores(s *Session) string {
	var words []string
	for _, account := range s.log.Ledger().Accounts {
		score := account.Tally.Against(level.Default)
		if !account.Removed {
			words = append(words, account.Name+":"+strings.Repeat("W", score.Wins)+strings.Repeat("L", score.Losses))
		}
	}
	return strings.Join(words, " ")
}

const loss = " a2a3 resign "

func TestARoundIsCreditedToWhoeverPlayedIt(t *testing.T) {
	opening, ending := blueWins[:10], blueWins[10:]
	for script, want := range map[string]string{
		blueWins + " =Ann +Ben":                                  "Ann:W Ben:",
		blueWins + " +Ben @Ben" + loss:                           ":W Ben:L",
		opening + "=Ann +Ben @Ben" + loss + "@Ann " + ending:     "Ann:W Ben:L",
		opening + "+Ben @Ben first =Ann " + ending:               "Ann:W Ben:",
		"=Ann +Ben" + loss + "@Ben @Ann undo":                    "Ann: Ben:",
		"=Ann +Ben " + blueWins + " @Ben" + loss + "reset":       "Ann:W Ben:",
		"=Ann +Ben @Ben " + opening + "-Ben" + loss:              "Ann:L",
		"=Ann +Ben @Ben " + opening + "-Ben ^Ben @Ben " + ending: "Ann: Ben:W",
		"=Ann +Ben @Ben" + loss + "-Ben +Ben":                    "Ann: Ben:",
	} {
		s := NewSession()
		for word := range strings.FieldsSeq(script) {
			s = loaded(t, saved(t, act(t, s, word)))
		}
		if got := scores(s); got != want {
			t.Errorf("%q: %s, want %s", script, got, want)
		}
	}
}

func TestEachPlayerKeepsTheirOpponent(t *testing.T) {
	s := act(t, NewSession(), "=Ann +Ben hardest fair @Ben")
	if set := s.Settings(); set.Level != level.Default || set.FairMatch {
		t.Errorf("a new player has %+v", set)
	}
	if set := act(t, s, "@Ann").Settings(); set.Level != level.Max || !set.FairMatch {
		t.Errorf("the first came back to %+v", set)
	}
}

func TestARoundForTwoKeepsItsSeatsWhileItsPlayerIsAway(t *testing.T) {
	s := act(t, NewSession(), "=Ann friend +Ben a2a3 @Ben pair computer @Ann")
	if r := loaded(t, saved(t, s)).round; len(r.Steps) != 1 || r.owner() != idOf(s, "Ann") || r.pair() != [2]string{} {
		t.Errorf("got %+v", r.Facts)
	}
}

func TestRefusalsAboutPlayers(t *testing.T) {
	s := act(t, NewSession(), "=Ann")
	for name, want := range map[string]error{" \t\u202e": log.NoName, " aNN ": log.NameTaken, strings.Repeat("é", 21): log.LongName, strings.Repeat("é", 20): nil} {
		if _, err := loaded(t, saved(t, s)).AddPlayer(name, ""); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", name, err, want)
		}
	}
	for word, want := range map[string]error{"-Ann": log.LastPlayer, "@Ben": log.UnknownPlayer, "^Ben": log.UnknownPlayer} {
		if err := do(s, word); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", word, err, want)
		}
	}
}

func TestUndoLeavesAFinishedRoundWithItsOwnPlayers(t *testing.T) {
	s := act(t, NewSession(), "=Ann +Ben pair "+blueWins)
	ann, ben := idOf(s, "Ann"), idOf(s, "Ben")
	if err := configuring(func(set *Settings) { set.Pair = [2]string{ben, ann} })(s); err != nil {
		t.Fatal(err)
	}
	act(t, s, "undo "+blueWins[len(blueWins)-4:])
	if got := s.log.Ledger().HeadToHead([2]string{ann, ben}); got != [2]int{1, 0} || s.round.pair() != [2]string{ann, ben} {
		t.Errorf("the score is %v, with seats %+v", got, s.round.Seats)
	}
}

func TestRematchSwapsColoursAndTheScoreFollowsThePlayers(t *testing.T) {
	s := act(t, NewSession(), "=Ann +Ben pair "+blueWins+" rematch "+redWins+" @Ben rematch a2a3 h7h6 resign")
	ann, ben := idOf(s, "Ann"), idOf(s, "Ben")
	if got := s.log.Ledger().HeadToHead([2]string{ann, ben}); got != [2]int{2, 1} || s.round.pair() != [2]string{ann, ben} {
		t.Errorf("the score is %v, with seats %+v", got, s.round.Seats)
	}
	if got := act(t, s, "undo").log.Ledger().HeadToHead([2]string{ben, ann}); got != [2]int{0, 2} {
		t.Errorf("after a resignation was taken back: %v", got)
	}
}

func TestWhichRoundsAreRated(t *testing.T) {
	opening, ending := blueWins[:10], blueWins[10:]
	start := float64(level.Default.Elo())
	for script, want := range map[string]string{
		blueWins:                          "up",
		"match " + blueWins:               "up",
		blueWins + " undo redo":           "up",
		blueWins + " undo undo resign":    "up",
		blueWins + " reset":               "up",
		opening + "new restore " + ending: "up",
		loss:                              "down",
		redWins + " undo c2c3":            "down",
		redWins + " undo a6b7 g2f1":       "down",
		loss + "undo":                     "",
		loss + "undo resign":              "",
		"hint " + blueWins:                "",
		opening + "undo redo " + ending:   "",
		opening + "new":                   "",
		opening + "match " + ending:       "",
		"setup a7a8":                      "",
		"friend " + blueWins:              "",
	} {
		r := act(t, NewSession(), script).log.Totals().Rating
		if want == "" && r.Rounds != 0 || want != "" && (r.Rounds != 1 || r.Value > start != (want == "up")) {
			t.Errorf("%q: %+v, want %q", script, r, want)
		}
	}
	handicapped := NewSession()
	must(t, configuring(func(s *Settings) { s.Terms.Handicap[rules.Red] = record.HandicapStep })(handicapped))
	if r := act(t, handicapped, loss).log.Totals().Rating; r.Rounds != 0 {
		t.Errorf("with a handicap: %+v", r)
	}
}

func TestARoundThatWasStudiedWhilePutAsideIsHelped(t *testing.T) {
	for aside, back := range map[string]string{"new": "restore", "@Ben": "@Ann"} {
		s := act(t, NewSession(), "=Ann +Ben a2a3 h7h6")
		id := s.round.ID
		act(t, s, aside).Studied(id)
		if !act(t, s, back).round.Helped() {
			t.Errorf("not after %s", aside)
		}
	}
}

func TestMatchMeChangesBetweenRoundsAndNeverWithinOne(t *testing.T) {
	s := act(t, NewSession(), "match a2a3 h7h6")
	first := s.round.Strength()
	// A backup brings wins in the middle of the round.
	s.Merge(act(t, NewSession(), blueWins), nil)
	if s = loaded(t, saved(t, act(t, s, "flip harder undo redo new restore"))); s.round.Strength() != first || s.round.OpponentChanged {
		t.Errorf("from %d to %+v", first, s.round.Facts)
	}
	won := act(t, s, "new").round.Strength()
	if lost := act(t, s, loss+"new").round.Strength(); won <= first || lost >= won {
		t.Errorf("%d, then %d after a win and %d after a loss", first, won, lost)
	}
	if totals := s.log.Totals(); totals.Tally.Against(log.Matched).Losses != 1 {
		t.Errorf("got %+v", totals)
	}
}

func TestMatchMeHearsOfUnratedRoundsAndTheRatingDoesNot(t *testing.T) {
	const long = " a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 e2e3 e7e6 f2f3 f7f6 g2g3 g7g6 h2h3 h7h6 a1a2 a8a7 b1b2 b8b7 "
	for script, want := range map[string]int{
		"hint " + blueWins:       1,
		"hint" + loss:            -1,
		long:                     -1,
		"a2a3 a7a6":              0,
		loss + "undo":            0,
		"+Ben" + long + "@Ben":   0,
		"match hint " + blueWins: 0,
	} {
		r := act(t, NewSession(), "match "+script+" new").log.Ledger()
		if got := r.Account(r.First).Rating; cmp.Compare(got.Match(), level.Default.Elo()) != want || got.Rounds != 0 {
			t.Errorf("%q: %+v, want the opponent moved by %d", script, got, want)
		}
	}
}

func TestTheLadderOutlastsAReset(t *testing.T) {
	s := act(t, NewSession(), "hint "+blueWins+" new match "+blueWins+" new match harder "+blueWins)
	if change := s.log.Totals().Latest; change.Reached != log.BeatenAlone || change.Round != s.round.ID {
		t.Errorf("the last round changed %+v", change)
	}
	if got := act(t, s, "reset").log.Totals().Ladder; got != (log.Ladder{1: log.BeatenWithHelp, 2: log.BeatenAlone}) {
		t.Errorf("got %v", got)
	}
}

func TestBackupsKeepPlayersApart(t *testing.T) {
	for _, c := range []struct{ here, there, want, current string }{
		{"", blueWins + " =Ann +Ben @Ben" + loss, "Ann:W Ben:L", "Ben"},
		{"", blueWins + " +Ben", ":W Ben:", ""},
		{blueWins + " =Ann", loss + "=Ben", "Ann:W Ben:L", "Ann"},
		{blueWins + " =Ann", loss + "=Ann", "Ann:WL", "Ann"},
		{blueWins + " =Ann", loss, "Ann:WL", "Ann"},
		{blueWins, loss + "=Ben", ":W Ben:L", ""},
		{blueWins + " =Ann", loss + "+Ben", ":L Ann:W Ben:", "Ann"},
		{"=Ann +Ben @Ben " + blueWins, loss + "=Ben", "Ann: Ben:WL", "Ben"},
	} {
		s, backup := act(t, NewSession(), c.here), saved(t, act(t, NewSession(), c.there))
		for range 2 {
			s.Merge(loaded(t, backup), nil)
			// The order of two devices' players depends on their clocks.
			got := strings.Join(slices.Sorted(strings.FieldsSeq(scores(s))), " ")
			if current := s.log.Ledger().Account(s.log.Current()); got != c.want || current.Name != c.current {
				t.Errorf("%q, then %q: %s with %q playing, want %s with %q", c.here, c.there, got, current.Name, c.want, c.current)
			}
		}
	}
}

func TestAnotherPlayersRoundInABackupWaitsForThem(t *testing.T) {
	s := act(t, NewSession(), "=Ann")
	s.Merge(loaded(t, saved(t, act(t, NewSession(), blueWins[:10]+"=Ben"))), nil)
	if len(s.round.Steps) > 0 {
		t.Fatalf("it took over: %+v", s.round)
	}
	if got := act(t, s, "@Ben "+blueWins[10:]).log.Totals().Tally; got.Against(level.Default).Wins != 1 {
		t.Errorf("got %+v", got)
	}
}

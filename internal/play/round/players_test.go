package round

import (
	"cmp"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

func idOf(s *Session, name string) string {
	for _, player := range s.Players() {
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
	commands["first"] = func(s *Session) error { return s.SwitchPlayer(s.FirstPlayer()) }
	for _, name := range []string{"Ann", "Ben"} {
		commands["+"+name] = func(s *Session) error { _, err := s.AddPlayer(name, "cat"); return err }
		commands["="+name] = func(s *Session) error { return s.EditPlayer(s.Current(), name, "cat") }
		commands["@"+name] = func(s *Session) error { return s.SwitchPlayer(idOf(s, name)) }
		commands["-"+name] = func(s *Session) error { return s.RemovePlayer(idOf(s, name)) }
		commands["^"+name] = func(s *Session) error { return s.RestorePlayer(idOf(s, name)) }
	}
	// This resumes the oldest copy that has been sent to My games.
	commands["resume"] = func(s *Session) error {
		waiting, _ := s.Unfiled()
		if len(waiting) == 0 {
			return NothingToRestore
		}
		r, err := waiting[0].Load()
		return cmp.Or(err, s.Resume(r))
	}
	commands["swap"] = configuring(func(s *Settings) { s.Pair = [2]string{s.Pair[1], s.Pair[0]} })
	commands["pair"] = func(s *Session) error {
		if err := commands["friend"](s); err != nil {
			return err
		}
		return configuring(func(set *Settings) { set.Pair = [2]string{idOf(s, "Ann"), idOf(s, "Ben")} })(s)
	}
}

// scores lists each player who is there, with a letter for each win and loss against the computer.
func scores(s *Session) string {
	var words []string
	for _, account := range s.log.Ledger.Accounts {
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
		"=Ann +Ben" + loss + "@Ben @Ann undo":                    "Ann:L Ben:",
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

func TestSwitchingOnlyChoosesWhichTableIsShown(t *testing.T) {
	s := act(t, NewSession(), "=Ann +Ben hardest a2a3 @Ben red fair pair b2b3")
	before := saved(t, s)
	if after := saved(t, act(t, s, "@Ann computer @Ben @Ann friend @Ben")); after != before {
		t.Errorf("from\n%s\nto\n%s", before, after)
	}
	if set := act(t, s, "@Ann computer").Settings(); set.Level != level.Max || set.FairMatch || len(s.Round().Steps) != 1 {
		t.Errorf("Ann came back to %+v", set)
	}
}

func TestAnUnnamedRoundForTwoIsInTheNameOfWhoeverBeganIt(t *testing.T) {
	s := act(t, NewSession(), "+Ben friend @Ben a2a3 first resign")
	if s.Account().Tally.Blue != 0 || act(t, s, "@Ben").Account().Tally.Blue != 1 {
		t.Errorf("got %+v", s.log.Ledger.Accounts)
	}
}

func TestRefusalsAboutPlayers(t *testing.T) {
	s := act(t, NewSession(), "=Ann")
	for name, want := range map[string]error{" \t\u202e": log.NoName, "\u3164\u2800\u200d\ufe0f": log.NoName, "🦊": nil, " aNN ": log.NameTaken, strings.Repeat("é", 21): log.LongName, strings.Repeat("é", 20): nil} {
		if _, err := loaded(t, saved(t, s)).AddPlayer(name, ""); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", name, err, want)
		}
	}
	for word, want := range map[string]error{"-Ann": LastPlayer, "@Ben": UnknownPlayer, "^Ben": UnknownPlayer} {
		if err := do(s, word); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", word, err, want)
		}
	}
}

func TestRematchSwapsColoursAndTheScoreFollowsThePlayers(t *testing.T) {
	s := act(t, NewSession(), "=Ann +Ben pair "+blueWins+" rematch "+redWins+" @Ben rematch a2a3 h7h6 resign")
	ann, ben := idOf(s, "Ann"), idOf(s, "Ben")
	if got := s.log.Ledger.HeadToHead([2]string{ann, ben}); got != [2]int{2, 1} || s.Round().Pair() != [2]string{ann, ben} {
		t.Errorf("the score is %v, with seats %+v", got, s.Round().Seats)
	}
	if got := act(t, s, "computer friend undo").log.Ledger.HeadToHead([2]string{ben, ann}); got != [2]int{1, 2} {
		t.Errorf("after an undo: %v", got)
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
		loss + "undo":                     "down",
		loss + "undo resign":              "down",
		"hint " + blueWins:                "",
		opening + "undo redo " + ending:   "",
		opening + "new":                   "",
		opening + "match":                 "",
		"setup a7a8":                      "",
		"friend " + blueWins:              "",
	} {
		r := act(t, NewSession(), script).Account().Rating
		if want == "" && r.Rounds != 0 || want != "" && (r.Rounds != 1 || r.Value > start != (want == "up")) {
			t.Errorf("%q: %+v, want %q", script, r, want)
		}
	}
	handicapped := NewSession()
	must(t, configuring(func(s *Settings) { s.Terms.Handicap[rules.Red] = record.HandicapStep })(handicapped))
	if r := act(t, handicapped, loss).Account().Rating; r.Rounds != 0 {
		t.Errorf("with a handicap: %+v", r)
	}
}

func TestARoundThatWasStudiedWhilePutAsideIsHelped(t *testing.T) {
	for aside, back := range map[string]string{"new": "restore", "@Ben": "@Ann"} {
		s := act(t, NewSession(), "=Ann +Ben a2a3 h7h6")
		id := s.Round().ID
		act(t, s, aside).Studied(id)
		if !act(t, s, back).Round().Helped() {
			t.Errorf("not after %s", aside)
		}
	}
}

func TestMatchMeChangesBetweenRoundsAndNeverWithinOne(t *testing.T) {
	s := act(t, NewSession(), "=Ann +Ben match a2a3 h7h6")
	first := s.Round().Strength()
	// Another tab or device brings a win in the middle of the round.
	s.Note(log.Deed{Round: &log.Round{ID: "elsewhere", Result: log.Won, Level: 2, Rated: 660}})
	if s = loaded(t, saved(t, act(t, s, "flip undo redo harder restore @Ben @Ann"))); s.Round().Strength() != first {
		t.Errorf("from %d to %+v", first, s.Round().Facts)
	}
	won := act(t, s, "new").Round().Strength()
	if lost := act(t, s, loss+"new").Round().Strength(); won <= first || lost >= won {
		t.Errorf("%d, then %d after a win and %d after a loss", first, won, lost)
	}
	if totals := s.Account(); totals.Tally.Against(log.Matched).Losses != 1 {
		t.Errorf("got %+v", totals)
	}
}

const long = " a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 e2e3 e7e6 f2f3 f7f6 g2g3 g7g6 h2h3 h7h6 a1a2 a8a7 b1b2 b8b7 "

func TestARoundThatIsTakenUpAgainWasNotGivenUp(t *testing.T) {
	for _, script := range []string{"new restore", "new resume", "new a2a3 resume"} {
		if got := act(t, NewSession(), "match"+long+script).Account().Rating.Match(); got != level.Default.Elo() {
			t.Errorf("%q leaves Echo at %d", script, got)
		}
	}
}

func TestAResumedRoundKeepsItsOpponentAndItsHelp(t *testing.T) {
	s := act(t, NewSession(), "harder red "+blueWins[:14]+" new friend a2a3 resume hint new resume "+blueWins[14:])
	if got := tallyOf(s); !reflect.DeepEqual(got, against(3, 0, 0, 1, 0)) || s.Account().Rating.Rounds != 0 {
		t.Errorf("got %+v", s.Account())
	}
	if len(act(t, s, "friend").Round().Steps) != 1 {
		t.Error("the round for two did not wait")
	}
}

func TestMatchMeHearsOfUnratedRoundsAndTheRatingDoesNot(t *testing.T) {
	for script, want := range map[string]int{
		"hint " + blueWins:       1,
		"hint" + loss:            -1,
		long:                     -1,
		long + "new restore new": -1,
		long + "harder":          -1,
		"a2a3 a7a6":              0,
		"+Ben" + long + "@Ben":   0,
		"match hint " + blueWins: 0,
	} {
		s := act(t, NewSession(), "match "+script+" new")
		if got := s.log.Ledger.Account(s.FirstPlayer()).Rating; cmp.Compare(got.Match(), level.Default.Elo()) != want || got.Rounds != 0 {
			t.Errorf("%q: %+v, want the opponent moved by %d", script, got, want)
		}
	}
}

func TestTheLadderOutlastsAReset(t *testing.T) {
	s := act(t, NewSession(), "hint "+blueWins+" new match "+blueWins+" new match harder "+blueWins)
	if change := s.Account().Latest; change.Reached != log.BeatenAlone || change.Round != s.Round().ID {
		t.Errorf("the last round changed %+v", change)
	}
	if got := act(t, s, "reset").Account().Ladder; got != (log.Ladder{1: log.BeatenWithHelp, 2: log.BeatenAlone}) {
		t.Errorf("got %v", got)
	}
}

func TestJoiningTwoPlayersSendsTheSpareRoundToMyGames(t *testing.T) {
	for current, want := range map[string]string{"@Ann": "b2b3", "@Ben": "a2a3"} {
		s := act(t, NewSession(), "=Ann +Ben a2a3 @Ben b2b3 "+current)
		must(t, s.JoinPlayers(Player{ID: idOf(s, "Ben")}, idOf(s, "Ann")))
		if waiting, _ := s.Unfiled(); len(waiting) != 1 || waiting[0].Moves != want {
			t.Errorf("with %s playing, %+v wait", current, waiting)
		}
	}
}

func TestARoundThatBeganDuringARestoreIsKept(t *testing.T) {
	s, backup := act(t, NewSession(), "a2a3"), act(t, NewSession(), "=Ann b2b3")
	s.Restore(Restored{Session: backup, Ledger: backup.log.Ledger, Whole: true})
	if spellMoves(s.Round().Moves()) != "a2a3" || spellMoves(act(t, s, "@Ann").Round().Moves()) != "b2b3" {
		t.Errorf("got %s", saved(t, s))
	}
}

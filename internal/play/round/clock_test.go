package round

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// clockCommands join those of the other tests' scripts.
var clockCommands = map[string]func(*Session) error{
	"pause":   func(s *Session) error { s.Pause(); return nil },
	"unpause": func(s *Session) error { s.Unpause(); return nil },
	"think":   func(s *Session) error { s.Think(); return nil },
	"look":    func(s *Session) error { s.CheckFlag(); return nil },
	"60+2":    configuring(func(s *Settings) { s.Terms.Clock = record.Clock{Initial: 60, Increment: 2} }),
	"untimed": configuring(func(s *Settings) { s.Terms.Clock, s.Terms.RedClock = record.Clock{}, record.Clock{} }),
	"odds": configuring(func(s *Settings) {
		s.Terms.Clock, s.Terms.RedClock = record.Clock{Initial: 60}, record.Clock{Initial: 300, Increment: 5}
	}),
	"give4": configuring(func(s *Settings) { s.Terms.Handicap = [2]int{4, 0} }),
	"even":  configuring(func(s *Settings) { s.Terms.Handicap = [2]int{} }),
	// A crash leaves only the last save, as a second tab sees it.
	"crash": func(s *Session) error {
		save, _ := s.Save()
		loaded, err := Load(save, "")
		if err == nil {
			*s = *loaded
		}
		return err
	},
}

// timer stands in for the passing of time.
type timer struct{ elapsed time.Duration }

func newTimer(t *testing.T) *timer {
	t.Helper()
	fake, realUptime := &timer{}, uptime
	uptime = func() int64 { return fake.elapsed.Milliseconds() }
	t.Cleanup(func() { uptime = realUptime })
	return fake
}

// do also knows waits, such as "5s".
func (at *timer) do(s *Session, word string) error {
	if wait, err := time.ParseDuration(word); err == nil {
		at.elapsed += wait
		return nil
	}
	if command := clockCommands[word]; command != nil {
		return command(s)
	}
	return do(s, word)
}

func (at *timer) act(t *testing.T, s *Session, script string) *Session {
	t.Helper()
	for word := range strings.FieldsSeq(script) {
		if err := at.do(s, word); err != nil {
			t.Fatalf("%s in %q: %v", word, script, err)
		}
	}
	return s
}

// readings is like "52* 60": the seconds of Blue, whose clock runs, and of Red.
func readings(s *Session) string {
	clocks := s.Clocks()
	if clocks == nil {
		return "none"
	}
	var words []string
	for side, left := range clocks.Left {
		word := strconv.FormatFloat(float64(left)/second, 'f', -1, 64)
		if clocks.Runs > 0 && s.Round().Position().Turn() == rules.Side(side) {
			word += "*"
		}
		words = append(words, word)
	}
	if clocks.Paused {
		words = append(words, "paused")
	}
	return strings.TrimSpace(strings.Join(words, " ") + " " + string(s.Round().Ending.By))
}

const (
	started  = "friend 60+2 a2a3 h7h6 "
	twoTurns = started + "10s a3a4 20s h6h5 "
)

func TestWhatTheClocksShow(t *testing.T) {
	for script, want := range map[string]string{
		"a2a3 h7h6":                          "none",
		"friend 60+2 1h a2a3 1h":             "60 60",
		"friend 60+2 1h a2a3 1h h7h6 1.5s":   "58.5* 60",
		"friend odds a2a3 h7h6 1s a3a4 1s":   "59 299*",
		twoTurns + "1s":                      "51* 42",
		twoTurns + "back back 1s":            "51* 42",
		twoTurns + "hint 1s":                 "51* 42",
		twoTurns + "1s resign 1h back":       "52 60 resignation",
		twoTurns + "1s resign 1h undo 1s":    "50* 42",
		twoTurns + "1s undo 5s":              "52 55*",
		twoTurns + "1s undo undo 5s":         "55* 60",
		twoTurns + "undo undo undo 5s":       "60 60",
		twoTurns + "undo undo 5s redo redo":  "52* 42",
		twoTurns + "undo 1s g7g6":            "52* 61",
		twoTurns + "pause undo 5s":           "52 60 paused",
		started + "1s pause 1h":              "59 60 paused",
		started + "1s pause 1h unpause 1s":   "58* 60",
		started + "1s unpause 1s":            "58* 60",
		started + "1s crash 1h look":         "59 60 paused",
		started + "1s new 1h restore 1h":     "59 60 paused",
		started + "1s odds 1s":               "60 300",
		started + "1s odds 1h restore":       "59 60 paused",
		started + "odds new":                 "60 300",
		started + "untimed 1s":               "none",
		"friend a2a3 60+2 a2a3 h7h6 1s":      "59* 60",
		"a2a3 h7h6 60+2 restore":             "none",
		"odds red":                           "300 60",
		"60+2 setup":                         "60 60",
		started + "59.999s look":             "0.001* 60",
		started + "60s look crash":           "0 60 time",
		started + "61s a3a4":                 "0 60 time",
		started + "61s pause":                "0 60 time",
		started + "61s undo":                 "0 60 time",
		started + "61s resign":               "0 60 time",
		started + "61s computer red friend":  "0 60 time",
		started + "61s new restore":          "0 60 time",
		twoTurns + "undo 61s redo":           "52 0 time",
		twoTurns + "1h look undo 1s":         "52 59*",
		"60+2 " + blueWins + " undo 1s look": "67* 68",

		// The computer's clock waits for its engine, and stops at its allowance.
		"60+2 a2a3 h7h6 a3a4 1h look":                     "62 60",
		"60+2 a2a3 h7h6 a3a4 1h think 1s":                 "62 59*",
		"60+2 a2a3 h7h6 a3a4 think 1s h6h5":               "62* 61",
		"60+2 a2a3 h7h6 a3a4 think 1h look":               "62 56.1",
		"60+2 a2a3 h7h6 a3a4 think 1s friend 1h computer": "62 59 paused",
		"60+2 a2a3 h7h6 9s a3a4 think 1s h6h5 undo":       "60* 60",
	} {
		if got := readings(newTimer(t).act(t, NewSession(), script)); got != want {
			t.Errorf("%q shows %q, want %q", script, got, want)
		}
	}
}

func TestNobodyMovesDuringAPause(t *testing.T) {
	for script, move := range map[string]string{started + "pause": "a3a4", "60+2 a2a3 h7h6 a3a4 think pause": "h6h5"} {
		if err := do(newTimer(t).act(t, NewSession(), script), move); !errors.Is(err, ClockPaused) {
			t.Errorf("%s after %q: %v", move, script, err)
		}
	}
}

func TestAFallenFlagIsFiledAndCounted(t *testing.T) {
	at := newTimer(t)
	s := at.act(t, NewSession(), twoTurns+"1h a4a5")
	rounds, _ := s.Unfiled()
	if len(rounds) != 1 || s.Account().Tally.Red != 1 {
		t.Fatalf("unfiled %+v, totals %+v", rounds, s.Account())
	}
	r, err := rounds[0].Load()
	must(t, err)
	pgn := strings.Join(strings.Fields(r.Record().Notation().PGN()), " ")
	for _, want := range []string{
		`[TimeControl "60+2"]`, `[Termination "time forfeit"]`,
		"1. a2-a3 {[%clk 0:01:00]}", "2. a3-a4 {[%clk 0:00:52]} 2... h6-h5 {[%clk 0:00:42]} 0-1",
	} {
		if !strings.Contains(pgn, want) {
			t.Errorf("no %s in %s", want, pgn)
		}
	}
	if at.act(t, s, "undo"); s.Account().Tally.Red != 1 || !s.Round().Helped() {
		t.Errorf("after undo: %+v", s.Account())
	}
}

func TestOnlyOneTabRunsTheClock(t *testing.T) {
	for inOther, want := range map[string]string{
		"flip 1s":    "58* 60",
		"unpause 1s": "58 60 paused",
		"undo g7g6":  "60 60 paused",
		"pause 1s":   "59 60 paused",
	} {
		at := newTimer(t)
		first := at.act(t, NewSession(), started+"1s")
		other := at.act(t, new(*first), "crash "+inOther)
		follower := at.act(t, other, "crash")
		if follower.Succeed(first); readings(follower) != want {
			t.Errorf("after %q in another tab: %q, want %q", inOther, readings(follower), want)
		}
	}
}

func TestTheTimeOfDayMovesNoClock(t *testing.T) {
	at, realNow := newTimer(t), Now
	t.Cleanup(func() { Now = realNow })
	s := at.act(t, NewSession(), started)
	for _, jump := range []time.Duration{time.Hour, -time.Hour} {
		Now = func() int64 { return realNow() + jump.Milliseconds() }
		at.act(t, s, "1s look")
	}
	if readings(s) != "58* 60" {
		t.Error(readings(s))
	}
}

func TestAResumedRoundKeepsItsTimes(t *testing.T) {
	at := newTimer(t)
	s := at.act(t, NewSession(), twoTurns+"7s new")
	rounds, _ := s.Unfiled()
	abandoned, err := rounds[0].Load()
	must(t, err)
	written, err := notation.ParseGame(abandoned.Record().Notation().PGN())
	must(t, err)
	stored := record.Game{Facts: abandoned.Facts, Play: record.Read(written).Play}
	saved := SaveGame(stored)
	saved.Times = stored.Times()
	resumed, err := saved.Load()
	must(t, errors.Join(err, s.Resume(resumed)))
	if readings(s) != "45 42 paused" {
		t.Error(readings(s))
	}
}

func TestAFinishedRoundIsFiledWithNoTurnUnderWay(t *testing.T) {
	at := newTimer(t)
	s := at.act(t, NewSession(), "60+2 a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2 7s pause unpause b7a8")
	if rounds, _ := s.Unfiled(); len(rounds) != 1 || rounds[0].Spent != 0 {
		t.Errorf("got %+v", rounds)
	}
}

// Whatever is done, a refusal changes nothing, no clock runs into debt or
// out of turn, and a tab that loads its own save after every step behaves as one that never does.
func TestAnyTimedSessionSurvivesSaving(t *testing.T) {
	words := slices.Concat(slices.Sorted(maps.Keys(commands)), slices.Sorted(maps.Keys(clockCommands)), []string{"1s", "7s", "40s", "unpause"})
	at, realNow, realID := newTimer(t), Now, NewID
	t.Cleanup(func() { Now, NewID = realNow, realID })
	property.Check(t, func(rt *rapid.T) {
		s := at.act(t, NewSession(), "60+2")
		for step := range 60 {
			Now, NewID = func() int64 { return int64(step) }, func() string { return "id" + strconv.Itoa(step) }
			word := rapid.SampledFrom(words).Draw(rt, "command")
			if moves := s.Round().Position().Moves(); len(moves) > 0 && rapid.Bool().Draw(rt, "moves") {
				word = rapid.SampledFrom(moves).Draw(rt, "move").String()
			}
			before := saved(rt, s)
			twin, err := Load([]byte(before), "")
			if err != nil {
				rt.Fatalf("%v: %s", err, before)
			}
			twin.Succeed(s)
			if refusal := at.do(s, word); refusal != nil && saved(rt, s) != before {
				rt.Fatalf("%s was refused, but changed the session", word)
			}
			if _, notAWait := time.ParseDuration(word); notAWait != nil {
				_ = at.do(twin, word) // the saves show whether it was refused alike
			}
			if saved(rt, twin) != saved(rt, s) {
				rt.Fatalf("after %s:\n%s\nits twin:\n%s", word, saved(rt, s), saved(rt, twin))
			}
			r := s.Round()
			if r.Terms.Timed() && s.spent() > r.turnTime() || s.watch.id != "" && !r.onTheClock() {
				rt.Fatalf("after %s: %s", word, saved(rt, s))
			}
		}
	})
}

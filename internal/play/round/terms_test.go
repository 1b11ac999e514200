package round

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/rules"
)

func TestWhoGivesUpPieces(t *testing.T) {
	for script, want := range map[string][2]int{
		"give4":                     {4, 0},
		"give4 crash":               {4, 0},
		"give4 even":                {},
		"give4 red":                 {0, 4},
		"red a2a3 give4":            {4, 0},
		"b2b3 give4":                {4, 0},
		"b2b3 give4 new":            {4, 0},
		"b2b3 give4 new restore":    {},
		"b2b3 undo give4 restore":   {},
		"give4 b2b3 undo friend":    {},
		"give4 b2b3 even new setup": {},
	} {
		r := newTimer(t).act(t, NewSession(), script).Round()
		if r.Terms.Handicap != want || !r.SetUp() && r.After(0).Pieces(rules.Blue).Count() != 16-want[rules.Blue] {
			t.Errorf("%q plays on the terms %+v, want %v", script, r.Terms, want)
		}
	}
}

func TestAHandicapCountsOnlyBetweenTwoPeople(t *testing.T) {
	for script, want := range map[string]log.Tally{"give4 b2b3 h7h6 resign": {}, "friend give4 b2b3 h7h6 resign": {Red: 1}} {
		s := newTimer(t).act(t, NewSession(), script)
		if got := s.Account().Tally; !reflect.DeepEqual(got, want) || s.Waiting() != 1 {
			t.Errorf("%q: tally %+v, %d to be filed", script, got, s.Waiting())
		}
	}
}

func TestImpossibleTermsAreRefused(t *testing.T) {
	minute := record.Clock{Initial: 60}
	for terms, want := range map[record.Terms]error{
		{Handicap: [2]int{2, 2}}:                                UnknownHandicap,
		{Handicap: [2]int{3, 0}}:                                UnknownHandicap,
		{Handicap: [2]int{0, -2}}:                               UnknownHandicap,
		{Handicap: [2]int{0, 12}}:                               UnknownHandicap,
		{Clock: record.Clock{Increment: 2}}:                     UnknownClock,
		{Clock: record.Clock{Initial: 60, Increment: -1}}:       UnknownClock,
		{RedClock: minute}:                                      UnknownClock,
		{Clock: minute, RedClock: record.Clock{Initial: 99999}}: UnknownClock,
	} {
		if err := configuring(func(s *Settings) { s.Terms = terms })(NewSession()); !errors.Is(err, want) {
			t.Errorf("%+v: %v, want %v", terms, err, want)
		}
	}
}

func TestOddsStayWithThePeopleWhoAgreedOnThem(t *testing.T) {
	const family = "=Ann +Ben friend give4 odds "
	for script, want := range map[string]string{
		family:                           "Ann-Ben [4 0] 60/300",
		family + "swap":                  "Ben-Ann [0 4] 300/60",
		family + "b2b3 swap":             "Ben-Ann [0 4] 300/60",
		family + "b2b3 computer":         "Ann- [0 0] 0/0",
		family + "untimed 60+2 computer": "Ann- [0 0] 0/0",
		family + "rematch":               "Ben-Ann [0 4] 300/60",
		family + "computer friend @Ben rematch rematch": "Ann-Ben [4 0] 60/300",
		family + "b2b3 computer friend new":             "Ann-Ben [4 0] 60/300",
		"=Ann +Ben @Ben friend":                         "Ben-Ann [0 0] 0/0",
		"+Ben friend":                                   "- [0 0] 0/0",
		"friend give4 computer":                         "- [0 0] 0/0",
	} {
		s := newTimer(t).act(t, NewSession(), script)
		names := map[string]string{idOf(s, "Ann"): "Ann", idOf(s, "Ben"): "Ben"}
		seats, terms := s.Round().Seats, s.Round().Terms
		got := fmt.Sprintf("%s-%s %v %d/%d", names[seats[0].Player], names[seats[1].Player], terms.Handicap, terms.Clock.Initial, terms.ClockOf(rules.Red).Initial)
		if got != want {
			t.Errorf("%q: %s, want %s", script, got, want)
		}
	}
}

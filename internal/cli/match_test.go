package cli

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/breakthrough/breakthrough/internal/cli/uci"
	"github.com/breakthrough/breakthrough/internal/cli/version"
	"github.com/breakthrough/breakthrough/internal/engine/level"
)

// TestMain lets the test binary be the engine that "self" names.
func TestMain(m *testing.M) {
	if slices.Equal(os.Args[1:], []string{"uci"}) {
		os.Exit(Run(context.Background(), os.Args[1:], Console{os.Stdin, os.Stdout, os.Stderr}))
	}
	m.Run()
}

func TestMatchReportsItsResultAndWritesItsGames(t *testing.T) {
	pgn := filepath.Join(t.TempDir(), "games.pgn")
	got := runWithInput(t.Context(), "", "match", "self", "self", "--games=4", "--parallel=2", "--pgn", pgn,
		"--option", "Hash=1", "--a-name=deep", "--a-nodes=2000", "--b-option", "Level=1", "--sprt=-5,5")
	want := regexp.MustCompile(`^deep against Pip: \d-\d \(.*%\), Elo .*\nPairs: .*\ndeep: .* nodes/s\nPip: .* nodes/s\nSPRT .* undecided.*\n$`)
	if got.status != 0 || !want.MatchString(got.out) {
		t.Errorf("got %+v", got)
	}
	if games, err := os.ReadFile(pgn); strings.Count(string(games), `[Black "deep"]`) != 2 || strings.Count(string(games), "[Round ") != 4 {
		t.Errorf("got %s, %v; want four games", games, err)
	}
}

func TestMatchRefusesBadFlags(t *testing.T) {
	for flag, want := range map[string]outcome{
		"--games=3":           {status: 2, err: "even"},
		"--sprt=5":            {status: 2, err: "the lower first"},
		"--sprt=5,0":          {status: 2, err: "the lower first"},
		"--risk=0":            {status: 2, err: "--risk"},
		"--plies=99":          {status: 2, err: "--plies"},
		"--a-clock=10":        {status: 2, err: "10s+100ms"},
		"--b-movetime=1500us": {status: 2, err: "whole milliseconds"},
		"--option=Level=99":   {status: 1, err: "from 1 to 10"},
		"--option=Speed=1":    {status: 1, err: `no option "Speed"`},
		"--pgn=.":             {status: 1, err: "--pgn"},
	} {
		got := runWithInput(t.Context(), "", "match", "self", "self", flag)
		if got.status != want.status || got.out != "" || !strings.Contains(got.err, want.err) {
			t.Errorf("%s: got %+v, want %+v", flag, got, want)
		}
	}
}

func TestEnginesGoByTheirIDNamesAndOurLevelsByTheirAnimals(t *testing.T) {
	ours := uci.Name(version.Current())
	for _, test := range []struct {
		idName  string
		options map[string]string
		want    string
	}{
		{ours, nil, ours},
		{ours, map[string]string{"level": "2"}, "Clover"},
		{ours, map[string]string{"Level": "10"}, "Storm"},
		{ours, map[string]string{"Level": "2", "UCI_LimitStrength": "true", "UCI_Elo": "1500"}, "Echo 1500"},
		{ours, map[string]string{"UCI_Elo": "1500"}, ours},
		{"Breakthrough bot", map[string]string{"Level": "2"}, "Breakthrough bot"},
		{"Ann\x1b[2J", nil, "Ann [2J"},
	} {
		if got := (engineFlags{Option: test.options}).nameOf(test.idName); got != test.want {
			t.Errorf("%q with %v: got %q, want %q", test.idName, test.options, got, test.want)
		}
	}
}

func TestRatePlacesALevelAndWritesItsGames(t *testing.T) {
	pgn := filepath.Join(t.TempDir(), "games.pgn")
	got := runWithInput(t.Context(), "", "rate", "self", "--option", "Level=2", "--games=60", "--parallel=2", "--json", "--pgn", pgn)
	var rating printedRating
	if err := json.Unmarshal([]byte(got.out), &rating); err != nil || got.status != 0 {
		t.Fatalf("got %+v, %v", got, err)
	}
	// The engine's moves are not seeded, so this allows for six standard errors.
	if miss := rating.Elo - level.Level(2).Elo(); max(miss, -miss) > 350 || rating.Name != "Clover" || rating.Games != 60 {
		t.Errorf("got %+v", rating)
	}
	games, err := os.ReadFile(pgn)
	if strings.Count(string(games), `[White "Clover"]`) != 30 || strings.Count(string(games), `[White "Echo `) != 30 {
		t.Errorf("got %s, %v; want 30 games with each colour", games, err)
	}
}

func TestRateNamesItsFaults(t *testing.T) {
	for line, want := range map[string]outcome{
		"self --games=0":             {status: 2, err: "from 2"},
		"self --plies=99":            {status: 2, err: "--plies"},
		"self --option=Speed=1":      {status: 1, err: `can't start self: it has no option "Speed"`},
		"./no-such-engine":           {status: 1, err: "can't start ./no-such-engine"},
		"self --games=2 --clock=1ns": {status: 0, out: "after 2 games\nNearest: Pip, level 1", err: "loses: out of time"},
	} {
		got := runWithInput(t.Context(), "", strings.Fields("rate "+line)...)
		if got.status != want.status || !strings.Contains(got.out, want.out) || !strings.Contains(got.err, want.err) {
			t.Errorf("%s: got %+v, want %+v", line, got, want)
		}
	}
}

func TestOneEnginesFlagsWinOverTheSharedOnes(t *testing.T) {
	shared := engineFlags{limitFlags{Movetime: time.Second}, map[string]string{"hash": "1", "Threads": "2"}}
	own := engineFlags{limitFlags{Nodes: 5}, map[string]string{"Hash": "64"}}
	want := engineFlags{limitFlags{Nodes: 5}, map[string]string{"Hash": "64", "Threads": "2"}}
	if got := own.over(shared); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := (engineFlags{}).over(shared); !reflect.DeepEqual(got, shared) {
		t.Errorf("got %v, want %v", got, shared)
	}
}

func TestSplitCommand(t *testing.T) {
	got, err := splitCommand(`"C:\Program Files\node.exe"  run.mjs 'my site' ""`)
	if want := []string{`C:\Program Files\node.exe`, "run.mjs", "my site", ""}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

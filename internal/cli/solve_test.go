package cli

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func TestSolvePrintsWhatItProved(t *testing.T) {
	start := notation.FEN(rules.Start())
	for _, test := range []struct {
		args []string
		want string
	}{
		{[]string{"7p/8/P7/8/8/8/8/8 w"}, "Blue wins.\na6b7 h8g7 b7a8\n"},
		{[]string{"8/8/8/8/8/8/p7/7P w", "--json"}, `{"winner":"red","line":["h1g2","a2a1"]}`},
		{[]string{"P6p/8/8/8/8/8/8/8 b"}, "Blue has already won.\n"},
		{[]string{"P6p/8/8/8/8/8/8/8 b", "--json"}, `{"winner":"blue","line":[]}`},
		{[]string{start, "--time", "1ms"}, "No win was proved in 1ms. A longer --time may find one.\n"},
		{[]string{start, "--time", "1ms", "--threads", "2", "--json"}, `{"winner":null,"line":[]}`},
	} {
		got := runWithInput(t.Context(), "", append([]string{"solve"}, test.args...)...)
		if strings.HasPrefix(test.want, "{") {
			got.out = strings.Join(strings.Fields(got.out), "")
		}
		if got != (outcome{0, test.want, ""}) {
			t.Errorf("%q: got %+v, want %q", test.args, got, test.want)
		}
	}
}

func TestSolveGivesALineThatEndsInTheWin(t *testing.T) {
	const fen = "1pp2pp1/6p1/3p1p2/1p3Pp1/1PPPp3/6P1/4P1P1/1PP2PP1 b - - 0 1"
	got := runWithInput(t.Context(), "", "solve", fen, "--json", "--time", "1h")
	var found solution
	if err := json.Unmarshal([]byte(got.out), &found); err != nil || found.Winner == nil || *found.Winner != "red" {
		t.Fatalf("got %+v, %v", got, err)
	}
	pos, _ := notation.ParseFEN(fen)
	for _, text := range found.Line {
		m, _ := notation.ParseMove(text)
		next, err := pos.Play(m)
		if err != nil {
			t.Fatalf("%v: %v", found.Line, err)
		}
		pos = next
	}
	if end, over := pos.Outcome(); !over || end.Winner != rules.Red {
		t.Errorf("%v does not end in Red's win", found.Line)
	}
}

func TestSolveNamesWhatIsWrong(t *testing.T) {
	const fen = "7p/8/P7/8/8/8/8/8 w"
	for _, test := range []struct {
		args   []string
		status int
		cause  string
	}{
		{nil, 2, "<fen>"},
		{[]string{fen, "--time", "0s"}, 2, "--time must be more than 0"},
		{[]string{fen, "--time", "soon"}, 2, "--time"},
		{[]string{fen, "--threads=-1"}, 2, "--threads cannot be negative"},
		{[]string{"P7/8/8/8/8/8/8/p7 w"}, 1, "both sides"},
	} {
		got := runWithInput(t.Context(), "", append([]string{"solve"}, test.args...)...)
		if got.status != test.status || got.out != "" || !strings.Contains(got.err, test.cause) {
			t.Errorf("%q: got %+v", test.args, got)
		}
	}
}

func TestCtrlCEndsALongSolve(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(20*time.Millisecond, cancel)
	got := runWithInput(ctx, "", "solve", notation.FEN(rules.Start()), "--time", "1h", "--json")
	if got != (outcome{1, "", "breakthrough: interrupted\n"}) {
		t.Errorf("got %+v", got)
	}
}

package uci

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
	"github.com/breakthrough/breakthrough/rules"
)

// converse plays a transcript. "> " starts a command, "< " a pattern for the
// next line, and "~ " a pattern for a line that may follow other info lines.
// The engine must have nothing more to say when the input ends.
func converse(t *testing.T, transcript string) {
	t.Helper()
	commands, toEngine, _ := os.Pipe()
	answers, fromEngine, _ := os.Pipe()
	defer commands.Close()
	defer answers.Close()
	defer toEngine.Close()
	_ = answers.SetDeadline(time.Now().Add(time.Minute))
	go func() {
		defer fromEngine.Close()
		_ = Serve(t.Context(), commands, fromEngine, "test")
	}()
	heard := bufio.NewScanner(answers)
	for line := range strings.Lines(transcript) {
		kind, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch kind {
		case ">":
			_, _ = io.WriteString(toEngine, text+"\n")
		case "<", "~":
			pattern := regexp.MustCompile("^(" + text + ")$")
			for !heard.Scan() || !pattern.MatchString(strings.TrimSpace(heard.Text())) {
				if kind == "<" || !strings.HasPrefix(heard.Text(), "info depth") {
					t.Fatalf("got %q (%v), want %s", heard.Text(), heard.Err(), text)
				}
			}
		}
	}
	toEngine.Close()
	if heard.Scan() || heard.Err() != nil {
		t.Errorf("got %q (%v) after the transcript", heard.Text(), heard.Err())
	}
}

func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no transcripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			transcript, _ := os.ReadFile(path)
			converse(t, string(transcript))
		})
	}
}

func piped(t *testing.T, commands string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(t.Context(), strings.NewReader(commands), &out, "test"); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPipedCommands(t *testing.T) {
	for commands, want := range map[string]string{
		"go depth 5":                               `info depth 5 .*\nbestmove .*\n$`,
		"go infinite\n":                            `bestmove .*\n$`,
		"go\n":                                     `bestmove .*\n$`,
		"go ponder movetime 1\n":                   `bestmove .*\n$`,
		"go movetime 9999999\nquit\nisready\n":     `bestmove .*\n$`,
		"go infinite\ngo depth 1\n":                `bestmove .*\ninfo depth 1 .*\nbestmove .*\n$`,
		"go perft 30\nquit\n":                      `stopped before its end\n$`,
		"go perft 30\ngo infinite\nstop\n":         `(?s)stopped before its end\n.*bestmove`,
		"go perft 4\ngo infinite\nstop\n":          `(?s)Nodes searched: 256036\n.*bestmove`,
		"go perft 4\nisready\n":                    `Nodes searched: 256036\n\nreadyok\n$`,
		"go perft 5\nquit\n":                       `\n\nNodes searched: 6182818\n\n$`,
		"\ufeff isready\t\r\n\r\n":                 `^readyok\n$`,
		"\x1b[2J\n":                                `^info string error: unknown command "\\x1b\[2J"\n$`,
		strings.Repeat("x", 200_000) + "\nisready": `^info string error: that line is too long\nreadyok\n$`,
	} {
		if got := piped(t, commands); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%.40q: got %q, want %s", commands, got, want)
		}
	}
}

func TestCtrlCEndsASearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(10*time.Millisecond, cancel)
	err := Serve(ctx, strings.NewReader("go movetime 9999999\ngo perft 30\n"), io.Discard, "test")
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLowLevelVariesItsPlay(t *testing.T) {
	moves := map[string]bool{}
	for line := range strings.Lines(piped(t, "setoption name Level value 1\n"+strings.Repeat("go\n", 40))) {
		if strings.HasPrefix(line, "bestmove") {
			moves[line] = true
		}
	}
	if len(moves) < 2 {
		t.Errorf("got only %v", moves)
	}
}

func TestLevelHasItsAnimalsHabitAndEloHasNone(t *testing.T) {
	const tries = 100
	straightMoves := func(options string) int {
		count := 0
		for line := range strings.Lines(piped(t, options+strings.Repeat("go\n", tries))) {
			if move, ok := strings.CutPrefix(line, "bestmove "); ok && move[0] == move[2] {
				count++
			}
		}
		return count
	}
	// Level 1 goes straight in four first moves of five, and a plain beginner in about one of three.
	animal := straightMoves("setoption name Level value 1\n")
	plain := straightMoves("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 400\n")
	if animal <= plain+tries/10 {
		t.Errorf("level 1 goes straight %d times, and UCI_Elo %d times", animal, plain)
	}
}

func TestEvalFileReplacesTheNetwork(t *testing.T) {
	blank := nnue.Network{Width: nnue.Narrow().Width, Weights: make([]int16, len(nnue.Narrow().Weights))}
	path := filepath.Join(t.TempDir(), "all zero.nnue")
	if err := os.WriteFile(path, blank.Encode(), 0o644); err != nil {
		t.Fatal(err)
	}
	const sixteenAgainstTwo = "position fen 3pp3/8/8/8/8/8/PPPPPPPP/PPPPPPPP w\ngo depth 1\n"
	load := "isready\nsetoption name EvalFile value " + path + "\n"
	for commands, wantZero := range map[string]bool{load: true, load + "setoption name EvalFile value <empty>\n": false} {
		if got := piped(t, commands+sixteenAgainstTwo); strings.Contains(got, "score cp 0 ") != wantZero {
			t.Errorf("%q: got %q", commands, got)
		}
	}
}

func TestClockIsTheMoversLessTheOverhead(t *testing.T) {
	redToMove, _ := rules.Start().Play(rules.Start().Moves()[0])
	for pos, want := range map[rules.Position]engine.Clock{
		rules.Start(): {Left: 900 * time.Millisecond, Increment: 30 * time.Millisecond, MovesToGo: 5},
		redToMove:     {Left: time.Millisecond, Increment: 40 * time.Millisecond, MovesToGo: 5},
	} {
		got, skipped := parseRequest(strings.Fields("wtime 1000.0 btime -20 winc 30 binc 40 movestogo 5"), pos, 100*time.Millisecond)
		if skipped != nil || !reflect.DeepEqual(got, request{limits: engine.Limits{Clock: want}}) {
			t.Errorf("got %+v, %v; want %+v", got, skipped, want)
		}
	}
}

func TestCtrlCEndsAWaitForInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	silent, _ := io.Pipe()
	defer silent.Close()
	time.AfterFunc(time.Millisecond, cancel)
	if err := Serve(ctx, silent, io.Discard, "test"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyAGoThatMeantALimitGetsTheFallback(t *testing.T) {
	for args, want := range map[string]time.Duration{
		"": 0, "searchmoves a2a3": 0, "infinite x": 0, "depth 3 x": 0, "perft 1 x": 0, "wtime 5": 0, "nodes 1e999": 0,
		"btime 5": fallbackTime, "winc 5": fallbackTime, "movetime NaN": fallbackTime, "searchmoves a2a4": fallbackTime,
	} {
		if got, _ := parseRequest(strings.Fields(args), rules.Start(), 0); got.limits.MoveTime != want {
			t.Errorf("go %s gets %v, want %v", args, got.limits.MoveTime, want)
		}
	}
}

func TestEveryMoveFollowsItsScore(t *testing.T) {
	answer := regexp.MustCompile(`info depth \d+ multipv 1 score cp -?\d+ nodes \d+ .* pv (\w+).*\nbestmove (\w+).*\n$`)
	for level := 1; level <= 10; level++ {
		got := piped(t, "setoption name Level value "+strconv.Itoa(level)+"\ngo nodes 100\n")
		if moves := answer.FindStringSubmatch(got); moves == nil || moves[1] != moves[2] {
			t.Errorf("level %d: got %q", level, got)
		}
	}
}

func TestEloCountsOnlyWhileStrengthIsLimited(t *testing.T) {
	const elo, limit = "setoption name UCI_Elo value 100\n", "setoption name UCI_LimitStrength value "
	for commands, want := range map[string]string{
		elo:                    "info depth 4 ",
		elo + limit + "true\n": "info depth 1 ",
		elo + limit + "true\n" + limit + "false\n":                "info depth 4 ",
		"setoption name Level value 9\n" + limit + "true\n" + elo: "info depth 1 ",
	} {
		lines := strings.Split(piped(t, commands+"go depth 4\n"), "\n")
		if last := lines[len(lines)-3]; !strings.HasPrefix(last, want) {
			t.Errorf("%q: got %q, want %s", commands, last, want)
		}
	}
}

func TestChangingHashFreesTheOldTable(t *testing.T) {
	held := func() int64 {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapSys-stats.HeapReleased) >> 20
	}
	s := &session{out: io.Discard, settings: defaultSettings(), position: rules.Start()}
	obey := func(line string) {
		words := strings.Fields(line)
		if err := s.obey(t.Context(), words[0], words[1:]); err != nil {
			t.Fatal(err)
		}
	}
	obey("setoption name Hash value 128")
	obey("go depth 2")
	before := held()
	obey("setoption name Hash value 1")
	if after := held(); before-after < 120 {
		t.Errorf("the process held %d MB, and then %d", before, after)
	}
	runtime.KeepAlive(s)
}

package arena

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// TestMain lets the test binary stand in for an engine.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "fake-engine" {
		fakeEngine(os.Args[2])
		return
	}
	m.Run()
}

// fakeEngine answers "go" with the given text, or misbehaves as it says.
func fakeEngine(answer string) {
	var pos rules.Position
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		switch command, rest, _ := strings.Cut(input.Text(), " "); {
		case command == "uci":
			fmt.Print("option name Eval File type string\r\nuciok\r\n")
		case command == "setoption":
			fmt.Println("info string error: no such file")
		case command == "isready":
			fmt.Println("readyok")
		case command == "position":
			fen, moves, _ := strings.Cut(strings.TrimPrefix(rest, "fen "), " moves ")
			pos, _ = notation.ParseFEN(fen)
			for text := range strings.FieldsSeq(moves) {
				m, _ := notation.ParseMove(text)
				pos, _ = pos.Play(m)
			}
		case command != "go" || answer == "hang":
		case answer == "crash":
			fmt.Fprintln(os.Stderr, "out of memory")
			os.Exit(3)
		case answer == "run":
			fmt.Printf("info nodes 4\n\ninfo depth 2 nodes 10\nbestmove %v ponder a1a2\n", runner(pos))
		default:
			fmt.Println("bestmove", answer)
		}
	}
}

func fake(answer string) UCI {
	return UCI{Command: []string{os.Args[0], "fake-engine", answer}, Depth: 1}
}

func TestUCIEnginePlays(t *testing.T) {
	match := race(2)
	match.Entrants[0].Launch = fake("run").Launch
	result, err := match.Run(t.Context())
	if effort := result.Efforts[0]; err != nil || result.Score != (Score{0, 0, 2}) || effort.Moves != 4*7 || effort.Nodes != 4*7*10 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestFaultLosesTheGameAndIsReportedAsSuch(t *testing.T) {
	for answer, want := range map[string]string{
		"crash":  `crash: exit status 3, after saying "out of memory"`,
		"a4a6":   "illegal move: a4a6 in 6pp/8/",
		"(none)": `illegal move: "(none)" in 6pp/8/`,
		"":       `illegal move: "" in 6pp/8/`,
	} {
		match := race(1)
		match.Entrants[0].Launch = fake(answer).Launch
		result, err := match.Run(t.Context())
		if err != nil || result.Score != (Score{1, 0, 0}) || len(result.Faults[0]) != 2 || !result.Broken() {
			t.Fatalf("%s: got %+v, %v", answer, result, err)
		}
		// The second fault shows that the engine was started afresh.
		if fault := result.Faults[0][1]; !strings.HasPrefix(fault.Error(), want) || !strings.Contains(match.Report(result), string(fault.Kind)+": 2") {
			t.Errorf("got %s, want %s, in\n%s", fault.Error(), want, match.Report(result))
		}
	}
}

func TestSilentEngineIsCalledHung(t *testing.T) {
	player, err := fake("hang").Launch(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer player.Close()
	player.(*uciPlayer).Patience = tick // only now, as a busy machine starts programs slowly
	_, err = player.Move(t.Context(), Turn{Start: rules.Start(), Position: rules.Start()})
	if want := "hang: no bestmove within 50ms"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestEngineThatCannotBeSetUpEndsTheMatch(t *testing.T) {
	for want, engine := range map[string]UCI{
		"the command is empty":          {},
		"no-such-engine":                {Command: []string{"./no-such-engine"}},
		`it has no option "Hash"`:       {Command: fake("run").Command, Options: map[string]string{"Hash": "1"}},
		`it said "error: no such file"`: {Command: fake("run").Command, Options: map[string]string{"eval file": "x"}},
	} {
		match := race(1)
		match.Entrants[0].Launch = engine.Launch
		if result, err := match.Run(t.Context()); !strings.Contains(fmt.Sprint(err), want) || result.Score.Games() > 0 {
			t.Errorf("got %v, %v; want %s", result.Score, err, want)
		}
	}
}

func TestCommandsSent(t *testing.T) {
	turn := Turn{Start: rules.Start(), Position: rules.Start(), Clocks: [2]Clock{{time.Minute, time.Second}, {time.Second, 0}}}
	if err := turn.play(rules.Move{From: 8, To: 17}); err != nil {
		t.Fatal(err)
	}
	got := positionCommand(turn) + "\n" + UCI{MoveTime: 2 * time.Millisecond, Nodes: 30, Depth: 4}.goCommand(turn)
	if want := "position startpos moves a2b3\ngo wtime 60000 btime 1000 winc 1000 binc 0 movetime 2 nodes 30 depth 4"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

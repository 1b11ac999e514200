package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// outcome is all that a shell sees of a command.
type outcome struct {
	status   int
	out, err string
}

func runWithInput(ctx context.Context, input string, args ...string) outcome {
	var out, err strings.Builder
	status := Run(ctx, args, Console{In: strings.NewReader(input), Out: &out, Err: &err})
	return outcome{status, out.String(), err.String()}
}

func TestStatusAndStreams(t *testing.T) {
	for _, test := range []struct {
		args []string
		want outcome // parts of each stream; an empty part means an empty stream
	}{
		{[]string{"--help"}, outcome{0, "perft", ""}},
		{[]string{"perft", "--help"}, outcome{0, "--fen", ""}},
		{[]string{"--version"}, outcome{0, "breakthrough ", ""}},
		{[]string{"dance"}, outcome{2, "", "dance"}},
		{[]string{"--addr", "8816"}, outcome{2, "", "HOST:PORT"}},
		{[]string{"serve", "--addr", "127.0.0.1:99999"}, outcome{2, "", "HOST:PORT"}},
		{[]string{"export"}, outcome{2, "", "<dir>"}},
		{[]string{"perft"}, outcome{2, "", "<depth>"}},
		{[]string{"perft", "deep"}, outcome{2, "", "deep"}},
		{[]string{"perft", "--", "-1"}, outcome{2, "", "negative"}},
		{[]string{"perft", "1", "--fen", ""}, outcome{1, "", "--fen"}},
		{[]string{"perft", "1", "--fen", "P7/8/8/8/8/8/8/p7 w"}, outcome{1, "", "both sides"}},
	} {
		got := runWithInput(t.Context(), "", test.args...)
		holds := func(text, part string) bool { return strings.Contains(text, part) && (text == "") == (part == "") }
		if got.status != test.want.status || !holds(got.out, test.want.out) || !holds(got.err, test.want.err) {
			t.Errorf("%q: got %+v, want %+v", test.args, got, test.want)
		}
	}
}

func TestAZeroIsNeverTakenForAFlagLeftOut(t *testing.T) {
	for line, want := range map[string]string{
		"match self self --games=0":     "--games can't be 0",
		"match self self --nodes=0":     "--nodes can't be 0",
		"match self self --a-depth=0":   "--a-depth can't be 0",
		"match self self --movetime=0s": "--movetime can't be 0",
		"match self self --pgn=":        "--pgn can't be empty",
		"review - --threads=0":          "--threads can't be 0",
		"book FILE --threads=0":         "--threads can't be 0",
		"train FILE --width=0":          "--width can't be 0",
		"puzzles verify ":               "<file> can't be empty",
		"export ":                       "<dir> can't be empty",
	} {
		args := strings.Split(strings.Replace(line, "FILE", filepath.Join(t.TempDir(), "file"), 1), " ")
		if got := runWithInput(t.Context(), "", args...); got.status != statusUsage || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v, want %q", line, got, want)
		}
	}
}

func TestPerftEndsWithTheCountAlone(t *testing.T) {
	for want, args := range map[string][]string{
		"\n1\n":                   {"perft", "0"},
		"\nh2h3: 22\n484\n":       {"perft", "2"},
		"\n149264638\n":           {"perft", "6"},
		"\na4a5: 2\na4b5: 2\n4\n": {"perft", "2", "--fen", "7p/8/8/8/P7/8/8/8 w - - 0 1"},
		"\n0\n":                   {"perft", "3", "--fen", "P6p/8/8/8/8/8/8/8 b - - 0 1"},
	} {
		if got := runWithInput(t.Context(), "", args...); got.status != 0 || !strings.HasSuffix("\n"+got.out, want) {
			t.Errorf("%q: got %+v, want an ending of %q", args, got, want)
		}
	}
}

func TestCtrlCEndsALongCount(t *testing.T) {
	for _, depth := range []string{"30", "1000"} { // No round lasts 1000 plies.
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Millisecond, cancel)
		if got := runWithInput(ctx, "", "perft", depth); got != (outcome{1, "", "breakthrough: interrupted\n"}) {
			t.Errorf("depth %s: got %+v", depth, got)
		}
	}
}

func TestCtrlCEndsWorkThatIgnoresIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	deaf := func() error {
		<-t.Context().Done()
		return nil
	}
	if err := untilInterrupted(ctx, time.Millisecond, deaf); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if err := untilInterrupted(ctx, time.Hour, func() error { return io.EOF }); !errors.Is(err, io.EOF) {
		t.Errorf("work that ends in time gave %v", err)
	}
}

func TestCtrlCEndsAWaitForInput(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	silent, writer := io.Pipe()
	defer writer.Close()
	time.AfterFunc(time.Millisecond, cancel)
	if _, err := io.ReadAll(&interruptibleReader{ctx: ctx, source: silent}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestServePrintsItsURLAndStopsCleanly(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	status := make(chan int)
	go func() {
		defer close(status)
		code := Run(ctx, []string{"--addr", "127.0.0.1:0", "--no-open"}, Console{Out: writer, Err: io.Discard})
		writer.Close()
		status <- code
	}()
	url, _ := bufio.NewReader(reader).ReadString('\n')
	reply, err := http.Get(strings.TrimSpace(url))
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	if page, _ := io.ReadAll(reply.Body); !bytes.Contains(page, []byte("Breakthrough")) {
		t.Errorf("got %s: %.80q", reply.Status, page)
	}
	cancel()
	if got := <-status; got != 0 {
		t.Errorf("status %d after Ctrl-C", got)
	}
}

func TestServeRefusesABusyPort(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	got := runWithInput(t.Context(), "", "serve", "--no-open", "--addr", busy.Addr().String())
	if got.status != 1 || got.out != "" || !strings.Contains(got.err, busy.Addr().String()+" is already in use") {
		t.Errorf("got %+v", got)
	}
}

func TestExportWritesThePage(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "games", "breakthrough")
	got := runWithInput(t.Context(), "", "export", dir)
	if _, err := os.Stat(filepath.Join(dir, "index.html")); got.status != 0 || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestProgressInALogIsOccasionalPlainLines(t *testing.T) {
	var log strings.Builder
	p := newProgress(&log, "Games", 10)
	p.update(1, "")
	p.logged = p.logged.Add(-logInterval)
	p.update(2, "+2 -0")
	p.update(3, "+3 -0")
	p.finish()
	if want := "Games, +2 -0: 2/10\n"; log.String() != want {
		t.Errorf("got %q, want %q", log.String(), want)
	}
}

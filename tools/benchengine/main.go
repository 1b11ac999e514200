// Benchengine measures the engine against its targets, and prints a row of a
// Markdown table for each. `make bench-engine` runs it from the repository's root.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/breakthrough/breakthrough/internal/engine"
)

// setup is the command line, and what the rows of one run share.
type setup struct {
	Rows        []string      `help:"Rows to measure (default: all): ${rows}. \"levels\" is level2 to level9, and \"steady\", \"scale\", \"human\" and \"habit\" are all that start so."`
	Games       int           `help:"Games for each row, in place of the number that its target asks for."`
	Records     string        `type:"existingdir" placeholder:"DIR" help:"Records of real games, for the rows \"resigned\" and \"human\"."`
	Programs    []string      `default:"Player 233" help:"Players in those records who are not people."`
	Parallel    int           `default:"${cores}" help:"Cores to use."`
	Seed        uint64        `default:"1" help:"Chooses the openings and the real games."`
	ThreadsTime time.Duration `default:"10ms" help:"Time for a move in the row \"threads\"."`
	Engine      string        `default:"build/breakthrough" help:"The native program."`
	Site        string        `default:"build/bench-engine" help:"The built page whose .wasm is measured."`
	Release     string        `default:"build/baseline" help:"The release's sources, with its program built beside them."`
	FSF         string        `name:"fsf" env:"FSF" help:"Fairy-Stockfish (default: Debian's, or the one on PATH)."`

	ladder ladder
}

// row is one target. Its measure says how things stand.
type row struct {
	name, title, target string
	measure             func(ctx context.Context, s *setup) (finding, error)
}

type finding struct {
	figure  string
	verdict verdict
}

type verdict string

const (
	met      verdict = "met"
	missed   verdict = "MISSED"
	tooFew   verdict = "too few games to say"
	overTime verdict = "not shown: it overran its time"
	notTried verdict = "not measured"
)

func metIf(ok bool) verdict {
	if ok {
		return met
	}
	return missed
}

func allRows() []row {
	rows := []row{
		leadRow("native", "Native", natively, 10*time.Millisecond, 130, 800),
		leadRow("wasm", "The .wasm under Node", underNode, 10*time.Millisecond, 150, 800),
		leadRow("long", "Native", natively, 200*time.Millisecond, 100, 200),
		rivalRow(), speedRow(), wasmSpeedRow(), downloadRow(), threadsRow(), resignedRow(), memoryRow(), timesRow(), noviceRow(), bookRow(),
		solveRow(), solveThreadsRow(),
	}
	for level := engine.MinLevel; level < engine.MaxLevel; level++ {
		rows = append(rows, steadyRow(level))
	}
	for _, low := range []engine.Elo{200, 800, 1500, 2200, 2800} {
		rows = append(rows, scaleRow(low))
	}
	for level := engine.MinLevel + 1; level <= engine.MaxLevel; level++ {
		rows = append(rows, levelRow(level))
	}
	rows = append(rows, peopleRows()...)
	return append(rows, rungsRow())
}

func names(rows []row) []string {
	var list []string
	for _, r := range rows {
		list = append(list, r.name)
	}
	return list
}

func (s *setup) Validate() error {
	for _, name := range s.Rows {
		if !slices.ContainsFunc(allRows(), func(r row) bool { return r.name == name || groupOf(r.name) == name }) {
			return fmt.Errorf("there is no row %q, only %s, levels, steady, scale, human and habit", name, strings.Join(names(allRows()), ", "))
		}
	}
	if s.Games < 0 || s.Games%2 != 0 || s.Parallel < 1 || s.ThreadsTime < time.Millisecond {
		return errors.New("--games must be even, --parallel at least 1, and --threads-time at least 1ms")
	}
	return nil
}

// groupOf returns the name that asks for a row together with its like.
func groupOf(name string) string {
	stem := strings.TrimRight(name, "0123456789")
	switch {
	case name == levelRow(engine.MaxLevel).name:
		return name // it takes longer than all the others
	case stem == "level":
		return "levels"
	default:
		return stem
	}
}

func (s *setup) wants(name string) bool {
	return len(s.Rows) == 0 || slices.Contains(s.Rows, name) || slices.Contains(s.Rows, groupOf(name))
}

// run carries on after a row that fails, since the others take long to repeat.
func (s *setup) run(ctx context.Context, rows []row, out io.Writer) error {
	fmt.Fprintln(out, "| Measure | Target | Measured | |\n|---|---|---|---|")
	var failures []error
	for _, r := range rows {
		if !s.wants(r.name) || ctx.Err() != nil {
			continue
		}
		began := time.Now()
		found, err := r.measure(ctx, s)
		if err != nil {
			found = finding{err.Error(), notTried}
		}
		fmt.Fprintf(os.Stderr, "%s took %v\n", r.name, time.Since(began).Round(time.Second))
		fmt.Fprintf(out, "| %s | %s | %s | %s |\n", r.title, r.target, found.figure, found.verdict)
		if err != nil || found.verdict == missed || found.verdict == overTime {
			failures = append(failures, fmt.Errorf("%s: %s", r.name, found.verdict))
		}
	}
	fmt.Fprint(out, s.ladder.table())
	return errors.Join(append(failures, ctx.Err())...)
}

func main() {
	var s setup
	parser := kong.Parse(&s, kong.Vars{"rows": strings.Join(names(allRows()), ", "), "cores": strconv.Itoa(runtime.NumCPU())})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := s.run(ctx, allRows(), os.Stdout)
	stop()
	parser.FatalIfErrorf(err)
}

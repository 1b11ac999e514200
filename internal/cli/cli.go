// Package cli is the command line, one file a subcommand.
//
// A subcommand is a struct of flags, listed in [commands], with a method
//
//	Run(ctx context.Context, console Console) error
//
// Ctrl-C cancels ctx. An error from Run is printed and gives exit status 1; an
// error from the struct's optional Validate method is wrong usage, status 2.
//
// A flag with no default tag is zero when it was not given. So that a zero which
// was given is never taken for that, Run refuses it.
package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/alecthomas/kong"

	"github.com/breakthrough/breakthrough/internal/cli/version"

	"github.com/breakthrough/breakthrough/internal/words"
)

// commands lists the subcommands in the order that --help shows them.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve serveCommand `cmd:"" default:"withargs" help:"Serve the game and open it in a browser (the default)."`

	Export exportCommand `cmd:"" help:"Write the game as a static site."`

	Convert convertCommand `cmd:"" help:"Convert game records to PGN, moves or final positions."`

	UCI uciCommand `cmd:"" name:"uci" help:"Run the engine for a GUI or a script."`

	Perft perftCommand `cmd:"" help:"Count the move sequences from a position."`

	Solve solveCommand `cmd:"" help:"Prove who wins a position."`

	Match matchCommand `cmd:"" help:"Play two UCI engines against each other."`

	Rate rateCommand `cmd:"" help:"Find a UCI engine's place on the scale of strength."`

	Bench benchCommand `cmd:"" help:"Measure the speed of the engine."`

	Train trainCommand `cmd:"" help:"Train the network by self-play."`
	Book  bookCommand  `cmd:"" help:"Build an opening book."`

	Review   reviewCommand   `cmd:"" help:"Review a game: winning chances, and mistakes explained."`
	Insights insightsCommand `cmd:"" help:"Report on a player's games: results, accuracy, and the mistakes that cost most."`
	Puzzles  puzzlesCommand  `cmd:"" help:"Mine puzzles, or prove them again."`
}

const (
	statusDone    = 0
	statusFailure = 1
	statusUsage   = 2
)

// windUpTime is how long a command has after Ctrl-C to stop its engines and report what it has.
const windUpTime = 3 * time.Second

// Run carries out a command line, given without the program's name, and
// returns its exit status.
func Run(ctx context.Context, args []string, console Console) int {
	console.In = &interruptibleReader{ctx: ctx, source: console.In}
	answered := false // --help and --version answer by themselves.
	parser := kong.Must(&commands{},
		kong.Name("breakthrough"),
		kong.Description("Play and learn Breakthrough, the 8×8 race game, in your browser."),
		kong.Vars{"version": "breakthrough " + version.Current()},
		kong.Writers(console.Out, console.Err),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(console),
	)
	command, err := parser.Parse(args)
	if answered {
		return statusDone
	}
	if err == nil {
		err = checkNoneIsBlank(command)
	}
	if err != nil {
		fmt.Fprintf(console.Err, "breakthrough: %v\nRun \"breakthrough --help\" for usage.\n", err)
		return statusUsage
	}
	if err := untilInterrupted(ctx, windUpTime, func() error { return command.Run() }); err != nil {
		if errors.Is(err, context.Canceled) {
			err = errors.New("interrupted")
		}
		fmt.Fprintf(console.Err, "breakthrough: %s\n", words.Explain(err))
		return statusFailure
	}
	return statusDone
}

// untilInterrupted runs work, but waits for it only a short time after ctx has ended.
// One Ctrl-C then ends every command, even in a step that never looks at ctx.
func untilInterrupted(ctx context.Context, grace time.Duration, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(grace):
		return ctx.Err()
	}
}

// checkNoneIsBlank refuses a zero or an empty text that a command could not tell from a value left out.
func checkNoneIsBlank(command *kong.Context) error {
	for _, part := range command.Path {
		switch flag, argument := part.Flag, part.Positional; {
		case argument != nil && argument.Target.Interface() == "":
			return fmt.Errorf("<%s> can't be empty", argument.Name)
		case flag == nil || flag.HasDefault || flag.IsBool() || !flag.Target.IsZero():
		case flag.Target.Interface() == "":
			return fmt.Errorf("--%s can't be empty", flag.Name)
		default:
			return fmt.Errorf("--%s can't be 0: give a larger value, or leave it out", flag.Name)
		}
	}
	return nil
}
